<!-- The way to a game's tutorial, if it has one. -->
<script lang="ts">
  import Glyph from "../lib/Glyph.svelte";

  let { game, tutorials }: { game: string; tutorials: string[] } = $props();
</script>

{#if tutorials.includes(game)}
  <a href="/learn/{game}"><Glyph name="sprout" />Learn in five minutes</a>
{/if}

<style>
  a {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.4rem;
    width: var(--learn-width, fit-content);
    min-height: 2.75rem;
    margin: var(--learn-margin, 0 0 1rem);
    padding: 0 0.9rem;
    border: 1.5px dashed var(--accent);
    border-radius: 0.7rem;
    font-weight: 800;
    text-decoration: none;
  }
  a:hover {
    background: var(--paper-deep);
  }
</style>
