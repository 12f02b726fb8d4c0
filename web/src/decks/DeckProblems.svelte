<!-- A deck's errors and warnings. -->
<script lang="ts">
  import Glyph from "../lib/Glyph.svelte";
  import type { Legality } from "../protocol";

  let { errors, warnings }: Legality = $props();
</script>

{#if errors.length || warnings.length}
  <ul>
    {#each errors as error, index (index)}
      <li class="error">
        <Glyph name="close" /><span><span class="visually-hidden">Error:</span> {error}</span>
      </li>
    {/each}
    {#each warnings as warning, index (index)}
      <li><Glyph name="warning" /><span><span class="visually-hidden">Warning:</span> {warning}</span></li>
    {/each}
  </ul>
{/if}

<style>
  ul {
    display: grid;
    gap: 0.25rem;
    font-size: 0.88rem;
    font-weight: 650;
    line-height: 1.3;
  }
  li {
    position: relative;
    display: flex;
    gap: 0.4rem;
    padding: 0.35rem 0.55rem;
    border-radius: 0.5rem;
    background: color-mix(in srgb, var(--sun) 26%, var(--paper));
    overflow-wrap: anywhere;
  }
  .error {
    background: var(--alarm-wash);
  }
  .error :global(svg) {
    color: var(--alarm);
  }
</style>
