<!-- The deck stands beside the other views on a wide screen, and is one of them on a narrow one. -->
<script lang="ts">
  import { onDestroy, untrack } from "svelte";
  import { MediaQuery } from "svelte/reactivity";
  import { uiOf } from "../../games";
  import Reminders from "../../cards/Reminders.svelte";
  import Dialog from "../../lib/Dialog.svelte";
  import Glyph from "../../lib/Glyph.svelte";
  import { plural } from "../../lib/words";
  import type { Catalogue, SetSummary, Study } from "../../protocol";
  import { setBuilder } from "./context";
  import Colors from "../Colors.svelte";
  import Contents from "./Contents.svelte";
  import CostCurve from "../statistics/CostCurve.svelte";
  import type { DeckEditor } from "./editor.svelte";
  import Statistics from "../statistics/Statistics.svelte";
  import Heading from "./Heading.svelte";
  import Pool from "./Pool.svelte";
  import { fetchCatalogue, studyDeck } from "../requests";
  import SampleHand from "./SampleHand.svelte";
  import { sizeOf } from "../saved";
  import Stepper from "./Stepper.svelte";
  import DeckProblems from "../DeckProblems.svelte";
  import { DeckTester, isOpen } from "../testing/tester.svelte";
  import Testing from "../testing/Testing.svelte";

  const TESTING = "#test";
  const VIEWS = [
    { key: "cards", label: "Cards", glyph: "cards" },
    { key: "deck", label: "Deck", glyph: "log" },
    { key: "odds", label: "Odds", glyph: "scores" },
    { key: "hand", label: "Sample hand", glyph: "hand" },
    { key: "test", label: "Test", glyph: "bot" },
  ] as const;

  let props: { editor: DeckEditor; catalogue: Catalogue; sets: SetSummary[] } = $props();
  const { editor, sets } = untrack(() => props);
  const { game } = editor.deck;
  const { Face, decks: ui } = uiOf(game);
  const isWide = new MediaQuery("min-width: 56rem");

  const cardSet = $derived(sets.find(({ id }) => id === editor.deck.card_set)?.id ?? null);
  const box = $derived({ game, cardSet });
  let catalogue = $state.raw(untrack(() => props.catalogue));
  let catalogued = untrack(() => cardSet);
  const offers = $derived(new Map(catalogue.cards.map((offer) => [offer.face.name.toLowerCase(), offer])));

  let study: Study | null = $state.raw(null);
  let problem = $state("");
  let enlarged = $state("");
  let picked = $state<(typeof VIEWS)[number]["key"]>(
    location.hash === TESTING ? "test" : sizeOf(editor.deck.cards) ? "deck" : "cards",
  );
  const view = $derived(isWide.current && picked === "deck" ? "cards" : picked);

  const builder = setBuilder({
    ...ui!,
    Face,
    editor,
    get catalogue() {
      return catalogue;
    },
    offer: (name) => offers.get(name.toLowerCase()),
    enlarge: (name) => (enlarged = name),
  });

  const cards = $derived(editor.deck.cards);
  const size = $derived(sizeOf(cards));
  const resources = $derived(
    Object.entries(cards).reduce((sum, [name, n]) => sum + (builder.offer(name)?.cost === null ? n : 0), 0),
  );
  const isOffline = $derived(editor.status === "failed");

  $effect(() => {
    const asking = new AbortController();
    void isOffline; // Ask again when the server is back.
    Promise.all([
      studyDeck(box, cards, null, asking.signal),
      box.cardSet !== catalogued && fetchCatalogue(box),
    ]).then(
      ([found, other]) => {
        if (asking.signal.aborted) return;
        [study, problem] = [found, ""];
        if (other) [catalogue, catalogued] = [other, box.cardSet];
      },
      (error) => asking.signal.aborted || ([study, problem] = [null, error.message]),
    );
    return () => asking.abort();
  });

  const tester = new DeckTester(() => ({ box, cards }));
  const tested = $derived(tester.about);
  const isTesting = $derived(view === "test");
  const isTestRunning = $derived(Object.values(tester.runs).some(isOpen));
  const refreshTests = () => (isTesting || tester.hasAsked) && tester.refresh();

  $effect(() => {
    void [tested, isTesting];
    untrack(refreshTests);
  });

  function show(key: typeof picked) {
    picked = key;
    // A reload comes back to a test that is under way.
    history.replaceState(null, "", location.pathname + (key === "test" ? TESTING : ""));
    scrollTo(0, 0);
  }

  function undoKey(event: KeyboardEvent) {
    const isTyping = (event.target as Element).closest("input, textarea, dialog");
    if ((event.ctrlKey || event.metaKey) && event.key === "z" && !event.shiftKey && !isTyping) editor.undo();
  }

  onDestroy(() => {
    tester.close();
    void editor.close();
  });
