<script lang="ts">
  import { flip } from "svelte/animate";
  import { prefersReducedMotion } from "svelte/motion";
  import type { Card } from "../../protocol";
  import { getTable } from "../../table/context.svelte";
  import Thing from "../../table/Thing.svelte";
  import Face from "./Face.svelte";
  import { costWords } from "./words";

  const table = getTable();
  const { sitting, gesture } = table;
  const order = sitting.welcome!.cards.map((card) => card.group);

  const zone = $derived(`hand/${sitting.shown!.seat}`);
  const held = $derived(
    sitting
      .cardsIn(zone)
      .toSorted((one, other) => order.indexOf(one.group) - order.indexOf(other.group))
      .map((card, index, all) => ({ card, key: `${card.name}/${index - all.indexOf(card)}` })),
  );
  let touched = $state("");

  function touch(card: Card, key: string) {
    touched = key;
    if (gesture.touch(`${zone}:${card.group}`, card.name)) return;
    if (sitting.prompt) sitting.tell(gesture.question);
    else if (sitting.watching) sitting.tell("Wait for your turn to play it.");
  }

  const describe = (card: Card) =>
    card.kind === "specialist"
      ? `${card.name}. ${costWords(card)}. ${card.text}`
      : `${card.name}, ${card.type_line}`;
</script>

<ul style:--count={held.length} data-zone={zone} aria-label="Your hand">
  {#each held as { card, key } (key)}
    <li animate:flip={{ duration: prefersReducedMotion.current ? 0 : 200 }}>
      <Thing
        thing="{zone}:{card.group}"
        label={describe(card)}
        face={{ card }}
        picked={gesture.midway && key !== touched ? false : undefined}
        onclick={() => touch(card, key)}
      >
        <span data-card={card.name}><Face {card} /></span>
      </Thing>
    </li>
  {/each}
</ul>

<style>
  ul {
    --full: var(--w);
    container-type: inline-size;
    align-items: center;
    display: flex;
    justify-content: center;
    height: calc(var(--w) * 1.4);
    margin: 0;
    padding: 0;
    list-style: none;
  }
  /* A large hand's cards shrink, and then overlap. */
  li {
    --w: clamp(max(52px, var(--full) * 0.6), 96cqw / var(--count) - 6px, var(--full));
    flex: 0 1 calc(var(--w) * 1.04 + 7px);
    min-width: 0;
  }
  li:last-child {
    flex: 0 0 var(--w);
  }
  span {
    display: block;
  }
</style>
