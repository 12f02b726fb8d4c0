<script lang="ts">
  import { tick } from "svelte";
  import { sheetUrl } from "../../../lib/api";
  import Dialog from "../../../lib/Dialog.svelte";
  import Glyph from "../../../lib/Glyph.svelte";
  import { plural } from "../../../lib/words";
  import { costsPage, playPage, setPage } from "../../../shell/cardSets";
  import CostCard from "./CostCard.svelte";
  import CostList from "./CostList.svelte";
  import type { CostEntry } from "./costEntry.svelte";

  let { costEntry }: { costEntry: CostEntry } = $props();

  const { set, done, unsaved, cards } = $derived(costEntry);
  let showsSaved = $state(false);
  let entryArea: HTMLElement;

  async function save() {
    if (unsaved || set) showsSaved = await costEntry.save();
    // The set may be a new one, in place of one that was deleted.
    if (showsSaved) history.replaceState(null, "", costsPage(set!.game, set!.id));
    else await reveal();
  }

  async function reveal() {
    await tick();
    entryArea.scrollIntoView({ block: "nearest" });
    entryArea.focus({ preventScroll: true });
  }
</script>

<div class="columns">
  <div class="stack entry-area" tabindex="-1" bind:this={entryArea}>
    <label class="progress">
      <progress max={cards.length} value={done}></progress><b>{done} of {cards.length}</b>
    </label>
    <CostCard {costEntry} onfinish={save} />
    {#if costEntry.problem}
      <p class="problem" role="alert">{costEntry.problem} What you typed is still here.</p>
    {:else if !costEntry.isStored}
      <p class="problem" role="alert">This browser is keeping nothing, so save before you leave the page.</p>
    {/if}
    <div class="saving">
      <p class="help">
        {#if unsaved}{plural(unsaved, "cost")} kept on this device, and not yet in your set.
        {:else if set}All saved, in <a href={setPage(set.game, set.id)}><bdi>{set.name}</bdi></a>.
        {:else}You can stop at any card. The rest keep our stand-ins.{/if}
      </p>
      <button class="button" disabled={!unsaved} onclick={save}>Save my set</button>
    </div>
  </div>
  <div><CostList {costEntry} onpick={(at) => (costEntry.turnTo(at), reveal())} /></div>
</div>

{#if showsSaved && set}
  <Dialog title="Your set is saved" width="26rem" onclose={() => (showsSaved = false)}>
    <p>
      <b><bdi>{set.name}</bdi></b> has {done === cards.length ? "all" : `${done} of the`}
      {cards.length} printed costs. New games and the score pad now use it in this browser. It is listed under
      <a href={setPage(set.game, set.id)}>Card sets</a>.
    </p>
    {#snippet footer()}
      <a class="button" href={sheetUrl(set.game, set.id, "xlsx")} download>
        <Glyph name="download" />Download the sheet
      </a>
      <a class="button primary" data-lit href={playPage(set.game, set.id)}>Play</a>
    {/snippet}
  </Dialog>
{/if}

<style>
  .columns {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: start;
    gap: 1.2rem 2rem;
    margin-top: min(1.2rem, 1.5vw);
  }
  .entry-area {
    gap: 0.6rem;
    padding-top: 0.6rem;
  }
  .progress,
  .saving {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.7rem;
  }
  progress {
    flex: 1;
  }
  @media (min-width: 52rem) {
    .columns {
      grid-template-columns: 27rem minmax(0, 1fr);
    }
    .entry-area {
      position: sticky;
      top: 0;
    }
  }
</style>
