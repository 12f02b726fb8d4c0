<!-- One player: counters, and the zones that are theirs. -->
<script lang="ts">
  import type { PrototypeStatus } from "../../protocol";
  import Nameplate from "../../table/board/Nameplate.svelte";
  import { getTable } from "../../table/context.svelte";
  import { spoken, titleOf } from "./words";
  import Zone from "./Zone.svelte";

  let { seat }: { seat: number } = $props();

  const { model, names } = getTable();
  const { counters, sizes, out, teams } = $derived(model.status as PrototypeStatus);
  const isOut = $derived(out?.includes(seat) ?? false);
  const team = $derived(teams?.[seat]);
  const facts = $derived(
    Object.entries(counters)
      .map(([key, numbers]) => `${numbers[seat]} ${spoken(key)}`)
      .join(", "),
  );
  /** The viewer's own hand lies below the board. */
  const zones = $derived(
    Object.keys(sizes).filter(
      (zone) => zone.endsWith(`/${seat}`) && !(zone === `hand/${model.shown!.seat}` && model.zones[zone]),
    ),
  );
</script>

<section aria-label={names[seat]} class={{ out: isOut }}>
  <Nameplate {seat} {facts} onopen={() => model.tell(`${names[seat]} has ${facts || "no counters"}.`)}>
    {#snippet score()}
      {#each Object.entries(counters) as [key, numbers] (key)}
        <span>{numbers[seat]} <small>{spoken(key)}</small></span>
      {/each}
    {/snippet}
  </Nameplate>
  {#if team !== undefined || isOut}
    <p>
      {#if team !== undefined}<b class="team" data-seat={team}>Team {team + 1}</b>{/if}
      {#if isOut}<b>Out</b>{/if}
    </p>
  {/if}
  <div>
    {#each zones as zone (zone)}<Zone {zone} label="{names[seat]}’s {titleOf(zone).toLowerCase()}" />{/each}
  </div>
</section>

<style>
  section {
    --avatar: 2.2em;
    position: relative;
    flex: 1 1 var(--seat, 19rem);
    container-type: inline-size;
    min-width: 0;
    max-width: 36rem;
    border-radius: 0.9rem;
    background: var(--shade-3);
    display: grid;
    align-content: start;
    gap: 0.5em;
    padding: 0.6em min(0.7em, 1.5vw) 0.8em;
  }
  section :global {
    .identity {
      grid-template-columns: auto minmax(3em, 1fr) auto;
      padding: 0.2em 0.6em 0.3em 0.25em;
    }
    .score {
      flex-wrap: wrap;
      justify-content: end;
      gap: 0 0.5em;
    }
  }
  p {
    position: absolute;
    top: -0.7em;
    right: 1em;
    z-index: 1;
    display: flex;
    gap: 0.3em;
    pointer-events: none;
  }
  b {
    padding: 0 0.6em;
    border: 1.5px solid var(--cream);
    border-radius: 1em;
    background: var(--card-ink);
    color: var(--card);
    font-size: 0.8em;
  }
  .team {
    background: var(--wash);
    color: var(--outline);
  }
  .out div {
    filter: grayscale(1);
  }
  @container (width < 17em) {
    section :global {
      .identity {
        grid-template: "portrait who" "portrait score" / auto minmax(0, 1fr);
      }
      .score {
        justify-content: start;
        font-size: 1.05em;
      }
    }
  }
  small {
    font-size: 0.75em;
    font-weight: 600;
  }
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 0.6em min(1.2em, 1.6vw);
  }
</style>
