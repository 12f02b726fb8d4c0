<!-- The lab's two pages: the desk at /lab, and one study at /study/ID. -->
<script lang="ts">
  import { fetchLobby } from "../lib/api";
  import { openGame } from "../shell/known";
  import NotFound from "../shell/NotFound.svelte";
  import Page from "../shell/Page.svelte";
  import Desk from "./Desk.svelte";
  import { Form } from "./form.svelte";
  import "./lab.css";
  import { fetchDesk, fetchStudy, hasKeyLink } from "./requests";
  import { Sheets, sourceOfSet } from "./sheets.svelte";
  import StudyPage from "./StudyPage.svelte";
  import { TOOLS, type Tool } from "./words";

  let { game, setId, studyId }: { game?: string; setId?: string; studyId?: string } = $props();

  async function openDesk() {
    const query = new URLSearchParams(location.search);
    const name = game || (await fetchLobby()).games[0].name;
    const [{ lobby, about, sets }, desk] = await Promise.all([openGame(name, setId), fetchDesk()]);
    const earlier = desk.studies.find((study) => study.id === query.get("from") && study.game === name);
    const form = new Form(about);
    const [tool, side] = [query.get("tool") ?? "", query.get("side")];
    if (Object.hasOwn(TOOLS, tool)) form.tool = tool as Tool;
    if (setId) form.cards = sourceOfSet(setId);
    if (earlier) form.fillFrom(earlier, side === "other" || side === "cards" ? side : null);
    return { games: lobby.games, desk, form, sheets: new Sheets(name, lobby.most_file_bytes, sets, earlier) };
  }
</script>

<svelte:window onhashchange={() => hasKeyLink() && location.reload()} />

{#if studyId}
  {#await Promise.all([fetchLobby(), fetchStudy(studyId)]) then [{ games }, view]}
    <StudyPage about={games.find((about) => about.name === view.study.game)!} first={view} />
  {:catch error}
    <NotFound message={error.message} />
  {/await}
{:else}
  {#await openDesk() then { games, desk, form, sheets }}
    <Page title="The lab"><Desk {games} first={desk} {form} {sheets} /></Page>
  {:catch error}
    <NotFound message={error.message} />
  {/await}
{/if}
