<!-- Piles laid out in the Zone's place, to choose a card from. -->
<script lang="ts" module>
  export const isTurnedUp = (zone: string) => zone === "garden_top" || zone.startsWith("top/");
</script>

<script lang="ts">
  import { countCopies } from "../../lib/words";
  import { getTable } from "../../table/context.svelte";
  import Touchable from "../../table/board/Touchable.svelte";
  import Face from "./Face.svelte";
  import Grid from "./Grid.svelte";
  import { describe } from "./words";

  let { piles, label }: { piles: { zone: string; title: string }[]; label: string } = $props();

  const table = getTable();
  const { model, gesture } = table;
  const piled = $derived(
    piles.flatMap(({ zone, title }) =>
      countCopies(laidOut(zone)).map(([name, copies]) => ({
        zone,
        thing: `${zone}:${name}`,
        card: model.card(name),
        copies,
        from: piles.length > 1 ? title.split(",")[0] : "",
      })),
    ),
  );

  /** An ability's few cards are there to be read, so they may be larger than the Zone's. */
  const fewest = $derived(piles.some(({ zone }) => zone.startsWith("discard/")) ? 6 : 1);

  function laidOut(zone: string) {
    const names = model.zones[zone] ?? [];
    return isTurnedUp(zone) ? names.toReversed() : names.toSorted(byCost);
  }

  function byCost(one: string, other: string) {
    return (model.card(one).figures.cost ?? 0) - (model.card(other).figures.cost ?? 0);
  }
</script>

<Grid count={Math.max(fewest, piled.length)} {label} data-tray>
  {#each piled as { zone, thing, card, copies, from } (thing)}
    <li data-zone={isTurnedUp(zone) ? zone : undefined}>
      <Touchable
        {thing}
        label="{from && `${from}: `}{copies} of {describe(card)}"
        face={{ card }}
        onclick={() => gesture.touch(thing) || table.read(thing, card.name)}
      >
        <Face {card} />
      </Touchable>
      {#if from}<span class="pill" aria-hidden="true">{from}</span>{/if}
      {#if copies > 1}<b class="pill" aria-hidden="true">×{copies}</b>{/if}
    </li>
  {/each}
</Grid>

<style>
  li {
    position: relative;
  }
  b,
  span {
    position: absolute;
    pointer-events: none;
  }
  b {
    right: -4px;
    bottom: -5px;
    font-size: 0.85rem;
  }
  span {
    top: 38%;
    left: 50%;
    width: max-content;
    max-width: 100%;
    font-size: 0.65rem;
    text-align: center;
    white-space: normal;
    overflow-wrap: anywhere;
    translate: -50%;
  }
</style>
