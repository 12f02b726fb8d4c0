<script lang="ts">
  import { getTable } from "../context.svelte";

  const WIDTH = 216;
  const HEIGHT = WIDTH * 1.4;
  const GAP = 10;

  const table = getTable();
  const Face = table.ui.Face;
  const clamp = (value: number, most: number) => Math.max(GAP, Math.min(value, most - GAP));

  /** Above the card if it fits, else below, else beside it. */
  function place(card: DOMRect): [left: number, top: number] {
    const left = clamp(card.left + (card.width - WIDTH) / 2, innerWidth - WIDTH);
    if (card.top > HEIGHT + 2 * GAP) return [left, card.top - HEIGHT - GAP];
    if (innerHeight - card.bottom > HEIGHT + 2 * GAP) return [left, card.bottom + GAP];
    const side = card.left > innerWidth / 2 ? card.left - WIDTH - GAP : card.right + GAP;
    return [clamp(side, innerWidth - WIDTH), clamp(card.top, innerHeight - HEIGHT)];
  }
</script>

{#if table.cardPreview}
  {const [left, top] = $derived(place(table.cardPreview.beside))}
  <div class="peek" aria-hidden="true" style:left="{left}px" style:top="{top}px" style:--w="{WIDTH}px">
    <Face card={table.cardPreview.card} from={table.cardPreview.from} />
  </div>
{/if}

<style>
  .peek {
    position: fixed;
    z-index: 30;
    filter: drop-shadow(0 10px 16px var(--shade-5));
    pointer-events: none;
  }
</style>
