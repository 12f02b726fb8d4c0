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
  import { titleOf } from "./words";

  const MAX_IN_A_ROW = 12;
  let { zone, label }: { zone: string; label: string } = $props();

  const table = getTable();
  const { model, gesture } = table;
  const size = $derived((model.status as PrototypeStatus).sizes[zone]);
  const cards = $derived(model.cardsIn(zone));
  const isPile = $derived(!cards.length || cards.length > MAX_IN_A_ROW || gesture.lit.includes(zone));

  function touch() {
    if (gesture.litIn(zone).length > 1 && gesture.lit.includes(zone)) gesture.touch(zone);
    else table.touchZone({ zone, title: label });
  }
</script>

<div class="zone" role="group" aria-label={label}>
  <h3>{titleOf(zone)}</h3>
  <div class="cards" data-zone={zone}>
    {#if isPile}
      <Touchable thing={zone} label="{label}, {plural(size, 'card')}" onclick={touch}>
        <Pile {size} stacked={size > 1}><Face card={cards.at(-1) ?? model.card("")} /></Pile>
      </Touchable>
    {/if}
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
  .cards {
    display: flex;
    flex-wrap: wrap;
    gap: calc(var(--w) * 0.07 + 4px);
  }
</style>
