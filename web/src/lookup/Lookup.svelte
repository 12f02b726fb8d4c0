<!-- A search over a game's rules and this table's own cards. Until something is typed, it shows the rules. -->
<script lang="ts">
  import { tick } from "svelte";
  import RulesText from "../lib/RulesText.svelte";
  import { plural } from "../lib/words";
  import type { CardFace } from "../protocol";
  import { getTable } from "../table/context.svelte";
  import { entriesOf, factsOf, marked, PASSAGES, passagesOf, search, wordsOf } from "./search";
  import type { Entry, Passage } from "./search";

  const FIRST_CARDS = 3;
  const PAGE = 20;

  const { model, ui } = getTable();
  const { Face } = ui;
  const faces = entriesOf(model.welcome!.cards, ui.figures);
  let rules: Array<Entry<Passage>> = $state.raw([]);
  // If this fails, the rules' own text says so, and cards can still be found.
  ui.rules().then(
    (page) => (rules = passagesOf(page.default)),
    () => {},
  );

  let query = $state("");
  let whole: HTMLElement;
  const words = $derived(wordsOf(query));
  const isLoose = $derived(words.length > 1 && !search<unknown>([...faces, ...rules], words).length);
  const least = $derived(words.length - +isLoose);
  const cards = $derived(least ? oneOfEach(search(faces, words, least)) : []);
  const passages = $derived(least ? search(rules, words, least) : []);
  let cardsShown = $derived(words.length && passages.length ? FIRST_CARDS : PAGE);
  let passagesShown = $derived(words.length && PAGE);

  /** Cards that play alike are listed once. */
  function oneOfEach(found: CardFace[]): CardFace[] {
    const first = new Map(found.toReversed().map((card) => [card.group, card]));
    return found.filter((card) => first.get(card.group) === card);
  }

  async function readOn({ index }: Passage) {
    query = "";
    await tick();
    whole.querySelector(".found")?.classList.remove("found");
    const passage = whole.querySelectorAll<HTMLElement>(PASSAGES)[index];
    passage.classList.add("found");
    passage.tabIndex = -1;
    passage.focus({ preventScroll: true });
    passage.scrollIntoView({ block: "center" });
  }

  /** On a phone, the keyboard would hide the rules from someone who came to read them. */
  function focusUnlessTouched(input: HTMLElement) {
    if (matchMedia("(hover: hover)").matches) input.focus();
  }
</script>

{#snippet text(said: string)}
  {#each marked(said, words) as run, index (index)}{#if index % 2}<mark>{run}</mark>{:else}{run}{/if}{/each}
{/snippet}

<div class="box" role="search">
  <input
    type="search"
    aria-label="Search the rules and cards"
    placeholder="Search the rules and cards"
    autocapitalize="off"
    autocomplete="off"
    spellcheck="false"
    maxlength="100"
    bind:value={query}
    oninput={(event) => event.currentTarget.closest(".content")?.scrollTo(0, 0)}
    {@attach focusUnlessTouched}
  />
</div>
<p class="help" role="status">
  {#if cards.length || passages.length}
    {plural(cards.length, "card")} and {plural(passages.length, "rule")}{isLoose
      ? ", with all but one word"
      : ""}
  {:else if words.length}No card or rule has {words.length > 1 ? "all those words" : "that word"}.{/if}
</p>

{#if cards.length}
  <h3 class="ruled-heading">Cards</h3>
  <ul aria-label="Cards found">
    {#each cards.slice(0, cardsShown) as card (card.name)}
      <li class="card">
        <span aria-hidden="true"><Face {card} /></span>
        <div>
          <h4>{@render text(card.name)}</h4>
          <p class="help">{@render text(factsOf(card, ui.figures))}</p>
          <p class="ability">{@render text(card.text)}</p>
          {#each card.reminders ?? [] as line (line)}<p class="help">{@render text(line)}</p>{/each}
        </div>
      </li>
    {/each}
  </ul>
  {#if cards.length > cardsShown}
    <button class="button" onclick={() => (cardsShown += PAGE)}>
      More cards ({cards.length - cardsShown})
    </button>
  {/if}
{/if}
{#if passages.length}
  <h3 class="ruled-heading">Rules</h3>
  <ul aria-label="Rules found">
    {#each passages.slice(0, passagesShown) as passage (passage.index)}
      <li>
        <button class="passage" title="Read on from here" onclick={() => readOn(passage)}>
          <b>{@render text(passage.heading)} ›</b>
          {@render text(passage.text)}
        </button>
      </li>
    {/each}
  </ul>
  {#if passages.length > passagesShown}
    <button class="button" onclick={() => (passagesShown += PAGE)}>
      More rules ({passages.length - passagesShown})
    </button>
  {/if}
{/if}
<div class="whole" hidden={words.length > 0} bind:this={whole}><RulesText load={ui.rules} /></div>

<style>
  .box {
    position: sticky;
    top: -0.9rem;
    z-index: 5;
    margin: -0.9rem -1rem 0;
    padding: 0.7rem 1rem 0.5rem;
    background: var(--paper);
  }
  input {
    width: 100%;
    border-color: var(--ink-soft);
    outline-offset: 1px;
  }
  input::placeholder {
    color: var(--ink-soft);
  }
  h3 {
    margin-top: 0.9rem;
  }
  li {
    border-bottom: 1px solid var(--rule);
    font-size: 0.95rem;
    line-height: 1.35;
    overflow-wrap: anywhere;
  }
  .card {
    --w: 60px;
    display: grid;
    grid-template-columns: var(--w) minmax(0, 1fr);
    gap: 0.8rem;
    padding: 0.5rem 0;
  }
  h4 {
    margin: 0;
    font: 700 1.05rem var(--display);
  }
  .ability {
    white-space: pre-line;
  }
  .passage {
    width: 100%;
    padding: 0.5rem 0;
    outline-offset: 0;
    text-align: left;
  }
  .passage b {
    display: block;
    color: var(--accent);
    font-size: 0.85rem;
  }
  .passage:hover b {
    text-decoration: underline;
  }
  .button {
    margin-top: 0.6rem;
  }
  mark {
    border-radius: 0.2em;
    background: var(--sun-pale);
    color: var(--outline);
  }
  .whole {
    margin-top: 0.5rem;
  }
  .whole :global(.found) {
    border-radius: 0.2rem;
    outline: 3px solid var(--sun);
    outline-offset: 3px;
  }
</style>
