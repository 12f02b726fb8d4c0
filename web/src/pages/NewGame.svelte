<script lang="ts">
  import { fetchLobby } from "../lib/api";
  import NewGameForm from "./NewGameForm.svelte";
  import NotFound from "./NotFound.svelte";
  import Page from "./Page.svelte";

  let { game }: { game: string } = $props();
</script>

{#await fetchLobby() then lobby}
  {const about = $derived(lobby.games.find((each) => each.name === game))}
  {#if about}
    <Page title="New game"><NewGameForm {about} bots={lobby.bots} /></Page>
  {:else}
    <NotFound />
  {/if}
{:catch error}
  <NotFound message={error.message} />
{/await}
