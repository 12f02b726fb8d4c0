<!-- A PDF that is ready, and what to know before cutting it up. -->
<script lang="ts">
  import Glyph from "../../lib/Glyph.svelte";
  import { plural } from "../../lib/words";
  import type { LabStudy, PrintOutcome, PrintPlan } from "../../protocol";
  import StudyCards from "./StudyCards.svelte";
  import { fileUrl } from "../requests";

  let { study, printed }: { study: LabStudy; printed: PrintOutcome } = $props();
  const plan = $derived(study.plan as PrintPlan);
</script>

<section class="panel ready" aria-labelledby="ready">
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
</section>
{#if printed.warnings.length || printed.notes.length}
  <section class="panel" aria-labelledby="notes">
    <h2 id="notes">Before you play</h2>
    <ul>
      {#each printed.warnings as { text }, index (index)}<li><b>Check:</b> {text}</li>{/each}
      {#each printed.notes as note, index (index)}<li>{note}</li>{/each}
    </ul>
  </section>
{/if}
{#if study.downloads.includes("zip")}
  <section class="panel" aria-labelledby="tabletop">
    <h2 id="tabletop">Tabletop Simulator</h2>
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
  </section>
{/if}

<style>
  section {
    padding: clamp(1rem, 2.5vw, 1.5rem);
    overflow-wrap: anywhere;
  }
  .ready {
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 19rem), 1fr));
    align-items: center;
    gap: 1.2rem;
  }
  h2 {
    font-size: 1.25rem;
  }
  .ready h2 {
    margin-bottom: 0.3rem;
    color: var(--accent);
    font-size: 1.6rem;
  }
  ul {
    margin: 0;
    padding-left: 1.2rem;
  }
</style>
