<script lang="ts">
  import { MediaQuery } from "svelte/reactivity";
  import { keyed } from "../../cards/keyed";
  import Reminders from "../../cards/Reminders.svelte";
  import Dialog from "../../lib/Dialog.svelte";
  import type { CardFace, NabisStatus } from "../../protocol";
  import { getTable } from "../../table/context.svelte";
  import Fan from "../../table/board/Fan.svelte";
  import Touchable from "../../table/board/Touchable.svelte";
  import Face from "./Face.svelte";
  import { costOf, describe, kindOf } from "./words";

  const table = getTable();
  const { model, gesture } = table;

  const rank = (card: CardFace) =>
    kindOf(card) === "Canna" ? -1 : costOf(card).reduce((sum, [, n]) => sum + n, 0);
  const zone = $derived(`hand/${model.shown!.seat}`);
  const costs = $derived((model.status as NabisStatus).sides[model.shown!.seat!]?.costs);
  const held = $derived(
    keyed(
      model
        .cardsIn(zone)
        .toSorted((one, other) => rank(one) - rank(other) || one.name.localeCompare(other.name)),
    ),
  );

  /** Where Face leaves out the text and nothing can hover, a touch opens a card before it is played. */
  const cramped = new MediaQuery("(hover: none) and ((width < 72rem) or (height < 48rem))");
  let reading: CardFace | null = $state.raw(null);
  const thingOf = ({ name }: CardFace) => `${zone}:${name}`;
  const labelOf = (card: CardFace) =>
    describe(card) +
    Object.entries(costs?.[card.name] ?? {})
      .map(([color, count]) => ` Its cost in ${color === "any" ? "any colour" : color} is now ${count}.`)
      .join("");
  const isLit = (card: CardFace) => gesture.lit.includes(thingOf(card));

  /** Against a bot a slip can be undone, so only text that is new in this game is shown first. */
  function opensFirst(card: CardFace): boolean {
    if (!cramped.current || (kindOf(card) === "Canna" && !card.text.includes("\n"))) return false;
    const seat = model.shown!.seat!;
    const { garden } = (model.status as NabisStatus).sides[seat];
    const played = garden.map((permanent) => permanent.card).concat(model.zones[`compost/${seat}`] ?? []);
    return !table.level(1 - seat) || (card.text !== "" && !played.includes(card.name));
  }

  function touch(card: CardFace) {
    const thing = thingOf(card);
    if (!isLit(card)) table.read(thing, card.name);
    else if (opensFirst(card)) {
      reading = card;
      table.holdCountdown();
    } else gesture.touch(thing);
  }

  function confirm(card: CardFace) {
    gesture.touch(thingOf(card));
    reading = null;
  }

  // A timer can move the game on under an open card.
  $effect(() => {
    if (reading && !isLit(reading)) reading = null;
  });
</script>

<Fan {held} {zone} label="Your hand">
  {#snippet children({ card })}
    <Touchable thing={thingOf(card)} label={labelOf(card)} face={{ card }} onclick={() => touch(card)}>
      <span class={{ overlapped: held.length > 7 }} data-card={card.name}>
        <Face {card} costs={costs?.[card.name]} />
      </span>
    </Touchable>
  {/snippet}
</Fan>

{#if reading}
  {const card = $derived(reading)}
  <Dialog title={card.name} onclose={() => (reading = null)}>
    <div class="reading"><Face {card} costs={costs?.[card.name]} /></div>
    <Reminders cards={[card]} />
    {#snippet footer()}
      <button class="button" onclick={() => (reading = null)}>Not now</button>
      <button class="button primary" data-lit onclick={() => confirm(card)}>
        {gesture.label(thingOf(card)) || `Play ${card.name}`}
      </button>
    {/snippet}
  </Dialog>
{/if}

<style>
  .reading {
    --w: clamp(120px, (100dvh - 13.5rem) / 1.4, 216px);
    display: grid;
    justify-content: center;
  }
  span {
    display: block;
  }
  /* The next card covers this one's right edge, so its figures move to the left. */
  .overlapped {
    --figures-order: -1;
  }
</style>
