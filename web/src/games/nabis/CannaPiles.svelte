<!-- A Gardener's Canna, as one pile a colour: how many are untapped, of how many. -->
<script lang="ts">
  import Emblem from "../../cards/Emblem.svelte";
  import { countCopies } from "../../lib/words";
  import type { SideStatus } from "../../protocol";
  import { getTable } from "../../table/context.svelte";
  import Touchable from "../../table/board/Touchable.svelte";
  import { COLORS, kindOf } from "./words";

  let { seat, side }: { seat: number; side: SideStatus } = $props();

  const MAX_NOTCHES = 14;
  const { model, gesture, names } = getTable();
  const piles = $derived([...COLORS.entries()].filter(([index]) => side.canna[index]));
  const hasOthers = $derived(side.garden.some(({ card }) => kindOf(model.card(card)) === "Canna"));
  const units = $derived(countCopies(side.pool?.map((colors) => colors.join(" or ")) ?? []));
</script>

<div>
  {#each piles as [index, color] (color)}
    {const thing = $derived(`canna/${seat}/${index}`)}
    {const [ready, all] = $derived([side.canna_untapped[index], side.canna[index]])}
    {const label = $derived(`${names[seat]} has ${ready} of ${all} ${color} Canna untapped.`)}
    <Touchable {thing} {label} onclick={() => gesture.touch(thing) || model.tell(label)} --corner="0.6em">
      <span class={["pile", { spent: !ready }]} data-nabis={color} data-zone={thing}>
        <span class="count"><Emblem of={color} />{ready}<small>/{all}</small></span>
        <span class="notches">
          {#each { length: Math.min(all, MAX_NOTCHES) }, notch}
            <i class={{ ready: notch < (ready * Math.min(all, MAX_NOTCHES)) / all }}></i>
          {/each}
        </span>
      </span>
    </Touchable>
  {:else}{#if !hasOthers}<span class="none">No Canna</span>{/if}{/each}
  {#if side.pool}
    <span
      class="pool"
      role="img"
      aria-label="Left to spend this turn: {units
        .map(([unit, count]) => `${count} ${unit || 'colourless'}`)
        .join(', ')}"
    >
      {#each units as [unit, count] (unit)}
        <span class="pill">
          +{count}{#each unit ? unit.split(" or ") : ["any"] as color (color)}<Emblem of={color} />{/each}
        </span>
      {/each}
    </span>
  {/if}
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0.25em;
    min-height: 2.5em;
  }
  .pile {
    display: grid;
    gap: 0.15em;
    min-width: 3.5em;
    padding: 0.2em 0.35em 0.3em;
    border: 1.5px solid var(--hue);
    border-radius: 0.6em;
    background: var(--wash);
  }
  .spent {
    border-color: var(--card-ink-soft);
    background: var(--card-spent);
  }
  .count {
    --icon: 0.95em;
    display: flex;
    align-items: center;
    justify-content: center;
    font-size: 1.25em;
    font-weight: 900;
    line-height: 1;
  }
  .count :global(img) {
    margin-right: 0.15em;
  }
  small {
    align-self: end;
    font-size: 0.68em;
    font-weight: 700;
  }
  .notches {
    display: flex;
    gap: 1px;
    height: 0.35em;
  }
  i {
    flex: 1;
    border-radius: 1px;
    background: var(--shade-2);
    transition: background 0.3s;
  }
  .ready {
    background: var(--hue);
  }
  .pool {
    --icon: 1em;
    display: flex;
    flex-wrap: wrap;
    gap: 0.15em;
  }
  .pool .pill {
    background: var(--sun-pale);
  }
  .none {
    color: var(--card-ink-soft);
    font-size: 0.85em;
    font-weight: 700;
  }
</style>
