<!-- The frame of a row that picks something and gives it a range. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import Glyph from "../../lib/Glyph.svelte";

  type Props = { choice: Snippet; children: Snippet; help: string; onremove?: () => void };
  let { choice, children, help, onremove }: Props = $props();
</script>

<div class="row">
  <div class="choice">
    {@render choice()}
    {#if onremove}
      <button type="button" aria-label="Remove this row" onclick={onremove}><Glyph name="close" /></button>
    {/if}
  </div>
  {#if help}
    <div class="range">{@render children()}</div>
    <p class="hint">{help}</p>
  {/if}
</div>

<style>
  .row {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.5rem;
    padding: 0.6rem;
    border-radius: 0.8rem;
    background: var(--paper-deep);
  }
  .choice,
  .range {
    display: flex;
    gap: 0.5rem;
  }
  .choice :global(select),
  .range :global(label) {
    flex: 1 1 0;
    min-width: 0;
  }
  .range :global(label) {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    font-size: 0.88rem;
    font-weight: 700;
  }
  .range :global(input) {
    font: 1rem var(--body);
  }
  button {
    display: grid;
    flex: none;
    place-items: center;
    width: 2.25rem;
  }
</style>
