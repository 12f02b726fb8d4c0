<!-- The player's decks, and the ways to begin another. -->
<script lang="ts">
  import { uiOf } from "../games";
  import Glyph from "../lib/Glyph.svelte";
  import { go } from "../lib/route.svelte";
  import { plural } from "../lib/words";
  import type { About, Catalogue, SetSummary } from "../protocol";
  import GameNotice from "../shell/GameNotice.svelte";
  import { copyName } from "../shell/cardSets";
  import DeckCover from "./DeckCover.svelte";
  import { begin, UNNAMED } from "./builder/editor.svelte";
  import ImportDialog from "./import-export/ImportDialog.svelte";
  import type { Box, Counts } from "./requests";
  import { deckPage, myDecksPage, sizeOf, type MyDeck } from "./saved";

  type Props = { about: About; sets: SetSummary[]; box: Box; catalogue: Catalogue; decks: MyDeck[] };
  let { about, sets, box, catalogue, decks }: Props = $props();

  const ui = $derived(uiOf(box.game).decks!);
  const newCards = $derived(catalogue.cards.filter((offer) => offer.is_new).length);
  let importing = $state(false);
  let typed = $state("");

  const start = (name: string, cards: Counts, keep = false) =>
    begin({ game: box.game, card_set: box.cardSet, name, cards }, keep);

  function detail({ cards, card_set }: MyDeck): string {
    const size = sizeOf(cards);
    const set = sets.find(({ id }) => id === card_set)?.name;
    return [plural(size, "card"), size < catalogue.least_cards && "unfinished", set]
      .filter(Boolean)
      .join(" · ");
  }
</script>

<h1 class="title">Decks for {about.title}</h1>
<GameNotice {about} --notice-margin="0 0 1rem" />
<div class="tools">
  <button class="button primary" onclick={() => start(UNNAMED, {})}><Glyph name="plus" />New deck</button>
  <button class="button" onclick={() => (importing = true)}><Glyph name="upload" />Paste a list</button>
  {#if sets.length}
    <label>
      <b>Card set</b>
      <select
        value={box.cardSet ?? ""}
        onchange={(event) => go(myDecksPage(box.game, event.currentTarget.value))}
      >
        <option value="">Built-in set</option>
        {#each sets as set (set.id)}<option value={set.id}>{set.name}</option>{/each}
      </select>
    </label>
  {/if}
</div>
{#if newCards}
  <p class="help">This set has {plural(newCards, "card")} of its own, which the builder shows first.</p>
{/if}

<h2 class="ruled-heading">Your decks</h2>
<ul>
  {#each decks as deck (deck.id)}
    <li>
      <a href={deckPage(box.game, deck.id)}><DeckCover {deck} detail={detail(deck)} {catalogue} {ui} /></a>
    </li>
  {:else}
    <li class="help none">None yet. Begin with an empty deck, a list, or one of the decks below.</li>
  {/each}
</ul>

<h2 class="ruled-heading">Start from a ready-made deck</h2>
<ul>
  {#each catalogue.decks as deck (deck.name)}
    <li>
      <button onclick={() => start(copyName(deck.name), deck.cards)}>
        <DeckCover {deck} detail={plural(sizeOf(deck.cards), "card")} {catalogue} {ui} />
      </button>
    </li>
  {/each}
</ul>

{#if importing}
  <ImportDialog
    {box}
    bind:typed
    actions={{ "Open in the builder": ({ name, cards }) => start(name || UNNAMED, cards, true) }}
    onclose={() => (importing = false)}
  />
{/if}

<style>
  h1 {
    margin-bottom: 1.2rem;
  }
  .tools,
  label {
    display: flex;
    align-items: center;
    gap: 0.5rem;
  }
  .tools {
    flex-wrap: wrap;
    margin-bottom: 0.5rem;
  }
  label {
    flex: 0 1 20rem;
    margin-left: auto;
  }
  select {
    flex: 1;
    width: 0;
  }
  h2 {
    margin: 1.6rem 0 0.9rem;
    font-size: 1.3rem;
  }
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(max(9.5rem, 30%), 1fr));
    gap: clamp(0.6rem, 2vw, 1.1rem);
  }
  .none {
    grid-column: 1 / -1;
  }
  li > :is(a, button) {
    display: block;
    width: 100%;
    height: 100%;
    border-radius: 1rem;
    text-decoration: none;
    transition: translate 0.12s;
  }
  li > :hover {
    translate: 0 -3px;
  }
  @media (max-width: 34rem) {
    .tools > * {
      flex: 1 1 auto;
    }
    .tools label {
      flex-basis: 100%;
    }
  }
</style>
