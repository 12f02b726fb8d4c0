<script lang="ts">
  import { uiOf } from "../games";
  import LearnLink from "../learn/LearnLink.svelte";
  import RulesText from "../lib/RulesText.svelte";
  import { openGame } from "../shell/cardSets";
  import NotFound from "../shell/NotFound.svelte";
  import Page from "../shell/Page.svelte";

  let { game }: { game: string } = $props();
</script>

{#await openGame(game) then { about, lobby }}
  <Page title="Rules">
    <div>
      <LearnLink {game} tutorials={lobby.tutorials} />
      <RulesText load={uiOf(about.name).rules} />
      <a class="button primary" href="/new/{game}">Start a game</a>
    </div>
  </Page>
{:catch error}
  <NotFound message={error.message} />
{/await}

<style>
  div {
    max-width: 46rem;
    margin: auto;
  }
</style>
