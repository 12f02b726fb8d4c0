<!-- A zone's cards laid out, to read or to choose from. -->
<script lang="ts">
  import Reminders from "../../cards/Reminders.svelte";
  import { once } from "../../lib/clicks";
  import Dialog from "../../lib/Dialog.svelte";
  import type { CardFace } from "../../protocol";
  import { getTable, type OpenZone } from "../context.svelte";

  let { openZone }: { openZone: OpenZone } = $props();

  const table = getTable();
  const { model, gesture } = table;
  const Face = table.ui.Face;

  const thingOf = (card: CardFace) => `${openZone.zone}:${card.group}`;
  const cards = $derived(model.cardsIn(openZone.zone).toReversed());
  /** Interchangeable cards are one choice. */
  const choices = $derived(
    cards.filter(
      (card, index) =>
        gesture.lit.includes(thingOf(card)) &&
        cards.findIndex((other) => other.group === card.group) === index,
    ),
  );

  function choose(card: CardFace) {
    const thing = thingOf(card);
    table.openZone = null;
    gesture.touch(thing, card.name);
  }
</script>

<Dialog title={openZone.title} onclose={() => (table.openZone = null)}>
  {#if choices.length}
    <p>{model.prompt?.gather ? "Which should pay?" : (openZone.ask ?? gesture.question)}</p>
    <ul class={{ plain: choices.every(table.ui.isPlain), lead: openZone.ask }}>
      {#each choices as card (card.group)}
        {const copies = $derived(cards.filter((other) => other.group === card.group).length)}
        <li>
          <button data-lit onclick={once(() => choose(card))}>
            <span class="visually-hidden">{gesture.label(thingOf(card)) || "Harvest"}:</span>
            <Face {card} />
          </button>
          <small>
            {copies} here {#if table.hinted().includes(thingOf(card))}<b>Hint</b>{/if}
          </small>
        </li>
      {/each}
    </ul>
  {:else if openZone.lead || cards.length}
    {#if openZone.note}<p class="note">{openZone.note}</p>{/if}
    {#if cards.length > 1}<p>From the top down:</p>{/if}
    <ul class={{ plain: cards.every(table.ui.isPlain) }}>
      {#if openZone.lead}<li class="lead">
          <Face card={model.card(openZone.lead)} from={openZone.zone} />
        </li>{/if}
      {#each cards as card, index (index)}<li><Face {card} /></li>{/each}
    </ul>
  {:else}
    <p>There are no cards here.</p>
  {/if}
  <Reminders
    cards={openZone.lead ? [model.card(openZone.lead), ...cards] : choices.length ? choices : cards}
  />
</Dialog>

<style>
  p {
    margin-bottom: 0.8rem;
    font-weight: 700;
  }
  .note {
    max-width: 22rem;
    margin-inline: auto;
    text-align: center;
  }
  ul {
    --w: 152px;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0.9rem;
  }
  .plain {
    --w: clamp(92px, 24vw, 124px);
  }
  .lead {
    --w: 216px;
  }
  button {
    display: block;
    border-radius: 14px;
    user-select: none;
    -webkit-user-select: none;
    box-shadow:
      0 0 0 3px var(--sun),
      0 0 0 4.5px var(--card-ink);
  }
  button:focus-visible {
    outline-offset: 5px;
  }
  b {
    padding: 0 0.4em;
    border-radius: 0.5em;
    background: var(--hint);
    color: var(--hint-wash);
  }
  small {
    display: block;
    margin-top: 0.5rem;
    text-align: center;
  }
</style>
