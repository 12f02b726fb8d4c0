<!-- A garden at a time, and the result: beside it on a wide screen, and after it on a phone. -->
<script lang="ts">
  import { tick, untrack } from "svelte";
  import { fetchGallery } from "../../../lib/api";
  import Avatar from "../../../lib/Avatar.svelte";
  import { once } from "../../../lib/clicks";
  import Glyph from "../../../lib/Glyph.svelte";
  import type { About, GalleryRow, SetSummary } from "../../../protocol";
  import { costsPage, offeredSet } from "../../../shell/cardSets";
  import { Box } from "./box";
  import GardenForm from "./GardenForm.svelte";
  import { MAX_GARDENS } from "./pad";
  import PadOptions from "./PadOptions.svelte";
  import { Scoring } from "./scoring.svelte";
  import PadScores from "./PadScores.svelte";

  type Props = { about: About; sets: SetSummary[]; builtIn: GalleryRow[] };
  let { about, sets, builtIn }: Props = $props();

  const scoring = untrack(() => new Scoring(about));
  const { pad, seat, result } = $derived(scoring);
  const cardSet = $derived(
    pad.cardSet === null
      ? null
      : ((sets.find((set) => set.id === pad.cardSet) ?? offeredSet(about.name, sets))?.id ?? null),
  );
  let own: { id: string; cards: GalleryRow[] } | null = $state.raw(null);
  let showsResult = $state(false);
  let root: HTMLElement;

  const isLoaded = $derived.by(() => cardSet === null || own?.id === cardSet);
  const box = $derived.by(() => new Box(builtIn, cardSet && own?.id === cardSet ? own.cards : builtIn));

  /** What can be entered depends on the set, so its cards come before the count. */
  function count() {
    const id = cardSet;
    if (isLoaded) return void scoring.count(id, box);
    fetchGallery(about.name, id!).then(
      ({ cards }) => id === cardSet && (own = { id: id!, cards }),
      (error: Error) => id === cardSet && scoring.fail(error),
    );
  }
  $effect(count);

  async function turnTo(garden: number | "result") {
    showsResult = garden === "result";
    if (garden !== "result") scoring.seat = garden;
    await tick();
    if (root.getBoundingClientRect().top < 0) root.scrollIntoView();
    root.querySelector<HTMLElement>(showsResult ? ".result h2" : ".garden")!.focus({ preventScroll: true });
  }
</script>

<svelte:window ononline={count} />

<div class={["pad", { showsResult }]} bind:this={root}>
  <nav aria-label="Gardens" class={["sticky-tools", { crowded: pad.gardens.length > 3 }]}>
    {#each scoring.names as name, each (each)}
      {const total = $derived(result?.sheet.totals[each])}
      <button class="choice" aria-current={each === seat && !showsResult} onclick={() => turnTo(each)}>
        <Avatar {name} seat={each} /><span class="ellipsis name">{name}</span><b>{total ?? "–"}</b>
        <span class="visually-hidden">points</span>
      </button>
    {/each}
    {#if pad.gardens.length < MAX_GARDENS && !pad.solo}
      <button
        class="add"
        aria-label="Add a player"
        onclick={() => (scoring.addGarden(), turnTo(scoring.seat))}
      >
        <Glyph name="plus" />
      </button>
    {/if}
  </nav>
  <div class="garden" role="group" aria-label="The garden of {scoring.names[seat]}" tabindex="-1">
    <GardenForm {scoring} {box} />
    {#if pad.gardens.length > 2}
      <button class="link remove" onclick={() => (scoring.removeGarden(), turnTo(scoring.seat))}>
        Remove this player
      </button>
    {/if}
  </div>
  <div class="side">
    <div class="result"><PadScores {scoring} /></div>
    <PadOptions {scoring} {sets} {cardSet} />
    <p class="help">
      To play here with your box’s costs, <a href={costsPage(about.name)}>type them in once</a>.
    </p>
  </div>
  <footer>
    {#if scoring.problem}
      <p class="problem" role="alert">
        {scoring.problem} Nothing is lost.
        <button class="link inline" onclick={count}>Count again</button>
      </p>
    {:else if !scoring.isStored}
      <p class="problem" role="alert">This browser is keeping nothing, so a reload would clear the pad.</p>
    {/if}
    <button class="button" aria-disabled={!scoring.canUndo} onclick={() => scoring.undo()}>
      <Glyph name="undo" />Undo
    </button>
    {#if showsResult}
      <button class="button next" onclick={once(() => (scoring.clear(), turnTo(0)))}>
        Clear for a new game
      </button>
    {:else if seat + 1 < pad.gardens.length}
      <button class="button primary next" onclick={() => turnTo(seat + 1)}>
        Next garden<Glyph name="forward" />
      </button>
    {:else}
      <button class="button primary next" onclick={() => turnTo("result")}>See the result</button>
    {/if}
  </footer>
  <p class="visually-hidden" role="status">
    {#if result}{result.names[seat]}: {result.sheet.totals[seat]} points{/if}
  </p>
</div>

<style>
  .pad {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: start;
    gap: 0.4rem 2rem;
  }
  nav {
    gap: 0.3rem;
    flex-wrap: nowrap;
  }
  nav button {
    --avatar: 1.8rem;
    position: relative;
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0 0.35rem;
    min-width: 0;
    padding: 0.25rem 0.15rem 0.1rem;
  }
  nav b {
    font-size: 1.3rem;
    font-weight: 900;
    line-height: 1;
  }
  .name {
    order: 1;
    width: 100%;
    font-size: 0.8rem;
    font-weight: 700;
  }
  nav.crowded button {
    --avatar: 1.3rem;
    gap: 0 0.15rem;
  }
  .crowded .name {
    font-size: min(0.8rem, 2.9vw);
  }
  .crowded b {
    font-size: 1rem;
  }
  nav .add {
    flex: 0 0 2.75rem;
    padding: 0;
    border: 1.5px dashed var(--ink-soft);
    border-radius: 0.7rem;
  }
  .remove {
    color: var(--alarm);
  }
  footer {
    position: sticky;
    bottom: 0;
    z-index: 2;
    display: flex;
    flex-wrap: wrap;
    gap: 0.5rem;
    margin: 0 -0.5rem;
    padding: 0.9rem 0.5rem 0.6rem;
    background: linear-gradient(transparent, var(--paper) 0.7rem);
  }
  footer p {
    width: 100%;
  }
  .next {
    flex: 1;
  }
  /* So that the keyboard's focus is never under a bar. */
  .garden :global(*) {
    scroll-margin: 5rem 0;
  }
  @media (max-width: 52rem) {
    .showsResult .garden,
    .pad:not(.showsResult) .result {
      display: none;
    }
  }
  @media (min-width: 52.01rem) {
    .pad {
      grid-template-columns: repeat(2, minmax(0, 1fr));
    }
    .side {
      position: sticky;
      top: 0;
      grid-area: 1 / 2 / 4;
      padding-top: 0.5rem;
    }
  }
</style>
