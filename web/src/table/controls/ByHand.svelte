<!-- The actions for a card that is played by hand. -->
<script lang="ts">
  import type { ComponentProps } from "svelte";
  import { once } from "../../lib/clicks";
  import Glyph from "../../lib/Glyph.svelte";
  import { getLiveTable } from "../context.svelte";
  import { controlsOf, playedByHand } from "./byHand";
  import ByHandDialog from "./ByHandDialog.svelte";

  const GLYPHS: Record<string, ComponentProps<typeof Glyph>["name"]> = {
    move: "swap",
    draw: "cards",
    look: "eye",
    number: "scores",
    counter: "target",
    tap: "restart",
    shuffle: "shuffle",
    show: "hand",
  };

  const { model, gesture } = getLiveTable();

  const card = $derived(playedByHand(model.prompt));
  /** They stay up behind the questions that follow. */
  const actions = $derived(controlsOf(model.shown?.prompt?.choices ?? []).filter(({ face }) => !face));
</script>

{#if card !== null}
  <div class="actions" role="group" aria-label="By hand" inert={!!model.prompt!.draft}>
    {#each actions as { thing, kind, label } (thing)}
      <button class="button" data-lit onclick={once(() => gesture.touch(thing))}>
        <Glyph name={GLYPHS[kind]} />{label}
      </button>
    {/each}
  </div>
  {#if model.prompt!.draft}<ByHandDialog {card} prompt={model.prompt!} />{/if}
{/if}

<style>
  .actions {
    display: grid;
    grid-template-columns: repeat(4, minmax(0, 1fr));
    gap: 0.3rem;
  }
  .actions .button {
    flex-direction: column;
    gap: 0.1rem;
    min-height: 3rem;
    padding: 0.2rem 0.1rem;
    border-radius: 0.6rem;
    font-size: 0.76rem;
    line-height: 1.05;
    white-space: normal;
  }
</style>
