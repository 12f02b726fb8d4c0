<script lang="ts">
  import Tray from "../../table/board/Tray.svelte";
  import { getTable } from "../../table/context.svelte";
  import GardenPiles from "./GardenPiles.svelte";
  import Gardener from "./Gardener.svelte";
  import InForce from "./InForce.svelte";
  import Piles, { isTurnedUp } from "./Piles.svelte";
  import Pools from "./Pools.svelte";
  import Shelf from "./Shelf.svelte";
  import { describe } from "./words";
  import Zone from "./Zone.svelte";

  const { model, gesture, names } = getTable();
  const PILES = {
    rival_hand: "hand",
    discard: "discard pile",
    trophies: "trophies",
    deck: "deck, in no order",
    removed: "removed cards",
    top: "deck, from the top",
  };
  const SHARED = [
    { zone: "garden_top", title: "The Garden Deck, from the top" },
    { zone: "garden_discard", title: "The Garden discards" },
  ];
  /** Those that hold a card that can be chosen, or that is asking, or that an ability has turned up. */
  const piles = $derived(
    names
      .flatMap((name, seat) =>
        Object.entries(PILES).map(([pile, words]) => ({
          zone: `${pile}/${seat}`,
          title: `${seat === model.shown?.seat ? "Your" : `${name}’s`} ${words}`,
        })),
      )
      .concat(SHARED)
      .filter(
        ({ zone }) =>
          gesture.litIn(zone).length > 0 ||
          model.prompt?.focus.startsWith(`${zone}:`) ||
          (isTurnedUp(zone) && model.settled && model.zones[zone]?.length),
      ),
  );
  const showsZone = $derived(!piles.length || gesture.lit.some((thing) => thing.startsWith("zone/")));
  const label = $derived(piles.length === 1 ? piles[0].title : "Cards to choose from");
</script>

<div class="dusk">
  <div class="board">
    <ul aria-label="The gardeners">
      {#each names.keys() as seat (seat)}<Gardener {seat} />{/each}
    </ul>
    <Shelf makesWay={!showsZone && !gesture.lit.some((thing) => /^(stock|lasting)\b/.test(thing))} />
    <section class={["play-area", { choosing: piles.length > 0 }]}>
      <h2>{!piles.length ? "The Garden Zone" : showsZone ? `The Zone · ${label}` : label}</h2>
      {#if showsZone}<Zone />{/if}
      {#if piles.length}<Piles {piles} {label} />{/if}
      <InForce />
    </section>
    <div class="counter"><GardenPiles /><Pools /></div>
    <div class="tray"><Tray cards={[]} {describe} /></div>
  </div>
</div>

<style>
  .dusk {
    container-type: size;
    overflow: hidden auto;
    background:
      radial-gradient(ellipse at 50% 50%, transparent 40%, var(--dusk-shade)),
      url("./fireflies.svg") 0 0 / 260px,
      linear-gradient(var(--dusk-top), var(--dusk-middle) 35%, var(--dusk-bottom));
  }
  @media (prefers-color-scheme: dark) {
    .dusk {
      background-color: var(--night);
      background-blend-mode: normal, normal, multiply;
    }
  }
  .board {
    position: relative;
    display: flex;
    flex-direction: column;
    justify-content: center;
    gap: max(8px, 2cqh);
    height: 100%;
    padding: max(7px, 1.8cqh) 12px max(14px, 2.4cqh);
    font-size: clamp(0.8rem, min(3cqh, 2.2cqw), 1.25rem);
  }
  ul {
    display: flex;
    justify-content: center;
    gap: 0.6em;
  }
  .play-area {
    position: relative;
    display: flex;
    flex: 1;
    align-self: center;
    width: min(100%, 88rem);
    min-height: 104px;
    max-height: min(25cqw + 36px, 22rem);
    margin-top: 0.4em;
    padding-top: 0.25em;
    border: max(4px, 0.45em) solid;
    border-color: var(--timber) var(--timber-dark) var(--timber-deep);
    border-radius: 0.9rem;
    outline: 1.5px solid var(--outline);
    background: var(--furrows);
    box-shadow:
      inset 0 0 0 1px var(--outline),
      inset 0 3px 12px var(--shade-5),
      0 5px 10px var(--shade-4);
  }
  .choosing {
    background: var(--slate);
  }
  h2 {
    position: absolute;
    top: -1.15em;
    left: 50%;
    z-index: 1;
    padding: 0.05em 0.9em;
    border: 1.5px solid var(--outline);
    border-radius: 0.4em;
    background: var(--timber-pale);
    color: var(--card-ink);
    font-size: 0.85em;
    white-space: nowrap;
    translate: -50%;
  }
  /* Over the Zone, and clear of the pools where there is room. */
  .tray {
    position: absolute;
    inset: 0 0 clamp(0px, 100cqh - 19rem, 6em);
    display: grid;
    grid-template: "field" minmax(0, 1fr) / minmax(0, 1fr);
    pointer-events: none;
  }
  .counter {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 1.2em;
  }
  @container (aspect-ratio < 1.45) {
    .play-area {
      flex-direction: column;
      max-height: 100cqw;
    }
  }
  @container (width < 30rem) {
    .board {
      gap: 7px;
      padding-inline: 5px;
    }
    ul,
    .counter {
      gap: 0.4em;
    }
  }
  /* A phone on its side has no height to stack the three. */
  @container (height < 19rem) and (aspect-ratio > 1.45) {
    .board {
      display: grid;
      grid-template: "plates counter" auto "play play" minmax(0, 1fr) / minmax(0, 1fr) auto;
      gap: 4px 8px;
      padding: 4px 6px 10px;
      font-size: 0.66rem;
    }
    .play-area {
      grid-area: play;
      align-self: stretch;
      margin: 0;
    }
    .board:has(:global(.shelf)) {
      grid-template: "plates counter" auto "play shelf" minmax(0, 1fr) / minmax(0, 1fr) min-content;
    }
    .board > :global(.shelf) {
      grid-area: shelf;
      align-self: center;
      contain: inline-size;
    }
    .board:has(:global(.shelf)) .play-area {
      max-height: none;
    }
    h2 {
      display: none;
    }
  }
</style>
