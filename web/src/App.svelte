<script lang="ts">
  import { followLink, route } from "./lib/route.svelte";
  import Home from "./pages/Home.svelte";
  import NewGame from "./pages/NewGame.svelte";
  import NotFound from "./pages/NotFound.svelte";
  import Rules from "./pages/Rules.svelte";
  import CardSets from "./pages/sets/CardSets.svelte";
  import Replay from "./replay/Replay.svelte";
  import Table from "./table/Table.svelte";

  const [, page, name, id] = $derived(route.path.split("/"));
</script>

<svelte:window onpopstate={() => (route.path = location.pathname)} onclick={followLink} />

{#key route.path}
  {#if !page}
    <Home />
  {:else if page === "new"}
    <NewGame game={name} setId={id} />
  {:else if page === "cards"}
    <CardSets game={name} setId={id} />
  {:else if page === "replay" && name}
    <Replay id={name} />
  {:else if page === "decks" || (page === "deck" && id)}
    {#await import("./pages/decks/Decks.svelte") then { default: Decks }}
      <Decks game={name} {...page === "deck" ? { deckId: id } : { setId: id }} />
    {:catch}
      <NotFound message="The deck builder could not be loaded. Reload the page to try again." />
    {/await}
  {:else if page === "rules"}
    <Rules game={name} />
  {:else if page === "table" && name}
    <Table id={name} />
  {:else}
    <NotFound />
  {/if}
{/key}
