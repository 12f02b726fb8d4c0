<script lang="ts">
  import { followLink, route } from "./lib/route.svelte";
  import { hasPrivateLink } from "./online/seatToken";
  import Home from "./pages/Home.svelte";
  import NewGame from "./pages/NewGame.svelte";
  import RealTable from "./pages/RealTable.svelte";
  import Rules from "./pages/Rules.svelte";
  import Replay from "./replay/Replay.svelte";
  import CardSets from "./sets/CardSets.svelte";
  import NotFound from "./shell/NotFound.svelte";
  import TablePage from "./table/TablePage.svelte";

  const [, page, name, id] = $derived(route.path.split("/"));
  /** A private link that is opened at its own table changes only the end of the address. */
  let links = $state(0);
</script>

<svelte:window
  onpopstate={() => (route.path = location.pathname)}
  onhashchange={() => hasPrivateLink() && links++}
  onclick={followLink}
/>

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
    {#await import("./decks/Decks.svelte") then { default: Decks }}
      <Decks game={name} {...page === "deck" ? { deckId: id } : { setId: id }} />
    {:catch}
      <NotFound message="The deck builder could not be loaded. Reload the page to try again." />
    {/await}
  {:else if page === "lab" || (page === "study" && name)}
    {#await import("./lab/Lab.svelte") then { default: Lab }}
      <Lab {...page === "study" ? { studyId: name } : { game: name, setId: id }} />
    {:catch}
      <NotFound message="The lab could not be loaded. Reload the page to try again." />
    {/await}
  {:else if page === "learn" && name}
    {#await import("./learn/Learn.svelte") then { default: Learn }}
      <Learn game={name} />
    {:catch}
      <NotFound message="The tutorial could not be loaded. Reload the page to try again." />
    {/await}
  {:else if page === "score" || page === "costs"}
    <RealTable {page} game={name} setId={id} />
  {:else if page === "daily" || page === "history"}
    {#await page === "daily" ? import("./daily/Daily.svelte") : import("./history/History.svelte") then { default: LoadedPage }}
      <LoadedPage />
    {:catch}
      <NotFound message="This page could not be loaded. Reload it to try again." />
    {/await}
  {:else if page === "rules"}
    <Rules game={name} />
  {:else if page === "table" && name}
    {#key links}<TablePage id={name} />{/key}
  {:else}
    <NotFound />
  {/if}
{/key}
