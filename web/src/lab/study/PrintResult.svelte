<!-- A PDF that is ready, and what to know before cutting it up. -->
<script lang="ts">
  import Glyph from "../../lib/Glyph.svelte";
  import Panel from "../../lib/Panel.svelte";
  import { plural } from "../../lib/words";
  import type { LabStudy, PrintOutcome, PrintPlan } from "../../protocol";
  import StudyCards from "./StudyCards.svelte";
  import { fileUrl } from "../requests";

  let { study, printed }: { study: LabStudy; printed: PrintOutcome } = $props();
  const plan = $derived(study.plan as PrintPlan);
</script>

<Panel aria-labelledby="ready">
  <div class="ready">
    <div class="stack">
      <div>
        <h2 id="ready">{plural(printed.cards, "card")} on {plural(printed.pages, "page")}</h2>
        <p>
          Print at actual size, not “fit to page”{plan.backs === "none"
            ? ""
            : `, on both sides, turning on the ${plan.backs} edge`}. Then cut along the lines.
        </p>
      </div>
      <div class="buttons">
        <a class="button primary" href={fileUrl(study.id, "pdf")} download>
          <Glyph name="download" />Download the PDF
        </a>
      </div>
    </div>
    <StudyCards {study} fanned />
  </div>
</Panel>
{#if printed.warnings.length || printed.notes.length}
  <Panel heading="Before you play" aria-label="Before you play">
    <ul class="bullets">
      {#each printed.warnings as { text }, index (index)}<li><b>Check:</b> {text}</li>{/each}
      {#each printed.notes as note, index (index)}<li>{note}</li>{/each}
    </ul>
  </Panel>
{/if}
{#if study.downloads.includes("zip")}
  <Panel heading="Tabletop Simulator" aria-label="Tabletop Simulator">
    <p>
      Unpack the zip file, and put its JSON file in Tabletop Simulator’s <b>Saves/Saved Objects</b> folder.
      {#if plan.pictures_url}Put the pictures at <bdi>{plan.pictures_url}</bdi>.
      {:else}The pictures are fetched from this server, at {study.site}, so keep it running, and keep this
        study.
      {/if}
    </p>
    <div class="buttons">
      <a class="button" href={fileUrl(study.id, "zip")} download>
        <Glyph name="download" />Download the zip file
      </a>
    </div>
  </Panel>
{/if}

<style>
  .ready {
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 19rem), 1fr));
    align-items: center;
    gap: 1.2rem;
    display: grid;
  }
  .ready h2 {
    margin-bottom: 0.3rem;
    font-size: 1.6rem;
  }
  ul,
  bdi {
    overflow-wrap: anywhere;
  }
</style>
