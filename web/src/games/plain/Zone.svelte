<!-- A zone's cards in a row, or as a pile if they are hidden or many, or if the zone itself can be played. -->
<script lang="ts">
  import { keyed } from "../../cards/keyed";
  import Pile from "../../cards/Pile.svelte";
  import { plural } from "../../lib/words";
  import type { PrototypeStatus } from "../../protocol";
  import { getTable } from "../../table/context.svelte";
  import Touchable from "../../table/board/Touchable.svelte";
  import Face from "./Face.svelte";
  import FaceUp from "./FaceUp.svelte";
  import { MAX_IN_A_ROW, MAX_KNOWN_IN_A_ROW, MAX_SIDE_BY_SIDE } from "./layout";
  import Remembered from "./Remembered.svelte";
  import { describe, titleOf } from "./words";

  let { zone, label }: { zone: string; label: string } = $props();

  const table = getTable();
  const { model, gesture } = table;
  const size = $derived((model.status as PrototypeStatus).sizes[zone]);
  const cards = $derived(model.cardsIn(zone));
  const isPile = $derived(!cards.length || cards.length > MAX_IN_A_ROW || gesture.lit.includes(zone));
  const overlaps = $derived(!isPile && cards.length > MAX_SIDE_BY_SIDE && !gesture.litIn(zone).length);
  /** Of a hidden zone. These are brought up to date only as a move ends, when its size may be smaller. */
  const known = $derived(size ? model.cardsIn(`known/${zone}`).slice(-size) : []);
  const top = $derived(size ? model.cardsIn(`top/${zone}`).at(-1) : undefined);
  const others = $derived(top ? known.slice(0, -1) : known);
  const note = $derived(
    `You know that this is in ${zone.includes("/") ? label : `the ${label.toLowerCase()}`}.`,
  );

  function touch() {
    if (gesture.litIn(zone).length > 1 && gesture.lit.includes(zone)) gesture.touch(zone);
    else if (top && !gesture.lit.includes(zone)) table.read(`top/${zone}:`, top.name, note);
    else table.touchZone({ zone, title: label });
  }
</script>

<div class="zone" role="group" aria-label={label}>
  <h3>{titleOf(zone)}</h3>
  <div class={["cards", { overlaps }]} style:--count={cards.length} data-zone={zone}>
    {#if isPile}
      <Touchable
        thing={zone}
        label="{label}, {plural(size, 'card')}{top ? `, with ${top.name} on top` : ''}"
        face={top && { card: top }}
        onclick={touch}
      >
        {#if top && size === 1}
          <Remembered card={top} />
        {:else}
          <Pile {size} stacked={size > 1}>
            {#if top}<Remembered card={top} />{:else}<Face card={cards.at(-1) ?? model.card("")} />{/if}
          </Pile>
        {/if}
      </Touchable>
    {/if}
    {#if others.length}<div class="known">
        {#if others.length > MAX_KNOWN_IN_A_ROW}
          <Touchable
            thing="known/{zone}"
            label="{plural(known.length, 'card')} known to be in it"
            onclick={() =>
              table.touchZone({ zone: `known/${zone}`, title: `${label}: the cards that you know` })}
          >
            <Pile size={known.length} stacked><Remembered card={others.at(-1)!} /></Pile>
          </Touchable>
        {:else}
          {#each keyed(others) as { card, key } (key)}
            {const thing = $derived(`known/${zone}:${card.name}`)}
            <Touchable
              {thing}
              label="Known to be in it: {describe(card)}"
              face={{ card }}
              onclick={() => table.read(thing, card.name, note)}
            >
              <Remembered {card} />
            </Touchable>
          {/each}
        {/if}
      </div>{/if}
    {#if !isPile || (gesture.lit.includes(zone) && gesture.litIn(zone).length > 1)}
      {#each keyed(cards) as { card, key } (key)}<FaceUp {card} {zone} />{/each}
    {/if}
  </div>
</div>

<style>
  .zone {
    min-width: 0;
  }
  h3 {
    margin-bottom: 0.6em;
    font-size: 0.85em;
  }
  .known {
    --w: var(--known);
    display: flex;
    align-self: end;
    gap: 0.6em;
  }
  .cards {
    --known: max(52px, var(--w) * 0.72);
    display: flex;
    flex-wrap: wrap;
    gap: calc(var(--w) * 0.07 + 3px);
  }
  /* Many cards that can't be played now take the room of three. */
  .overlaps {
    flex-wrap: nowrap;
    gap: 0;
  }
  .overlaps > :global(* + *) {
    margin-left: calc(var(--w) * (2 / (var(--count) - 1) - 1));
  }
</style>
