<!-- One player: counters, and the zones that are theirs. -->
<script lang="ts">
  import type { PrototypeStatus } from "../../protocol";
  import Nameplate from "../../table/board/Nameplate.svelte";
  import { getTable } from "../../table/context.svelte";
  import { spoken, titleOf } from "./words";
  import Zone from "./Zone.svelte";

  let { seat }: { seat: number } = $props();

  const { model, names } = getTable();
  const { counters, sizes } = $derived(model.status as PrototypeStatus);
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

<section aria-label={names[seat]}>
  <Nameplate {seat} {facts} onopen={() => model.tell(`${names[seat]} has ${facts || "no counters"}.`)}>
    {#snippet score()}
      {#each Object.entries(counters) as [key, numbers] (key)}
        <span>{numbers[seat]} <small>{spoken(key)}</small></span>
      {/each}
    {/snippet}
  </Nameplate>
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
    border-radius: 0.9rem;
    background: var(--shade-3);
    display: grid;
    align-content: start;
    gap: 0.5em;
    padding: 0.6em 0.7em 0.8em;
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
  small {
    font-size: 0.75em;
    font-weight: 600;
  }
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 0.6em 1.2em;
  }
</style>
