<script lang="ts">
  import NotFound from "../NotFound.svelte";
  import Page from "../Page.svelte";
  import { openGame } from "./known";
  import Workbench from "./Workbench.svelte";

  let { game, setId }: { game: string; setId?: string } = $props();
</script>

{#await openGame(game, setId) then { lobby, about, sets }}
  <Page title="Card sets"><Workbench {about} {sets} {setId} mostBytes={lobby.most_file_bytes} /></Page>
{:catch error}
  <NotFound message={error.message} />
{/await}
