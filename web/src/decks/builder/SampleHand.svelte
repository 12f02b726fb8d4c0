<!-- An opening hand from the deck, and the cards that would follow it. -->
<script lang="ts">
  import CardTile from "../../cards/CardTile.svelte";
  import { getBuilder } from "./context";

  const builder = getBuilder();
  const { Face, describe, editor, enlarge, offer } = builder;
  const { hand_size: handSize, resource, most_cards: mostCards } = $derived(builder.catalogue);

  const cards = $derived(editor.deck.cards);
  let deal = $derived({ order: shuffled(), turns: 0 });
  const seen = $derived(deal.order.slice(0, handSize + deal.turns));
  const resources = $derived(seen.filter((name) => offer(name)?.cost === null).length);

  function shuffled(): string[] {
    const order = Object.entries(cards).flatMap(([name, copies]) => Array<string>(copies).fill(name));
    for (let top = 0; top < Math.min(order.length, mostCards); top++) {
      const other = top + Math.floor(Math.random() * (order.length - top));
      [order[top], order[other]] = [order[other], order[top]];
    }
    return order;
  }
</script>

{#if deal.order.length < handSize}
  <p class="help few">A sample hand needs at least {handSize} cards in the deck.</p>
{:else}
  <div class="sticky-tools tools">
    <button class="button" onclick={() => (deal = { order: shuffled(), turns: 0 })}>Draw again</button>
    <button
      class="button primary"
      disabled={seen.length === deal.order.length}
      onclick={() => (deal = { ...deal, turns: deal.turns + 1 })}
    >
      Draw next
    </button>
    <p role="status">
      <b>{deal.turns ? `Turn ${deal.turns}` : "Opening hand"}:</b>
      {resources}
      {resource} in {seen.length} cards
    </p>
  </div>
  {#key deal.order}
    <ol aria-label="Sample hand">
      {#each seen as name, place (place)}
        {const card = $derived(offer(name)?.face)}
        <li style:animation-delay="{place < handSize ? place * 35 : 0}ms">
          {#if card}
            <CardTile {card} {Face} label={describe(card)} onclick={() => enlarge(card.name)} />
          {:else}
            <p class="lost"><bdi>{name}</bdi></p>
          {/if}
          {#if place >= handSize}<p class="help">Turn {place - handSize + 1}</p>{/if}
        </li>
      {/each}
    </ol>
  {/key}
{/if}

<style>
  .few {
    margin: 2rem 0;
    text-align: center;
  }
  .tools {
    align-items: center;
  }
  .tools p {
    flex: 99 1 15rem;
    margin-left: 0.3rem;
  }
  .tools button {
    flex: 1 1 auto;
  }
  ol {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(max(6.3rem, 12.8%), 1fr));
    gap: 0.7rem 0.45rem;
    margin: 0.3rem 0 0;
    text-align: center;
  }
  li {
    container-type: inline-size;
    animation: dealt 0.25s ease-out backwards;
  }
  .lost {
    display: grid;
    place-items: center;
    aspect-ratio: 5 / 7;
    border: 2px dashed var(--alarm);
    border-radius: 9cqw;
    overflow-wrap: anywhere;
  }
  @keyframes dealt {
    from {
      opacity: 0;
      translate: 0 1rem;
    }
  }
</style>
