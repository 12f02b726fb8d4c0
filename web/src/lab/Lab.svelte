<!-- The lab's two pages: its home at /lab, and one study at /study/ID. -->
<script lang="ts">
  import { myDecks } from "../decks/saved";
  import { fetchLobby } from "../lib/api";
  import { openGame } from "../shell/cardSets";
  import NotFound from "../shell/NotFound.svelte";
  import Page from "../shell/Page.svelte";
  import LabHome from "./LabHome.svelte";
  import { Form } from "./form/form.svelte";
  import "./lab.css";
  import { fetchOverview, fetchStudy, hasKeyLink } from "./requests";
  import { Sheets, sourceOfSet } from "./form/sheets.svelte";
  import StudyPage from "./study/StudyPage.svelte";
  import { tabOf, TOOLS, type Tool } from "./words";

  let { game, setId, studyId }: { game?: string; setId?: string; studyId?: string } = $props();

  async function openLabHome() {
    const query = new URLSearchParams(location.search);
    const name = game || (await fetchLobby()).games[0].name;
    const [{ lobby, about, sets }, overview] = await Promise.all([openGame(name, setId), fetchOverview()]);
    const from = overview.studies.find((study) => study.id === query.get("from") && study.game === name);
    // The list leaves out a study's decks.
    const earlier = from && (await fetchStudy(from.id)).study;
    const form = new Form(about, about.has_decks ? await myDecks(name) : [], overview.search_games[name]);
    const [tool, side] = [query.get("tool") ?? "", query.get("side")];
    if (Object.hasOwn(TOOLS, tool)) form.tool = tool as Tool;
    if (!about.has_decks && tabOf(form.tool) === "decks") form.tool = "decks";
    form.decks.choose(query.get("deck") ?? "");
    if (setId) form.cards = sourceOfSet(setId);
    if (earlier) form.fillFrom(earlier, side === "other" || side === "cards" ? side : null);
    return {
      games: lobby.games,
      overview,
      form,
      sheets: new Sheets(name, lobby.most_file_bytes, sets, earlier),
    };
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
  {#await openLabHome() then { games, overview, form, sheets }}
    <Page title="The lab"><LabHome {games} first={overview} {form} {sheets} /></Page>
  {:catch error}
    <NotFound message={error.message} />
  {/await}
{/if}
