<script lang="ts">
  import type { ViciousStatus } from "../../protocol";
  import { getTable } from "../../table/context.svelte";
  import Gardener from "./Gardener.svelte";
  import Holdings from "./Holdings.svelte";
  import Plot from "./Plot.svelte";
  import WonCard from "./WonCard.svelte";
  import { CATEGORIES } from "./words";

  /** A roomy garden gives its Plots a line of their own when the screen is narrow, and a terse one then has labels without words. */
  let { seat, roomy, terse = false }: { seat: number; roomy: boolean; terse?: boolean } = $props();

  const { model, names } = getTable();
  const status = $derived(model.status as ViciousStatus);
  const effects = $derived(status.effects);
  const active = $derived(status.turn === seat);
  const won = $derived(model.cardsIn(`victory/${seat}`));

  /** On a screen too short for every garden, the one whose turn it is comes into view. */
  function follow(element: HTMLElement) {
    if (active) element.scrollIntoView({ block: "nearest", behavior: "instant" });
  }
</script>

<section
  class={{ roomy, turn: active, labelled: effects, terse: effects && terse }}
  aria-label="{names[seat]}’s garden"
  {@attach follow}
>
  <Gardener {seat} {roomy} />
  <div class="plots">
    {#each CATEGORIES as category (category)}<Plot {seat} {category} />{/each}
    {#if effects?.further}<Plot {seat} category={effects.further} />{/if}
  </div>
  <div class="won" data-zone="victory/{seat}">
    {#each won as card (card.name)}<div class="slot"><WonCard {card} {seat} /></div>{/each}
    {#each { length: Math.max(0, Math.min(3, status.victories_to_end) - won.length) }, index (index)}
      <div class="slot"><span class="card-place vacant"></span></div>
    {/each}
  </div>
  {#if effects}<Holdings {seat} {effects} />{/if}
</section>

<style>
  /* A raised bed: timber round furrowed soil. */
  section {
    --gap: calc(var(--w) * 0.13);
    scroll-margin: 8px;
    display: grid;
    grid-template-columns: var(--plate) auto minmax(0, 1fr);
    align-items: center;
    gap: calc(var(--gap) * 1.4);
    padding: var(--gap) calc(var(--gap) * 1.3);
    border: max(3px, var(--w) * 0.07) solid;
    border-color: var(--timber-light) var(--timber) var(--timber-dark);
    border-radius: calc(var(--w) * 0.2);
    background: repeating-linear-gradient(
        transparent 0 11px,
        var(--shade-1) 11px 14px,
        var(--gloss-1) 14px 15px
      )
      var(--soil-light);
    box-shadow:
      inset 0 3px 8px var(--shade-4),
      0 0 0 1.5px var(--outline),
      0 4px 7px var(--shade-3);
  }
  /* The labels hang over the bed's edge. */
  .labelled {
    row-gap: 4px;
    margin-bottom: calc(var(--label) * 0.3);
  }
  .turn {
    border-color: var(--sun-pale) var(--sun) var(--amber);
  }
  .plots,
  .won {
    display: flex;
    gap: var(--gap);
  }
  .won {
    justify-content: flex-end;
    gap: 0;
  }
  /* Victory Cards overlap once there are too many. */
  .slot {
    --w: var(--won);
    flex: 0 1 calc(var(--w) * 1.08);
    min-width: 0;
  }
  .slot:last-child {
    flex: 0 0 var(--w);
  }
  .vacant {
    display: grid;
    place-items: center;
  }
  .vacant::before {
    content: "";
    width: 46%;
    aspect-ratio: 1;
    background: var(--gloss-2);
    clip-path: polygon(0 15%, 27% 48%, 50% 5%, 73% 48%, 100% 15%, 88% 85%, 12% 85%);
  }
  @media (max-width: 44rem), (orientation: portrait) {
    section {
      gap: 5px;
    }
    .labelled:not(.roomy) {
      row-gap: 1px;
    }
    .labelled.terse {
      --won: calc(var(--w) * 0.66);
      margin-bottom: 0;
      padding-block: 2px;
    }
    .terse > :global(:is(.gardener, .plots)) {
      grid-row: span 2;
    }
    .terse :global {
      .labels {
        grid-column: 3;
        --picture: var(--label);
        gap: 0;
        margin-bottom: -2px;
      }
      .flags {
        top: -0.9rem;
      }
      .labels li {
        flex: none;
      }
      .label {
        gap: 0;
        padding: 0;
      }
      .label .picture {
        margin-right: -1px;
      }
      .labels .words {
        display: none;
      }
    }
    .roomy {
      grid-template-columns: 47% minmax(0, 1fr);
      gap: 6px;
      padding: 6px 9px 8px;
    }
    .roomy .plots {
      grid-area: 2 / 1 / 3 / 3;
      justify-content: space-around;
    }
  }
</style>
