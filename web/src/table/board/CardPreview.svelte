<script lang="ts">
  import Reminders from "../../cards/Reminders.svelte";
  import { getTable } from "../context.svelte";

  const WIDTH = 216;
  const GAP = 10;

  const table = getTable();
  const Face = table.ui.Face;
  let height = $state(WIDTH * 1.4);
  const clamp = (value: number, most: number) => Math.max(GAP, Math.min(value, most - GAP));

  /** Above the card if it fits, else below, else beside it. */
  function place(card: DOMRect): [left: number, top: number] {
    const left = clamp(card.left + (card.width - WIDTH) / 2, innerWidth - WIDTH);
    if (card.top > height + 2 * GAP) return [left, card.top - height - GAP];
    if (innerHeight - card.bottom > height + 2 * GAP) return [left, card.bottom + GAP];
    const side = card.left > innerWidth / 2 ? card.left - WIDTH - GAP : card.right + GAP;
    return [clamp(side, innerWidth - WIDTH), clamp(card.top, innerHeight - height)];
  }
</script>

{#if table.cardPreview}
  {const [left, top] = $derived(place(table.cardPreview.beside))}
  <div
    class="peek"
    aria-hidden="true"
    bind:offsetHeight={height}
    style:left="{left}px"
    style:top="{top}px"
    style:--w="{WIDTH}px"
  >
    <Face card={table.cardPreview.card} from={table.cardPreview.from} />
    <Reminders cards={[table.cardPreview.card]} />
  </div>
{/if}

<style>
  .peek {
    position: fixed;
    width: var(--w);
    z-index: 30;
    filter: drop-shadow(0 10px 16px var(--shade-5));
    pointer-events: none;
  }
</style>
