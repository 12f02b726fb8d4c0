<script lang="ts">
  import type { PrototypeStatus } from "../../protocol";
  import { getTable } from "../../table/context.svelte";
  import { widthOf } from "./layout";
  import Seat from "./Seat.svelte";
  import { titleOf } from "./words";
  import Zone from "./Zone.svelte";

  const { model, names, gesture } = getTable();
  let felt: HTMLElement;
  const { sizes } = $derived(model.status as PrototypeStatus);
  const shared = $derived(Object.keys(sizes).filter((zone) => !zone.includes("/")));
  /** About how many cards wide the shared zones are, so that they leave room for the seats. */
  const width = $derived(shared.reduce((sum, zone) => sum + widthOf(model.zones, zone) + 0.25, 0));

  // A target may be out of sight on a small screen.
  $effect(() => {
    const lit = gesture.lit.length ? [...felt.querySelectorAll("[data-lit]")] : [];
    for (const each of [lit.at(-1), lit[0]]) each?.scrollIntoView({ block: "nearest" });
  });
</script>

<div class="felt" bind:this={felt}>
  <div class="board">
    <div class="shared" style:--width={width}>
      {#each shared as zone (zone)}<Zone {zone} label={titleOf(zone)} />{/each}
    </div>
    <div class={["seats", { many: names.length > 2 }]}>
      {#each names.keys() as seat (seat)}<Seat {seat} />{/each}
    </div>
  </div>
</div>

<style>
  .felt {
    container-type: size;
    overflow: hidden auto;
    background: radial-gradient(ellipse at 50% 40%, transparent 35%, var(--shade-3)) var(--felt);
    color: var(--cream);
  }
  .felt :global([data-lit]) {
    scroll-margin: 1em;
  }
  .board {
    display: flex;
    flex-direction: column;
    justify-content: space-evenly;
    gap: 0.9em;
    min-height: 100%;
    padding: 0.6em min(0.7rem, 1.2cqw);
    font-size: clamp(0.85rem, min(3cqh, 3.8cqw), 1.1rem);
  }
  .shared,
  .seats {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
  }
  .shared {
    --w: clamp(58px, min(19cqw, 23cqh, 92cqw / var(--width)), 140px);
    gap: 0.5em 1.2em;
  }
  .seats {
    --w: clamp(52px, min(7cqw, 14cqh), 90px);
    gap: 0.9em 0.4em;
  }
  .many {
    --seat: 11rem;
    font-size: 0.88em;
  }
</style>
