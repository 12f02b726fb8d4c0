<!-- The actions for a card that is played by hand, and any cards that are being looked at. -->
<script lang="ts">
  import type { ComponentProps } from "svelte";
  import { once } from "../../lib/clicks";
  import Glyph from "../../lib/Glyph.svelte";
  import { getLiveTable } from "../context.svelte";
  import { controlsOf, playedByHand } from "./byHand";
  import ByHandCards from "./ByHandCards.svelte";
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
  const controls = $derived(controlsOf(model.shown?.prompt?.choices ?? []));
  const actions = $derived(controls.filter(({ face }) => !face));
  const seen = $derived(controls.filter(({ face }) => face));
</script>

{#if card !== null}
  <div class="by-hand" role="group" aria-label="By hand" inert={!!model.prompt!.draft}>
    {#if seen.length}
      <div class="seen">
        <p>Only you see these. Touch one to move it.</p>
        <ByHandCards cards={seen} />
      </div>
    {/if}
    <div class="actions">
      {#each actions as { thing, kind, label } (thing)}
        <button class="button" data-lit onclick={once(() => gesture.touch(thing))}>
          <Glyph name={GLYPHS[kind]} />{label}
        </button>
      {/each}
    </div>
  </div>
  {#if model.prompt!.draft}<ByHandDialog {card} prompt={model.prompt!} />{/if}
{/if}

<style>
  .by-hand {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.3rem;
  }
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
  .seen {
    --w: 68px;
    --wrap: nowrap;
    display: flex;
    align-items: center;
    gap: 0.4rem;
    padding-left: 0.6rem;
    border: 2px dashed var(--rule);
    border-radius: 0.6rem;
    background: var(--paper);
  }
  .seen p {
    flex: 0 0 5.5rem;
    color: var(--ink-soft);
    font-size: 0.78rem;
    font-weight: 700;
    line-height: 1.2;
  }
</style>
