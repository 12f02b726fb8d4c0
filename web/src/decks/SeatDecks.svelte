<!-- On the new-game form, the deck that each seat brings. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { uiOf } from "../games";
  import Avatar from "../lib/Avatar.svelte";
  import Panel from "../lib/Panel.svelte";
  import { plural } from "../lib/words";
  import type { Catalogue, SetSummary } from "../protocol";
  import Colors from "./Colors.svelte";
  import { fetchCatalogue, studyDeck } from "./requests";
  import { deckPage, myDecks, seatDecks, seatedDecks, myDecksPage, sizeOf, type MyDeck } from "./saved";
  import DeckProblems from "./DeckProblems.svelte";

  const MAX_ERRORS = 2;

  type Props = {
    game: string;
    sets: SetSummary[];
    names: string[];
    maxCopies: number | null;
    cardSet: string | null;
  };
  let { game, sets, names, maxCopies, cardSet = $bindable() }: Props = $props();

  const { Pip } = untrack(() => uiOf(game).decks!);
  const keys = $state(untrack(() => seatedDecks(game)));
  let found: { catalogue: Catalogue; mine: MyDeck[]; cardSet: string | null } | null = $state.raw(null);
  let problem = $state("");
  let loading = Promise.resolve();

  $effect(() => {
    const asked = cardSet;
    loading = Promise.all([fetchCatalogue({ game, cardSet }), myDecks(game)]).then(
      ([catalogue, mine]) => {
        if (asked === cardSet) [found, problem] = [{ catalogue, mine, cardSet }, ""];
      },
      (error) => void ([found, problem] = [null, error.message]),
    );
  });

  const listed = $derived.by(() =>
    (found?.catalogue.decks ?? []).map((deck) => ({ ...deck, key: `listed:${deck.name}`, saved: null })),
  );
  const mine = $derived.by(() =>
    (found?.mine ?? []).map((deck) => ({ ...deck, key: `saved:${deck.id}`, saved: deck })),
  );
  const seats = $derived(names.length);
  /** The expansion is switched on to be played with, so its decks come before any remembered from another set. */
  const usual = $derived.by(() => {
    const fresh = found?.catalogue.cards.filter(({ is_new }) => is_new) ?? [];
    const own = listed.filter(({ cards }) => fresh.some(({ face }) => Object.hasOwn(cards, face.name)));
    return own.length && sets.some(({ id, blurb }) => blurb && id === found?.cardSet) ? own : listed;
  });
  /** For each seat, the set that was on the form when its deck was last chosen. */
  const chosenWith: Array<string | null> = $state([]);
  const decks = $derived(
    Array.from({ length: listed.length ? seats : 0 }, (_, seat) => {
      const open = [...mine, ...(chosenWith[seat] === cardSet ? listed : usual)];
      return open.find(({ key }) => key === keys[seat]) ?? usual[seat % usual.length];
    }),
  );
  const limit = $derived(maxCopies);
  const unplayed = $derived.by(() =>
    (found?.catalogue.cards ?? []).filter(
      ({ is_new, face }) =>
        is_new && ![...mine, ...listed].some(({ cards }) => Object.hasOwn(cards, face.name)),
    ),
  );

  /** The option `decks`. A saved deck goes whole, so the table has a copy of its own. */
  export async function chosen() {
    await loading;
    if (problem) throw new Error(problem);
    return decks.map(({ name, cards, saved }) => (saved ? { name, cards } : name));
  }

  const abridged = (errors: string[]) =>
    errors.length > MAX_ERRORS + 1
      ? [...errors.slice(0, MAX_ERRORS), `And ${errors.length - MAX_ERRORS} more.`]
      : errors;

  function choose(seat: number, key: string) {
    [keys[seat], chosenWith[seat]] = [key, cardSet];
    seatDecks(game, keys);
  }
</script>

<Panel heading="The decks">
  {#snippet aside()}
    <a class="button" href={myDecksPage(game, cardSet)}>Deck builder</a>
  {/snippet}
  {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
  {#each decks as deck, seat (seat)}
    <div class="stack seat">
      <div class="row">
        <Avatar name={names[seat]} {seat} />
        <select
          aria-label="Deck for seat {seat + 1}"
          value={deck.key}
          onchange={(event) => choose(seat, event.currentTarget.value)}
        >
          {#if mine.length}
            <optgroup label="Your decks">
              {#each mine as { key, name } (key)}<option value={key}>{name}</option>{/each}
            </optgroup>
          {/if}
          <optgroup label="The set’s decks">
            {#each listed as { key, name, colors } (key)}
              <option value={key}>{name} ({colors.join(" and ")})</option>
            {/each}
          </optgroup>
        </select>
      </div>
      {#await studyDeck({ game, cardSet: found!.cardSet }, deck.cards, limit)}
        <p class="facts"></p>
      {:then { colors, verdict }}
        {const home = $derived(sets.find(({ id }) => id === deck.saved?.card_set && id !== cardSet))}
        <p class="help facts">
          <Colors {colors} {Pip} />
          <span><bdi>{names[seat]}</bdi> · {plural(sizeOf(deck.cards), "card")}</span>
          {#if deck.saved}<a href={deckPage(game, deck.saved.id)}>Edit</a>{/if}
          {#if home && verdict.errors.length}
            <button class="link inline" type="button" onclick={() => (cardSet = home.id)}>
              Use its set, {home.name}
            </button>
          {/if}
        </p>
        <DeckProblems {...verdict} errors={abridged(verdict.errors)} />
      {:catch error}
        <p class="problem" role="alert">{error.message}</p>
      {/await}
    </div>
  {/each}
  {#if unplayed.length}
    <p class="help">
      No deck holds {plural(unplayed.length, "new card")} of this set yet, such as
      <bdi>{unplayed[0].face.name}</bdi>. <a href={myDecksPage(game, cardSet)}>Build one</a> to play with them.
    </p>
  {/if}
</Panel>

<style>
  .row {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.5rem;
  }
  .seat {
    gap: 0.35rem;
  }
  select {
    flex: 1;
    width: 0;
  }
  .facts {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.2rem 0.6rem;
    min-height: 1.5rem;
    overflow-wrap: anywhere;
  }
</style>