</script>

<svelte:window onkeydown={undoKey} onfocus={refreshTests} />

{#snippet cardCount()}
  {const { errors, warnings } = $derived(study?.verdict ?? { errors: [], warnings: [] })}
  <p class="card-count" role="status">
    <span>
      <b class="size">{size}</b>
      {size < catalogue.least_cards ? `of ${catalogue.least_cards}` : "cards"}
    </span>
    <span><b>{resources}</b> {catalogue.resource}</span>
    <Colors colors={study?.colors ?? []} Pip={builder.Pip} />
    {#if study}
      <span class={["state", { wrong: errors.length }]}>
        <Glyph name={errors.length ? "close" : warnings.length ? "warning" : "tick"} />
        {errors.length ? "Not ready" : warnings.length ? plural(warnings.length, "warning") : "Ready"}
      </span>
    {/if}
  </p>
{/snippet}

<Heading {box} {sets} />
{#if editor.news || problem}<p class="problem" role="alert">{editor.news || problem}</p>{/if}
{#if editor.notice}<p class="help notice" role="status">{editor.notice}</p>{/if}
{#if editor.deck.card_set && !cardSet}
  <p class="problem" role="alert">
    This deck’s card set has been deleted, so it is shown with the built-in set. Choose another under More.
  </p>
{/if}

<div class="columns">
  <div class="views">
    <nav aria-label="Views">
      {#if !isWide.current}{@render cardCount()}{/if}
      {#each VIEWS.filter(({ key }) => key !== "deck" || !isWide.current) as { key, label, glyph } (key)}
        <button
          aria-current={view === key}
          class={{ busy: key === "test" && isTestRunning }}
          onclick={() => show(key)}
        >
          <Glyph name={glyph} />{label}
        </button>
      {/each}
    </nav>
    <div hidden={view !== "cards"}><Pool /></div>
    {#if view === "odds" && study}<Statistics {study} />{/if}
    {#if view === "hand"}<SampleHand />{/if}
    {#if isTesting}<Testing {tester} verdict={study?.verdict} />{/if}
  </div>
  {#if isWide.current || view === "deck"}
    <section class="deck" aria-label="The deck">
      <h2 class="visually-hidden">The deck</h2>
      <div class="summary">
        {#if isWide.current}{@render cardCount()}{/if}
        {#if study}<CostCurve curve={study.curve} --bar="2.2rem" />{/if}
      </div>
      <div class="contents">
        <Contents />
      </div>
      {#if study && size}
        <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
        <div class="verdict" tabindex={isWide.current && study.verdict.errors.length > 2 ? 0 : null}>
          <DeckProblems {...study.verdict} />
        </div>
      {/if}
    </section>
  {/if}
</div>

{#if builder.offer(enlarged)}
  <Dialog title={enlarged} onclose={() => (enlarged = "")}>
    <div class="enlarged">
      <Face card={builder.offer(enlarged)!.face} /><Reminders
        cards={[builder.offer(enlarged)!.face]}
      /><Stepper name={enlarged} />
    </div>
  </Dialog>
{/if}

<style>
  .notice {
    margin-top: 0.6rem;
    font-weight: 700;
  }
  .problem {
    margin-top: 0.6rem;
  }
  .columns {
    padding-bottom: 7rem;
  }
  .card-count {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.2rem 0.7rem;
    font-size: 0.9rem;
    white-space: nowrap;
  }
  .size {
    font: 700 1.4rem/1.1 var(--display);
  }
  .state {
    display: flex;
    align-items: center;
    gap: 0.2rem;
    margin-left: auto;
    color: var(--accent);
    font-weight: 800;
  }
  .wrong {
    color: var(--alarm);
  }
  nav button {
    display: flex;
    align-items: center;
    justify-content: center;
    color: var(--ink-soft);
    font-weight: 800;
    outline-offset: -3px;
  }
  .busy :global(svg) {
    animation: busy 0.7s ease-in-out infinite alternate;
  }
  @keyframes busy {
    to {
      opacity: 0.3;
    }
  }
  .deck {
    display: flex;
    flex-direction: column;
  }
  .enlarged {
    --w: min(19rem, 68vw, 48dvh);
    --stepper-width: 11rem;
    --stepper-height: 3rem;
    display: grid;
    justify-items: center;
    gap: 0.8rem;
  }
  @media (width < 56rem) {
    nav {
      position: fixed;
      inset: auto 0 0;
      z-index: 3;
      display: grid;
      grid-template-columns: repeat(3, 1fr) auto 1fr;
      gap: 0.2rem;
      padding: 0.3rem 0.5rem max(0.3rem, env(safe-area-inset-bottom));
      border-top: 1.5px solid var(--rule);
      background: var(--paper-raised);
      box-shadow: 0 -0.3rem 0.8rem var(--shade-1);
    }
    nav .card-count {
      grid-column: 1 / -1;
      padding: 0 0.5rem;
    }
    nav button {
      flex-direction: column;
      height: 3rem;
      padding: 0 0.3rem;
      border-radius: 0.6rem;
      font-size: 0.8rem;
    }
    nav [aria-current="true"] {
      background: var(--primary);
      color: var(--card);
    }
    .deck {
      gap: 0.4rem;
      margin-top: 0.6rem;
    }
    /* Above the list, a new warning would move a row from under the finger. */
    .verdict {
      position: sticky;
      bottom: 6rem;
      max-height: 25vh;
      overflow-y: auto;
    }
  }
  @media (width >= 56rem) {
    .columns {
      display: grid;
      grid-template-columns: minmax(0, 1fr) 23rem;
      align-items: start;
      gap: 1.2rem;
      margin-top: 0.8rem;
      padding: 0;
    }
    .views {
      padding-bottom: 2rem;
    }
    nav {
      display: flex;
      margin-bottom: 0.2rem;
      border-bottom: 1.5px solid var(--rule);
    }
    nav button {
      gap: 0.4rem;
      height: 2.75rem;
      margin-bottom: -1.5px;
      padding: 0 1.1rem;
      border-bottom: 4px solid transparent;
    }
    nav [aria-current="true"] {
      border-color: var(--accent);
      color: var(--accent);
    }
    .deck {
      position: sticky;
      top: 0.5rem;
      max-height: calc(100dvh - 9rem);
      border: 1.5px solid var(--rule);
      border-radius: 1rem;
      background: var(--paper-raised);
    }
    .summary {
      padding: 0.7rem 0.9rem 0.3rem;
      border-bottom: 3px double var(--rule);
    }
    .contents {
      padding: 0 0.7rem 0.7rem;
      overflow-y: auto;
    }
    .verdict:has(:global(ul)) {
      flex: none;
      max-height: 30vh;
      padding: 0.5rem 0.7rem 0.7rem;
      border-top: 1px solid var(--rule);
      overflow-y: auto;
    }
  }
</style>
