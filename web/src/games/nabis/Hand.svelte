<script lang="ts">
  import type { Card } from "../../protocol";
  import { getTable } from "../../table/context.svelte";
  import Fan from "../../table/Fan.svelte";
  import Thing from "../../table/Thing.svelte";
  import Face from "./Face.svelte";
  import { costOf, describe, kindOf } from "./words";

  const table = getTable();
  const { sitting, gesture } = table;

  const rank = (card: Card) =>
    kindOf(card) === "Canna" ? -1 : costOf(card).reduce((sum, [, n]) => sum + n, 0);
  const zone = $derived(`hand/${sitting.shown!.seat}`);
  const held = $derived(
    sitting
      .cardsIn(zone)
      .toSorted((one, other) => rank(one) - rank(other) || one.name.localeCompare(other.name))
      .map((card, index, all) => ({ card, key: `${card.name}/${index - all.indexOf(card)}` })),
  );

  function touch({ name }: Card) {
    const thing = `${zone}:${name}`;
    if (gesture.lit.includes(thing)) gesture.touch(thing);
    else table.spread = { zone: thing, title: name, lead: name, note: sitting.prompt?.reasons[thing] };
  }
</script>

<Fan {held} {zone} label="Your hand">
  {#snippet children({ card })}
    <Thing thing="{zone}:{card.name}" label={describe(card)} face={{ card }} onclick={() => touch(card)}>
      <span data-card={card.name}><Face {card} /></span>
    </Thing>
  {/snippet}
</Fan>

<style>
  span {
    display: block;
  }
</style>
