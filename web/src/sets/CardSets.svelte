<script lang="ts">
  import { openGame } from "../shell/cardSets";
  import NotFound from "../shell/NotFound.svelte";
  import Page from "../shell/Page.svelte";
  import SetManager from "./SetManager.svelte";

  let { game, setId }: { game: string; setId?: string } = $props();
</script>

{#await openGame(game, setId) then { lobby, about, sets }}
  <Page title="Card sets"><SetManager {about} {sets} {setId} mostBytes={lobby.most_file_bytes} /></Page>
{:catch error}
  <NotFound message={error.message} />
{/await}
