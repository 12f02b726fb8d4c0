<!-- What a study found: the cards that it flags, what to do next, and its report. -->
<script lang="ts">
  import { fetchSets } from "../../lib/api";
  import Glyph from "../../lib/Glyph.svelte";
  import Panel from "../../lib/Panel.svelte";
  import { go } from "../../lib/route.svelte";
  import { Task } from "../../lib/task.svelte";
  import { plural } from "../../lib/words";
  import type { LabStudy } from "../../protocol";
  import { setPage } from "../../shell/cardSets";
  import FoundDecks from "./FoundDecks.svelte";
  import StudyCards from "./StudyCards.svelte";
  import ReportFrame from "./ReportFrame.svelte";
  import { fileUrl, studiedSheetUrl } from "../requests";
  import { keepApart } from "../form/sheets.svelte";
  import { formPage, tabOf } from "../words";

  const FILES = [
    ["html", "HTML"],
    ["csv", "CSV"],
    ["json", "JSON"],
  ] as const;

  let { study, isHost }: { study: LabStudy; isHost: boolean } = $props();
  const task = new Task();

  const { tool } = $derived(study.plan);
  const flagged = $derived((study.outcome?.too_strong.length ?? 0) + (study.outcome?.too_weak.length ?? 0));
  const latest = $derived(tool === "compare" ? "other" : "cards");

  const keepTuned = () =>
    task.run(async () => {
      const response = await fetch(fileUrl(study.id, "xlsx"));
      if (!response.ok) throw new Error((await response.json()).message);
      const [fileName, data] = [`${study.cards.name}, tuned.xlsx`, await response.arrayBuffer()];
      const set = await keepApart({ game: study.game, fileName, data }, await fetchSets());
      go(setPage(study.game, set.id));
    });
</script>

{#snippet compareLink()}
  <a class={["button", { primary: flagged }]} href={formPage(study, "compare", latest)}>
    <Glyph name="scales" />Compare with a mended sheet
  </a>
{/snippet}

{#if flagged}
  <Panel aria-labelledby="flagged">
    <div class="flagged">
      <div class="stack">
        <div>
          <h2 id="flagged">
            {plural(flagged, "card")} to mend{tool === "compare" ? " on the new side" : ""}
          </h2>
          <p>
            Change {flagged === 1 ? "it" : "them"} in your sheet, then see what that does. The figures are in the
            findings below.
          </p>
        </div>
        <div class="buttons">
          {#if isHost}{@render compareLink()}{/if}
          <a class="button" href={studiedSheetUrl(study.id, study.other ? "other" : "cards")} download>
            <Glyph name="download" />The sheet
          </a>
        </div>
      </div>
      <StudyCards {study} />
    </div>
  </Panel>
{/if}
{#if tabOf(tool) === "decks"}<FoundDecks {study} />{/if}
<div class="actions">
  <div class="buttons">
    {#if study.downloads.includes("xlsx")}
      <a class="button primary" href={fileUrl(study.id, "xlsx")} download>
        <Glyph name="download" />Download the tuned sheet
      </a>
      <button class="button" onclick={keepTuned}><Glyph name="cards" />Keep it as a card set</button>
    {:else if isHost && (tool === "report" || tool === "compare")}
      {#if !flagged}{@render compareLink()}{/if}
      <a class="button" href={formPage(study, "print", latest)}>
        <Glyph name="printer" />Print {study.other ? "the new" : "this"} sheet
      </a>
    {/if}
  </div>
  <div class="buttons">
    {#each FILES as [ending, label] (ending)}
      <a class="button" href={fileUrl(study.id, ending)} download aria-label="Download as {label}">
        <Glyph name="download" />{label}
      </a>
    {/each}
  </div>
</div>
{#if task.problem}<p class="problem" role="alert">{task.problem}</p>{/if}
<ReportFrame id={study.id} />

<style>
  .flagged {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 1.2rem 2rem;
  }
  .flagged > .stack {
    flex: 1 1 26rem;
  }
  h2 {
    margin-bottom: 0.3rem;
    color: var(--alarm);
    font-size: 1.6rem;
  }
  .actions {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    gap: 0.5rem 1rem;
  }
  .actions > :global(div:not(:has(.button))) {
    display: none;
  }
  .button {
    padding: 0 0.8rem;
  }
  @media (max-width: 34rem) {
    .actions > div {
      flex: 1 1 100%;
    }
  }
</style>
