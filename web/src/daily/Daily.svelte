<script lang="ts">
  import { onDestroy } from "svelte";
  import { fetchLobby } from "../lib/api";
  import { myGames } from "../online/myGames";
  import Page from "../shell/Page.svelte";
  import { daysPlayed, fetchToday, spellDay } from "./days";
  import DealCard from "./DealCard.svelte";
  import { triesOn } from "./dealing";
  import { allResults, isAllStored, repairResults } from "../history/results";
  import Week from "./Week.svelte";

  let shown: Awaited<ReturnType<typeof load>> | null = $state.raw(null);
  let problem = $state("");
  let timer = 0;
  let asked = 0;

  async function load() {
    const [{ games }, today] = await Promise.all([fetchLobby(), fetchToday(), myGames(), repairResults()]);
    const turns = new Date(Date.now() + today.seconds_left * 1000);
    return { games, today, turns, tries: await triesOn(today), played: daysPlayed(allResults()) };
  }

  /** Also when the day turns, and on coming back from a tab in which a deal may have been played. */
  async function refresh() {
    if (document.hidden && shown) return;
    const asking = ++asked;
    const found = await load().catch((error: Error) => error);
    if (asking !== asked) return;
    if (found instanceof Error) return void (problem = found.message);
    [shown, problem] = [found, ""];
    clearTimeout(timer);
    timer = window.setTimeout(refresh, (found.today.seconds_left + 1) * 1000);
  }

  /** To the quarter hour, as time zones are, so that a clock that is a little out does not show. */
  const clockTime = (moment: Date) =>
    new Date(Math.round(moment.getTime() / 900_000) * 900_000).toLocaleTimeString(undefined, {
      timeStyle: "short",
    });

  void refresh();
  onDestroy(() => (asked++, clearTimeout(timer)));
</script>

<svelte:document onvisibilitychange={refresh} />

<Page title="Daily deal">
  <div class="top">
    <div class="words">
      <h1 class="title">
        The daily deal
        {#if shown}<small>
            {spellDay(shown.today.day, { weekday: "long", day: "numeric", month: "long" })}
          </small>{/if}
      </h1>
      <p>
        Everyone gets the same cards and the same rival. Your first try counts, with no hints, and your result
        owns up to any undos.
      </p>
    </div>
    {#if shown}<Week day={shown.today.day} played={shown.played} />{/if}
  </div>
  {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
  {#if shown}
    {const { games, today, tries, turns } = $derived(shown)}
    {#if !isAllStored()}<p class="problem">
        This browser is keeping nothing, so your streak won’t last.
      </p>{/if}
    <div class="deals">
      {#each today.deals as deal, index (deal.game)}
        <DealCard
          about={games.find((about) => about.name === deal.game)!}
          day={today.day}
          {deal}
          first={tries[index]}
        />
      {/each}
    </div>
    <p class="help next">
      New deals come at midnight UTC, which is {clockTime(turns)} for you. Earlier results are in your
      <a href="/history">history</a>.
    </p>
  {/if}
</Page>

<style>
  .top {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.9rem 2rem;
    margin-bottom: 1.2rem;
  }
  .words {
    flex: 9 1 24rem;
  }
  .words p {
    margin-top: 0.4rem;
    color: var(--ink-soft);
  }
  .problem {
    margin-bottom: 1rem;
  }
  .deals {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 19rem), 1fr));
    gap: 1.2rem;
  }
  .next {
    margin-top: 1.4rem;
    text-align: center;
  }
</style>
