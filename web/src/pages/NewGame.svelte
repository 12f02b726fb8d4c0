<script lang="ts">
  import { openGame } from "../shell/cardSets";
  import NotFound from "../shell/NotFound.svelte";
  import Page from "../shell/Page.svelte";
  import NewGameForm from "./NewGameForm.svelte";

  let { game, setId }: { game: string; setId?: string } = $props();
</script>

{#await openGame(game, setId) then { lobby, about, sets }}
  <Page title="New game"><NewGameForm {about} {lobby} {sets} {setId} /></Page>
{:catch error}
  <NotFound message={error.message} />
{/await}
