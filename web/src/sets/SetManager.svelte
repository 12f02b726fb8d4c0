<!-- A game's sets, a place to upload one, and below them the set or the sheet in hand. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { go } from "../lib/route.svelte";
  import { when } from "../lib/words";
  import type { About, SetSummary } from "../protocol";
  import { setPage } from "../shell/cardSets";
  import { SheetUpload } from "./sheetUpload.svelte";
  import DropZone from "./DropZone.svelte";
  import ShownSet from "./ShownSet.svelte";
  import UploadedSheet from "./UploadedSheet.svelte";

  type Props = { about: About; sets: SetSummary[]; setId?: string; mostBytes: number };
  let { about, sets, setId, mostBytes }: Props = $props();

  const draft = untrack(() => new SheetUpload(about.name, mostBytes));
  let dropZone: DropZone;

  function changed(set: SetSummary) {
    if (set.id !== setId) return go(setPage(about.name, set.id));
    sets = sets.map((each) => (each.id === set.id ? set : each));
  }

  function kept(set: SetSummary) {
    changed(set);
    draft.clear();
  }
</script>

{#snippet entry(id: string | undefined, name: string, detail: string)}
  <li>
    <a
      class="choice"
      href={setPage(about.name, id)}
      aria-current={id === (setId || undefined) && !draft.read ? "page" : undefined}
      onclick={() => draft.clear()}
    >
      <b><bdi>{name}</bdi></b>
      <small>{detail}</small>
    </a>
  </li>
{/snippet}

<h1 class="title">Card sets for {about.title}</h1>
<div class="top">
  <nav aria-label="Card sets">
    <ul>
      {@render entry(undefined, "Built-in set", "Our stand-in")}
      {#each sets as set (set.id)}{@render entry(
          set.id,
          set.name,
          set.blurb
            ? "Our expansion"
            : `${set.owner === "other" ? "Shared with you · " : ""}${when(set.updated)}`,
        )}{/each}
    </ul>
    {#if sets.every((set) => set.blurb)}<p class="help">Sets that you keep are listed here.</p>{/if}
  </nav>
  <DropZone bind:this={dropZone} game={about.name} busy={draft.busy} onfiles={(files) => draft.take(files)} />
</div>
{#if draft.problem}<p class="problem" role="alert">{draft.problem}</p>{/if}

{#if draft.read}
  {#key draft.read.sheet.fileName}
    <UploadedSheet {draft} {sets} {setId} onkept={kept} onagain={() => dropZone.pick()} />
  {/key}
{:else}
  <ShownSet {about} set={sets.find((set) => set.id === setId)} onchange={changed} />
{/if}

<style>
  h1 {
    margin-bottom: 1.2rem;
  }
  .top {
    display: grid;
    grid-template-columns: minmax(0, 2fr) minmax(0, 3fr);
    gap: 0.8rem 1rem;
    margin-bottom: 1rem;
  }
  ul {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.3rem;
    max-height: 11rem;
    overflow-y: auto;
  }
  a {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.8rem;
    min-height: 2.75rem;
    padding: 0.2rem 0.8rem;
    outline-offset: -3px;
    overflow-wrap: anywhere;
  }
  small {
    flex: none;
  }
  .help {
    margin: 0.5rem 0.8rem 0;
  }
  .problem {
    margin-bottom: 1rem;
  }
  @media (max-width: 47rem) {
    .top {
      grid-template-columns: minmax(0, 1fr);
    }
  }
</style>
