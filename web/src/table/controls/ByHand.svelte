<!-- The actions for a card that is played by hand. -->
<script lang="ts">
  import type { ComponentProps } from "svelte";
  import { once } from "../../lib/clicks";
  import Glyph from "../../lib/Glyph.svelte";
  import { getLiveTable } from "../context.svelte";
  import { controlsOf, playedByHand } from "./byHand";
  import ByHandDialog from "./ByHandDialog.svelte";

  /** Each has a glyph, and a word that is short enough for a row of eight on a phone. */
  const LOOKS: Record<string, [ComponentProps<typeof Glyph>["name"], string]> = {
    move: ["swap", "Move"],
    draw: ["cards", "Draw"],
    look: ["eye", "Look"],
    number: ["scores", "Number"],
    counter: ["target", "Counter"],
    tap: ["restart", "Tap"],
    shuffle: ["shuffle", "Shuffle"],
    show: ["hand", "Show"],
  };

  const { model, gesture } = getLiveTable();

  const card = $derived(playedByHand(model.prompt));
  /** They stay up behind the questions that follow. */
  const actions = $derived(controlsOf(model.shown?.prompt?.choices ?? []).filter(({ face }) => !face));
</script>

{#if card}
  <div class="actions" role="group" aria-label="By hand" inert={!!model.prompt!.draft}>
    {#each actions as { thing, kind, label } (thing)}
      {const look = $derived(LOOKS[kind])}
      <button
        class="button"
        data-lit
        aria-label={label}
        title={label}
        onclick={once(() => gesture.touch(thing))}
      >
        <Glyph name={look[0]} />{look[1]}
      </button>
    {/each}
  </div>
{/if}
{#if card !== null && model.prompt!.draft}<ByHandDialog {card} prompt={model.prompt!} />{/if}

<style>
  .actions {
    display: flex;
    gap: 0.15rem;
  }
  .actions .button {
    flex: 1 1 auto;
    flex-direction: column;
    gap: 0.1rem;
    min-width: 2.15rem;
    min-height: 3rem;
    padding: 0.2rem 0;
    border-radius: 0.6rem;
    font-size: 0.7rem;
    line-height: 1.05;
  }
</style>
