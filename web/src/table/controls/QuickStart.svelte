<!-- The game in three lines, until this browser's first move in it. -->
<script lang="ts">
  import { readStored, writeStored } from "../../lib/storage";
  import { getLiveTable } from "../context.svelte";

  const { model, gesture, ui } = getLiveTable();
  const key = `primed.${model.welcome!.game}`;
  let isDismissed = $state(readStored(key, false));

  function dismiss() {
    isDismissed = true;
    writeStored(key, true);
  }

  // The log can't tell: a deal or a first draw is told as this seat's doing too.
  let firstAsked: number | undefined;
  $effect(() => {
    const { revision, prompt } = model.shown!;
    if (prompt) firstAsked ??= revision;
    if (!isDismissed && firstAsked !== undefined && revision !== firstAsked) dismiss();
  });
</script>

{#if !isDismissed && model.prompt && !gesture.midway && !model.prompt.draft && !model.shown!.mid_action}
  <section aria-label="How to play">
    <ol class="bullets">
      {#each ui.quickStart as step (step)}<li>{step}</li>{/each}
    </ol>
    <div>
      <p>What you can play is lit. Hold or hover on any card to read it.</p>
      <button class="button" onclick={dismiss}>Got it</button>
    </div>
  </section>
{/if}

<style>
  section {
    position: absolute;
    top: 0.5rem;
    left: 50%;
    z-index: 8;
    width: min(36rem, 100% - 1rem);
    padding: 0.6rem 0.8rem;
    border: 2px solid var(--card-ink);
    border-radius: 0.9rem;
    background: var(--paper);
    font-size: 0.9rem;
    line-height: 1.3;
    translate: -50%;
    box-shadow: 0 6px 18px var(--shade-4);
  }
  ol {
    margin: 0 0 0.3rem;
    font-weight: 700;
  }
  div {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.6rem;
  }
</style>
