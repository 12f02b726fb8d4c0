<!-- One card of a gallery, `--tile` wide. -->
<script lang="ts">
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
  <button class={card.change} {onclick}>
    <span class="unseen">{label}</span>
    <span aria-hidden="true">
      {#if near}<Face card={card.face!} />{/if}
      {#if card.change}<span class="change">{card.change}</span>{/if}
    </span>
  </button>
  {#if counted}<p>
      <b>×{card.copies}</b>{#if cost}<span>{cost}</span>{/if}
    </p>{/if}
</li>

<style>
  li {
    container-type: inline-size;
    width: var(--tile);
  }
  button {
    --w: 100cqw;
    position: relative;
    display: block;
    width: 100%;
    aspect-ratio: 5 / 7;
    border-radius: 9cqw;
    background: var(--paper-deep);
    scroll-margin-top: 6rem;
    transition: translate 0.12s;
  }
  button:hover {
    translate: 0 -3px;
  }
  .new {
    --mark: var(--new);
  }
  .changed {
    --mark: var(--sun);
  }
  .new,
  .changed {
    box-shadow: 0 0 0 4px var(--mark);
  }
  .change {
    position: absolute;
    top: -0.7rem;
    left: 50%;
    padding: 0 0.5rem;
    border: 1.5px solid var(--card-ink);
    border-radius: 1rem;
    background: var(--mark);
    color: var(--card-ink);
    font-size: 0.78rem;
    font-weight: 800;
    text-transform: capitalize;
    translate: -50%;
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
