<!-- The frame that every game's board sits in, at a table and in a replay. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { getTable } from "./context.svelte";
  import ByHandCounters from "./board/ByHandCounters.svelte";
  import FlyingCards from "./board/FlyingCards.svelte";
  import Notice from "./controls/Notice.svelte";
  import CardPreview from "./board/CardPreview.svelte";

  type Props = {
    bar: Snippet;
    board: Snippet;
    hand: Snippet;
    controls: Snippet;
    log: Snippet;
    dockLabel: string;
    /** What is shown, while it stands still. */
    revision: number | undefined;
  };
  let { bar, board, hand, controls, log, dockLabel, revision }: Props = $props();

  const { model, ui } = getTable();
</script>

<div class="room" data-revision={revision}>
  {@render bar()}
  <main>
    {@render board()}
    <section class={["dock", { wordy: ui.wordy }]} aria-label={dockLabel}>
      <Notice />
      <ByHandCounters />
      <div class="hand" data-hand>{@render hand()}</div>
      {@render controls()}
    </section>
    <div class="visually-hidden" role="log" aria-label="Announcements">
      {#each model.spoken as { id, text } (id)}<p>{text}</p>{/each}
    </div>
  </main>
  <aside aria-label="What has happened">{@render log()}</aside>
</div>

<FlyingCards />
<CardPreview />

<style>
  .room {
    position: fixed;
    inset: 0;
    display: grid;
    grid-template: "bar bar" auto "main log" minmax(0, 1fr) / minmax(0, 1fr) auto;
  }
  main {
    position: relative;
    display: grid;
    grid-area: main;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    overflow: hidden;
  }
  aside {
    grid-area: log;
    width: var(--aside, clamp(15rem, 19vw, 21rem));
    padding: 0.5rem 0.5rem 0.7rem 0.7rem;
    border-left: 2px solid var(--card-ink);
    background: var(--paper);
  }
  .dock {
    --w: clamp(84px, min(16vh, 8.6vw + 1px), 150px);
    --spotlight: calc(var(--w) * 0.5);
    --words: 1.06rem;
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr) var(--controls, clamp(21rem, 40%, 32rem));
    gap: 0.4rem 1.2rem;
    padding: 0.7rem 1rem max(0.7rem, env(safe-area-inset-bottom));
    border-top: 2px solid var(--card-ink);
    background: var(--paper-deep);
    box-shadow: 0 -4px 14px var(--shade-3);
  }
  .wordy {
    --least: 0.82;
    --controls: 21rem;
  }
  .hand {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: center;
    min-height: calc(var(--w) * 1.4);
  }
  @media (max-width: 71.99rem) {
    aside {
      display: none;
    }
  }
  @media (max-width: 44rem), (orientation: portrait) {
    .dock {
      --w: clamp(56px, min(17.4vw, 8.6vh), 120px);
      --spotlight: 30px;
      --words: 0.9rem;
      grid-template-columns: minmax(0, 1fr);
      gap: 0.3rem;
      padding: 0.6rem 0.6rem max(0.5rem, env(safe-area-inset-bottom));
    }
  }
  @media (max-height: 30rem) {
    .dock {
      --w: 60px;
      --spotlight: 26px;
      --words: 0.9rem;
      padding-block: 0.4rem;
    }
  }
</style>
