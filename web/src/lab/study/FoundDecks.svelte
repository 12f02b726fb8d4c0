<!-- The decks that a study found or changed, each of which opens in the deck builder. -->
<script lang="ts">
  import { begin, MAX_NAME_LENGTH } from "../../decks/builder/editor.svelte";
  import DeckCover from "../../decks/DeckCover.svelte";
  import { deckPage, myDecks, spelt } from "../../decks/saved";
  import { isMeasured, points, pointsRange, share, shares } from "../../decks/testing/figures";
  import { uiOf } from "../../games";
  import { fetchSets } from "../../lib/api";
  import Glyph from "../../lib/Glyph.svelte";
  import Panel from "../../lib/Panel.svelte";
  import { go } from "../../lib/route.svelte";
  import { Task } from "../../lib/task.svelte";
  import type { FoundDeck, LabStudy } from "../../protocol";
  import { keepApart } from "../form/sheets.svelte";
  import { fetchFoundDecks, studiedSheetUrl } from "../requests";

  const HEADINGS: Record<string, string> = {
    decks: "The strongest decks",
    test: "The deck",
    suggest: "The deck, with each swap that helps",
  };

  let { study }: { study: LabStudy } = $props();
  const { game, plan } = $derived(study);
  const task = new Task();

  function detail({ wins, gain, is_checked }: FoundDeck): string {
    if (isMeasured(gain)) return `${points(gain.value)} points (${pointsRange(gain)})`;
    if (!isMeasured(wins)) return "Not enough games";
    return `Wins ${share(wins.value)} (${shares(wins)})${is_checked ? "" : ", unchecked"}`;
  }

  /** If the player has no set with the study's cards, its sheet is kept as one. */
  async function cardSet(): Promise<string | null> {
    if (study.cards.is_built_in) return null;
    const { card_set: kept } = await fetchFoundDecks(study.id);
    if (kept) return kept;
    const response = await fetch(studiedSheetUrl(study.id, "cards"));
    if (!response.ok) throw new Error((await response.json()).message);
    const [fileName, data] = [`${study.cards.name}.xlsx`, await response.arrayBuffer()];
    return (await keepApart({ game, fileName, data, use: "whole" }, await fetchSets())).id;
  }

  /** It joins the player's decks, unless they have it already. */
  const open = ({ name, cards, gain }: FoundDeck) =>
    task.run(async () => {
      const [card_set, mine] = await Promise.all([cardSet(), myDecks(game)]);
      const same = mine.find((deck) => deck.card_set === card_set && spelt(deck.cards) === spelt(cards));
      if (same) return go(deckPage(game, same.id));
      const named = [...(gain && "deck" in plan ? `${plan.deck}, changed` : name)];
      begin({ game, card_set, name: named.slice(0, MAX_NAME_LENGTH).join(""), cards }, true);
    });
</script>

{#await fetchFoundDecks(study.id) then { decks, catalogue }}
  {#if catalogue}
    <Panel heading={HEADINGS[plan.tool]} aria-label={HEADINGS[plan.tool]}>
      <ul>
        {#each decks as deck (deck)}
          <li>
            <DeckCover {deck} detail={detail(deck)} {catalogue} ui={uiOf(game).decks!} />
            <button
              class="button"
              aria-label="Save and open: {deck.name}"
              disabled={task.isBusy}
              onclick={() => open(deck)}
            >
              <Glyph name="cards" />Save and open
            </button>
          </li>
        {/each}
      </ul>
      {#if task.problem}<p class="problem" role="alert">{task.problem}</p>{/if}
    </Panel>
  {/if}
{:catch error}
  <p class="problem" role="alert">{error.message}</p>
{/await}

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 14rem), 1fr));
    gap: 1.1rem;
  }
  li {
    display: grid;
    grid-template-rows: 1fr auto;
    gap: 0.5rem;
  }
</style>
