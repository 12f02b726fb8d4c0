<!-- The frame of a row that picks something and gives it a range. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import Glyph from "../../lib/Glyph.svelte";

  type Props = { choice: Snippet; children: Snippet; help: string; onremove?: () => void };
  let { choice, children, help, onremove }: Props = $props();
</script>

<div class="stack row">
  <div class="picker">
    {@render choice()}
    {#if onremove}
      <button class="icon-button" type="button" aria-label="Remove this row" onclick={onremove}>
        <Glyph name="close" />
      </button>
    {/if}
  </div>
  {#if help}
    <div class="range">{@render children()}</div>
    <p class="help">{help}</p>
  {/if}
</div>

<style>
  .row {
    gap: 0.5rem;
    padding: 0.6rem;
    border-radius: 0.8rem;
    background: var(--paper-deep);
  }
  .picker,
  .range {
    display: flex;
    gap: 0.5rem;
  }
  .picker :global(select),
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
</style>
