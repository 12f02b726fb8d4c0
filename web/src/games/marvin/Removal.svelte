<!-- The discard pile laid out in the Zone's place, to remove a card from. -->
<script lang="ts">
  import { countCopies } from "../../lib/words";
  import { getTable } from "../../table/context.svelte";
  import Touchable from "../../table/board/Touchable.svelte";
  import Face from "./Face.svelte";
  import Grid from "./Grid.svelte";
  import { describe } from "./words";

  let { zone }: { zone: string } = $props();

  const { model, gesture } = getTable();
  const piled = $derived(countCopies((model.zones[zone] ?? []).toSorted(byCost)));

  function byCost(one: string, other: string) {
    return (model.card(one).figures.cost ?? 0) - (model.card(other).figures.cost ?? 0);
  }
</script>

<Grid count={Math.max(6, piled.length)} label="Your discard pile">
  {#each piled as [name, copies] (name)}
    {const card = $derived(model.card(name))}
    {const thing = $derived(`${zone}:${name}`)}
    <li>
      <Touchable
        {thing}
        label="{copies} of {describe(card)}"
        face={{ card }}
        onclick={() => gesture.touch(thing) || model.tell(`${name} can’t be removed.`)}
      >
        <Face {card} />
      </Touchable>
      {#if copies > 1}<b class="pill" aria-hidden="true">×{copies}</b>{/if}
    </li>
  {/each}
</Grid>

<style>
  li {
    position: relative;
  }
  b {
    position: absolute;
    right: -4px;
    bottom: -5px;
    pointer-events: none;
    font-size: 0.85rem;
  }
</style>
