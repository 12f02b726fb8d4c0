<script lang="ts">
  import { uiOf } from "../games";
  import LearnLink from "../learn/LearnLink.svelte";
  import RulesText from "../lib/RulesText.svelte";
  import NotFound from "./NotFound.svelte";
  import Page from "./Page.svelte";
  import { openGame } from "./sets/known";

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
