<script lang="ts">
  import { countCopies } from "../../lib/words";
  import type { NabisStatus } from "../../protocol";
  import Tray from "../../table/board/Tray.svelte";
  import { getTable } from "../../table/context.svelte";
  import { arrange, gapFor, type Stack } from "./arrangement";
  import Garden from "./Garden.svelte";
  import Lane from "./Lane.svelte";
  import Gardener from "./Gardener.svelte";
  import { setReader } from "./reader";
  import Reading from "./Reading.svelte";
  import { describe, kindOf } from "./words";

  const { model } = getTable();
  let [across, down] = $state([0, 0]);
  /** While a shared screen is passed on, the table stays the way round that it was. */
  let last = 0;
  const near = $derived((last = model.shown!.seat ?? last));
  const status = $derived(model.status as NabisStatus);
  const isCanna = (name: string) => kindOf(model.card(name)) === "Canna";
  const { gardens, lane, crowded, width } = $derived(arrange(status, isCanna, across, down));
  const offer = $derived(`offer/${model.shown!.seat}`);
  const offered = $derived(
    countCopies(model.zones[offer] ?? []).map(([name, copies]) => ({
      card: model.card(name),
      from: offer,
      copies,
    })),
  );
  let reading: Stack | null = $state.raw(null);
  setReader((stack) => (reading = stack));
</script>

<div class="glasshouse">
  <div class="board">
    <div class="far"><Gardener seat={1 - near} /></div>
    <div class="room" bind:clientWidth={across} bind:clientHeight={down}></div>
    <div class="field" style:--w="{width}px" style:--gap="{gapFor(width)}px">
      {#key near}
        <Garden seat={1 - near} stacks={gardens[1 - near]} exile={status.sides[1 - near].exile} />
        <Lane clashes={lane} {crowded} {near} />
        <Garden seat={near} stacks={gardens[near]} exile={status.sides[near].exile} />
      {/key}
    </div>
    <Tray cards={offered} {describe} />
    <div class="near"><Gardener seat={near} /></div>
  </div>
</div>
{#if reading}<Reading stack={reading} onclose={() => (reading = null)} />{/if}

<style>
  .glasshouse {
    container: board / size;
    background:
      radial-gradient(ellipse at 50% 50%, transparent 45%, var(--glass-shade)),
      linear-gradient(90deg, var(--glass-bar) 2px, transparent 0) 0 0 / 74px 100%,
      linear-gradient(var(--glass-bar) 2px, transparent 0) 0 0 / 100% 110px,
      linear-gradient(var(--glass-top), var(--glass-middle) 45%, var(--glass-bottom));
  }
  .board {
    display: grid;
    grid-template: "far" auto "field" minmax(0, 1fr) "near" auto / minmax(0, 1fr);
    gap: 4px;
    height: 100%;
    padding: 5px 4px 6px;
    font-size: clamp(0.78rem, 2.4cqmin, 1.1rem);
  }
  .far {
    grid-area: far;
  }
  .near {
    grid-area: near;
    align-self: end;
  }
  .room,
  .field {
    grid-area: field;
  }
  .field {
    display: flex;
    flex-direction: column;
    overflow: hidden auto;
    isolation: isolate;
    border: 3px solid var(--timber-dark);
    border-radius: 0.9rem;
    outline: 1.5px solid var(--outline);
    background: var(--furrows);
    box-shadow: inset 0 3px 14px var(--shade-5);
  }
  .room {
    margin: 3px;
  }
  @container (aspect-ratio > 1.3) {
    .board {
      grid-template: "far field" auto "near field" minmax(0, 1fr) / 14.6em minmax(0, 1fr);
      gap: 0.3em 0.8em;
      padding: min(0.8em, 1.6cqh) 0.8em;
    }
  }
</style>
