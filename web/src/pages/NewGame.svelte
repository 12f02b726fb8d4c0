<script lang="ts">
  import NewGameForm from "./NewGameForm.svelte";
  import NotFound from "./NotFound.svelte";
  import Page from "./Page.svelte";
  import { openGame } from "./sets/known";

  let { game, setId }: { game: string; setId?: string } = $props();
</script>

{#await openGame(game, setId) then { lobby, about, sets }}
  <Page title="New game"><NewGameForm {about} {lobby} {sets} {setId} /></Page>
{:catch error}
  <NotFound message={error.message} />
{/await}
