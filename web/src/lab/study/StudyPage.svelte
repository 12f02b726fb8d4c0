<!-- One study, from its place in the queue to its results. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { Refused } from "../../lib/api";
  import ConfirmDialog from "../../lib/ConfirmDialog.svelte";
  import Glyph from "../../lib/Glyph.svelte";
  import { go } from "../../lib/route.svelte";
  import { Task } from "../../lib/task.svelte";
  import { when } from "../../lib/words";
  import ShareButton from "../../online/links/ShareButton.svelte";
  import type { About, StudyView } from "../../protocol";
  import { labPage } from "../../shell/cardSets";
  import NotFound from "../../shell/NotFound.svelte";
  import Page from "../../shell/Page.svelte";
  import PrintResult from "./PrintResult.svelte";
  import Progress from "./Progress.svelte";
  import { deleteStudy, fetchStudy, poll, resumeStudy, stopStudy } from "../requests";
  import Results from "./Results.svelte";
  import { formPage, isUnderWay, subjectOf, optionsSummary, toolWords } from "../words";

  let { about, first }: { about: About; first: StudyView } = $props();
  let view = $state.raw(untrack(() => first));
  const task = new Task();
  let outOfReach = $state(false);
  let gone = $state("");
  let deleting = $state(false);
  /** So that an answer which was on its way can't undo what a button has done since. */
  let changes = 0;

  const { study, is_host: isHost } = $derived(view);
  const { noun } = $derived(toolWords(study.plan.tool, about));
  const isBusy = $derived(isUnderWay(study) && !gone);

  async function refresh() {
    const before = changes;
    try {
      const fresh = await fetchStudy(study.id);
      if (before === changes) view = fresh;
      outOfReach = false;
    } catch (error) {
      if (error instanceof Refused && error.status === 404) gone = error.message;
      outOfReach = true;
    }
  }

  async function change(request: (id: string) => Promise<StudyView>) {
    await task.run(async () => {
      view = await request(study.id);
      changes++;
    });
  }

  $effect(() => {
    if (isBusy) return poll(refresh, 700);
  });
</script>

{#if gone}
  <NotFound message={gone} />
{:else}
  <Page title="{noun}: {subjectOf(study)}">
    <div class="lab">
      <div class="stack">
        <header>
          <p class="trail">
            <a href={labPage(study.game)}><Glyph name="back" />The lab</a>
            <span>{when(study.created)}</span>
          </p>
          <h1 class="title">{noun}: <bdi>{subjectOf(study)}</bdi></h1>
          <ul aria-label="Terms">
            {#each optionsSummary(about, study) as term, index (index)}<li class="chip">{term}</li>{/each}
          </ul>
        </header>
        {#if study.state !== "done"}
          <Progress
            {view}
            {outOfReach}
            onstop={() => change(stopStudy)}
            onresume={() => change(resumeStudy)}
          />
        {/if}
        {#if task.problem}<p class="problem" role="alert">{task.problem}</p>{/if}
        {#if study.printed && study.state === "done"}
          <PrintResult {study} printed={study.printed} />
        {:else if !isBusy && study.state !== "failed" && study.downloads.includes("html")}
          <Results {study} {isHost} />
        {/if}
        {#if isHost && !isBusy}
          <footer class="buttons">
            <ShareButton noun="study" path="/study/{study.id}">
              Whoever has the link can read this study and download its files, the sheets included.
            </ShareButton>
            {#if study.state !== "failed"}
              <a class="button" href={formPage(study, study.plan.tool)}>Change and run again</a>
            {/if}
            <button class="button" onclick={() => (deleting = true)}>Delete</button>
          </footer>
        {/if}
      </div>
    </div>
  </Page>
{/if}

{#if deleting}
  <ConfirmDialog
    title="Delete this study?"
    answer="Delete the study"
    onconfirm={() => deleteStudy(study.id).then(() => go(labPage(study.game)))}
    onclose={() => (deleting = false)}
  >
    <p>Its results and files will be gone for good. Your card sets stay.</p>
  </ConfirmDialog>
{/if}

<style>
  .trail {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 0 1rem;
    margin: -0.6rem 0 0.3rem;
    color: var(--ink-soft);
    font-size: 0.88rem;
  }
  .trail a {
    display: flex;
    align-items: center;
    min-height: 2.25rem;
    margin-left: -0.3rem;
    font-size: 1rem;
    font-weight: 800;
    text-decoration: none;
  }
  h1 {
    overflow-wrap: anywhere;
  }
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 0.3rem;
    margin: 0.6rem 0 0;
  }
  footer {
    justify-content: flex-end;
  }
</style>
