<script lang="ts">
  import { GAME_UIS } from "../games";
  import RulesText from "../lib/RulesText.svelte";
  import NotFound from "./NotFound.svelte";
  import Page from "./Page.svelte";

  let { game }: { game: string } = $props();
  const ui = $derived(GAME_UIS[game]);
</script>

{#if ui}
  <Page title="Rules">
    <div>
      <RulesText load={ui.rules} />
      <a class="button primary" href="/new/{game}">Start a game</a>
    </div>
  </Page>
{:else}
  <NotFound />
{/if}

<style>
  div {
    max-width: 46rem;
    margin: auto;
  }
</style>
