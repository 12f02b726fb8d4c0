<!-- One of a game's pages for owners of its box, loaded on demand. -->
<script lang="ts">
  import { uiOf } from "../games";
  import { openGame } from "../shell/cardSets";
  import NotFound from "../shell/NotFound.svelte";
  import Page from "../shell/Page.svelte";

  const TITLES = { score: "Score pad", costs: "Printed costs" };

  let { page, game, setId }: { page: keyof typeof TITLES; game: string; setId?: string } = $props();

  async function load() {
    const pages = uiOf(game).realTable;
    if (!pages) throw new Error("There is no page at this address.");
    return pages[page]().catch(() => {
      throw new Error("This page could not be loaded. Reload it to try again.");
    });
  }
</script>

{#await Promise.all([load(), openGame(game, setId)]) then [{ default: Content }, { about, sets }]}
  <Page title={TITLES[page]}><Content {about} {sets} {setId} /></Page>
{:catch error}
  <NotFound message={error.message} />
{/await}
