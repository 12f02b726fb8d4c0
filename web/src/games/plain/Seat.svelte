<!-- One player: counters, and the zones that are theirs. -->
<script lang="ts">
  import PresenceAvatar from "../../online/players/PresenceAvatar.svelte";
  import type { PrototypeStatus } from "../../protocol";
  import { getTable } from "../../table/context.svelte";
  import BotLevel from "../../table/board/BotLevel.svelte";
  import { spoken, titleOf } from "./words";
  import Zone from "./Zone.svelte";

  let { seat }: { seat: number } = $props();

  const table = getTable();
  const { model, names } = table;
  const { turn, counters, sizes } = $derived(model.status as PrototypeStatus);
  /** The viewer's own hand lies below the board. */
  const zones = $derived(
    Object.keys(sizes).filter(
      (zone) => zone.endsWith(`/${seat}`) && !(zone === `hand/${model.shown!.seat}` && model.zones[zone]),
    ),
  );
</script>

<section
  class={{ turn: turn === seat }}
  aria-label="{names[seat]}{turn === seat ? ', whose turn it is' : ''}{table.seatLabel(seat)}"
>
  <header>
    <PresenceAvatar name={names[seat]} {seat} presence={table.presence(seat)} />
    <h2><bdi>{names[seat]}</bdi></h2>
    <BotLevel {seat} />
    <p>
      {#each Object.entries(counters) as [key, numbers] (key)}
        <span><b>{numbers[seat]}</b> {spoken(key)}</span>
      {/each}
    </p>
  </header>
  <div>
    {#each zones as zone (zone)}<Zone {zone} label="{names[seat]}’s {titleOf(zone).toLowerCase()}" />{/each}
  </div>
</section>

<style>
  section {
    --avatar: 2.2em;
    flex: 1 1 19rem;
    min-width: 0;
    max-width: 36rem;
    padding: 0.45em 0.7em 0.8em;
    border: 2px solid transparent;
    border-radius: 0.9rem;
    background: var(--shade-3);
  }
  .turn {
    border-color: var(--sun);
  }
  header {
    display: flex;
    align-items: center;
    gap: 0.5em;
    margin-bottom: 0.3em;
  }
  h2 {
    overflow: hidden;
    font-size: 1.05em;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  p {
    display: flex;
    flex-wrap: wrap;
    justify-content: end;
    gap: 0 0.7em;
    margin-left: auto;
    white-space: nowrap;
  }
  b {
    font: 800 1.3em var(--display);
  }
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 0.6em 1.2em;
  }
</style>
