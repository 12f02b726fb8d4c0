<script lang="ts">
  import { fetchLobby } from "../lib/api";
  import { myGames } from "../online/myGames";
  import Page from "../shell/Page.svelte";
  import GameHistory from "./GameHistory.svelte";
  import { allResults, isAllStored, repairResults } from "./results";

  async function load() {
    const [lobby] = await Promise.all([fetchLobby(), myGames().catch(() => []), repairResults()]);
    return { ...lobby, results: allResults() };
  }
</script>

<Page title="History">
  <h1 class="title">Your history</h1>
  <p class="lead">The games that you have finished against bots, in this browser.</p>
  {#await load() then { games, levels, results }}
    <div class="stack">
      {#if !isAllStored()}<p class="problem">
          This browser is keeping nothing, so your history won’t last.
        </p>{/if}
      {#each games as about (about.name)}
        <GameHistory
          {about}
          levels={Object.keys(levels)}
          results={results.filter((result) => result.game === about.name)}
        />
      {/each}
      <p class="help">
        A game against several bots counts once, under the strongest. A shared win is a draw, and to resign is
        to lose.
      </p>
    </div>
  {:catch error}
    <p class="problem" role="alert">{error.message}</p>
  {/await}
</Page>
