<script lang="ts">
  import { artUrl } from "../lib/api";
  import Glyph from "../lib/Glyph.svelte";
  import { when } from "../lib/words";
  import type { About, LabOverview } from "../protocol";
  import StudyStatus from "./StudyStatus.svelte";
  import { isUnderWay, studyPage, subjectOf, TOOLS, toolWords } from "./words";

  const AT_FIRST = 6;

  let { games, overview }: { games: About[]; overview: LabOverview } = $props();
  let showsAll = $state(false);
  const shown = $derived(
    overview.studies.filter((study, index) => showsAll || index < AT_FIRST || isUnderWay(study)),
  );
</script>

<section aria-labelledby="studies">
  <h2 id="studies">Studies</h2>
  {#if shown.length}
    <ul>
      {#each shown as study (study.id)}
        {const about = $derived(games.find(({ name }) => name === study.game))}
        <li>
          <a class="choice" href={studyPage(study.id)}>
            <span class="top">
              <Glyph name={TOOLS[study.plan.tool].glyph} />
              <span class="tool">{toolWords(study.plan.tool, about).noun}</span>
              <StudyStatus {study} />
            </span>
            <b><bdi>{subjectOf(study)}</bdi></b>
            <small>{about?.title} · {when(study.created)}</small>
          </a>
        </li>
      {/each}
    </ul>
    {#if shown.length < overview.studies.length}
      <button class="button" onclick={() => (showsAll = true)}>Show all {overview.studies.length}</button>
    {/if}
  {:else}
    <div class="none">
      <img src={artUrl("specialist", "Botanist")} alt="" width="112" height="112" />
      <p class="help">None yet. Each study is kept here, with its own copy of your sheet.</p>
    </div>
  {/if}
  {#if overview.unreadable}
    <p class="help">
      Not listed: {overview.unreadable} in the data folder that this version of Potager can’t read.
    </p>
  {/if}
</section>

<style>
  section,
  ul {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.5rem;
  }
  h2 {
    padding: 0.2rem;
    font-size: 1.3rem;
  }
  a {
    display: grid;
    gap: 0.1rem;
    padding: 0.55rem 0.8rem;
    overflow-wrap: anywhere;
  }
  .top {
    display: flex;
    align-items: center;
    gap: 0.35rem;
  }
  .tool {
    flex: 1;
    font-size: 0.88rem;
  }
  small {
    color: var(--ink-soft);
  }
  .none {
    display: grid;
    justify-items: center;
    gap: 0.6rem;
    padding: 1.4rem;
    border: 2px dashed var(--rule);
    border-radius: 1rem;
    text-align: center;
  }
</style>
