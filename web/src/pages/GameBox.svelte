<!-- A game on the home page. -->
<script lang="ts">
  import { fetchCatalogue } from "../decks/requests";
  import { uiOf } from "../games";
  import LearnLink from "../learn/LearnLink.svelte";
  import { createTable } from "../lib/api";
  import Glyph from "../lib/Glyph.svelte";
  import { go } from "../lib/route.svelte";
  import { Task } from "../lib/task.svelte";
  import type { About } from "../protocol";
  import CoverCard from "../shell/CoverCard.svelte";
  import GameNotice from "../shell/GameNotice.svelte";
  import { costsPage, fetchUsualSet } from "../shell/cardSets";
  import { usualSeats } from "../shell/seats";

  let { about, bot, tutorials }: { about: About; bot: string; tutorials: string[] } = $props();

  const counts = $derived([...new Set([about.least_players, about.most_players])]);
  const task = new Task();

  /** Different ones each time, so that quick games show the whole set. */
  async function someDecks(count: number, cardSet: string | null): Promise<string[]> {
    const names = (await fetchCatalogue({ game: about.name, cardSet })).decks.map((deck) => deck.name);
    return Array.from({ length: count }, () => names.splice(Math.floor(Math.random() * names.length), 1)[0]);
  }

  const deal = (count: number, withFriends: boolean) =>
    task.run(async () => {
      const seats = usualSeats(count, bot);
      const invited = withFriends ? [...seats.keys()].slice(1) : [];
      const cardSet = await fetchUsualSet(about.name);
      const options = about.has_decks ? { decks: await someDecks(count, cardSet) } : {};
      go(`/table/${await createTable({ game: about.name, seats, invited, options, card_set: cardSet })}`);
    });
</script>

<CoverCard title={about.title}>
  <p>{about.blurb}</p>
  <GameNotice {about} />
  {#if uiOf(about.name).realTable}
    <p class="owners">
      Own the box? Use the <a href="/score/{about.name}">score pad</a>, or
      <a href={costsPage(about.name)}>type its costs</a>.
    </p>
  {/if}
  <p class="players">{counts.join(" to ")} players · people, bots or both</p>
  {#if task.problem}<p class="problem" role="alert">{task.problem}</p>{/if}
  <LearnLink game={about.name} {tutorials} --learn-width="auto" --learn-margin="0.6rem 0 -0.1rem" />
  <div class="actions">
    <!-- Every seat is laid, and the host deals for as many as come. -->
    <button class="button primary" disabled={task.isBusy} onclick={() => deal(about.most_players, true)}>
      <Glyph name="players" />Play with friends
    </button>
    <button
      class="button"
      disabled={task.isBusy}
      onclick={() => deal(Math.max(2, about.least_players), false)}
    >
      Play a bot now
    </button>
    <a class="button" href="/new/{about.name}">Set up a game</a>
  </div>
  {#snippet footer()}<footer>
      <a href="/rules/{about.name}">Rules</a>
      {#if about.has_decks}<a href="/decks/{about.name}">Decks</a>{/if}
      <a href="/cards/{about.name}">Card sets</a>
      <a href="/lab/{about.name}">Lab</a>
    </footer>
  {/snippet}
</CoverCard>

<style>
  .owners a {
    padding: 0.7rem 0;
    font-weight: 800;
    white-space: nowrap;
  }
  .players {
    margin-top: auto;
    color: var(--ink-soft);
    font-size: 0.9rem;
    font-weight: 700;
  }
  .actions {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5rem;
    margin-top: 0.6rem;
  }
  .actions > * {
    flex: 1;
    padding: 0 0.4rem;
  }
  .actions > .primary {
    flex-basis: 100%;
  }
  footer {
    display: flex;
    border-top: 1.5px solid var(--rule);
    background: var(--paper-deep);
  }
  footer a {
    flex: 1 1 auto;
    outline-offset: -4px;
    font-weight: 800;
    line-height: 2.75rem;
    text-align: center;
    text-decoration: none;
  }
  footer a:hover {
    text-decoration: underline;
  }
  footer a + a {
    border-left: 1.5px solid var(--rule);
  }
</style>
