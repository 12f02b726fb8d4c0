<!-- A game's decks, or one of them in the builder. -->
<script lang="ts">
  import { addToList, fetchSets } from "../lib/api";
  import { openGame } from "../shell/cardSets";
  import NotFound from "../shell/NotFound.svelte";
  import Page from "../shell/Page.svelte";
  import Builder from "./builder/Builder.svelte";
  import { DeckEditor } from "./builder/editor.svelte";
  import { fetchCatalogue } from "./requests";
  import { myDecks } from "./saved";
  import MyDecks from "./MyDecks.svelte";

  let { game, setId, deckId }: { game: string; setId?: string; deckId?: string } = $props();

  async function openMyDecks() {
    const box = { game, cardSet: setId || null };
    const [{ about, sets }, catalogue, decks] = await Promise.all([
      openGame(game, setId),
      fetchCatalogue(box),
      myDecks(game),
    ]);
    return { about, sets, box, catalogue, decks };
  }

  async function openBuilder(id: string) {
    const editor = await DeckEditor.open(id);
    if (editor.deck.game !== game) throw new Error("There is no deck at this address.");
    const [set] = editor.deck.card_set ? await fetchSets([editor.deck.card_set]) : [];
    if (set && set.owner !== "you") await addToList("set", set.id);
    const [{ sets }, catalogue] = await Promise.all([
      openGame(game),
      fetchCatalogue({ game, cardSet: set?.id ?? null }),
    ]);
    return { editor, catalogue, sets: !set || sets.some(({ id }) => id === set.id) ? sets : [set, ...sets] };
  }
</script>

{#if deckId}
  {#await openBuilder(deckId) then opened}
    <Page title="Deck builder" wide><Builder {...opened} /></Page>
  {:catch error}
    <NotFound message={error.message} />
  {/await}
{:else}
  {#await openMyDecks() then opened}
    <Page title="Decks"><MyDecks {...opened} /></Page>
  {:catch error}
    <NotFound message={error.message} />
  {/await}
{/if}
