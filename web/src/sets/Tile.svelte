<!-- One card of a gallery, `--tile` wide. -->
<script lang="ts">
  import CardTile from "../cards/CardTile.svelte";
  import type { GameUi } from "../games";
  import { whenNear } from "../lib/lazyLoad";
  import type { GalleryRow } from "../protocol";

  /** Where players build decks, a set has no number of copies, and so a card is not `counted`. */
  type Props = { card: GalleryRow; Face: GameUi["Face"]; counted: boolean; onclick: () => void };
  let { card, Face, counted, onclick }: Props = $props();

  const label = $derived(
    [card.name, counted && (card.copies === 1 ? "1 copy" : `${card.copies} copies`), card.change]
      .filter(Boolean)
      .join(", "),
  );
  /** A face may keep its cost icons for the table, so the cost is spelled out beneath. */
  const cost = $derived(
    card.face!.cost.length ? card.cells.find((cell) => cell.column === "cost")?.text : "",
  );
  let near = $state(false);
</script>

<li {@attach whenNear(() => (near = true))}>
  <CardTile card={near ? card.face! : undefined} {Face} {label} change={card.change} {onclick} />
  {#if counted}<p>
      <b>×{card.copies}</b>{#if cost}<span>{cost}</span>{/if}
    </p>{/if}
</li>

<style>
  li {
    container-type: inline-size;
    width: var(--tile);
  }
  p {
    display: flex;
    justify-content: center;
    gap: 0.5rem;
    margin-top: 0.35rem;
    font-size: 0.88rem;
    line-height: 1.25;
  }
  p span {
    color: var(--ink-soft);
  }
</style>
