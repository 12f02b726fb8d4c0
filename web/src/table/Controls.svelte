<!-- The question being asked and its buttons, or what somebody else is doing. -->
<script lang="ts">
  import Glyph from "../lib/Glyph.svelte";
  import { getTable } from "./context.svelte";
  import { BUTTON } from "./gesture.svelte";
  import { readable } from "./readable";
  import Sentence from "./Sentence.svelte";
  import Tray from "./Tray.svelte";

  let { showScores }: { showScores: () => void } = $props();

  const table = getTable();
  const { sitting, gesture, ui } = table;
  const Face = ui.Face;

  const shown = $derived(sitting.shown!);
  const buttons = $derived(gesture.lit.filter((thing) => thing.startsWith(BUTTON)));
  const latest = $derived(sitting.log.at(-1));

  /** The second half of a double click would land on the next question's button. */
  const once = (action: () => void) => (event: MouseEvent) => event.detail < 2 && action();
</script>

<div class="controls">
  <div class="story">
    <div class="spotlight" data-zone={ui.spotlight}>
      {#each sitting.cardsIn(ui.spotlight) as card, index (index)}
        <div data-card={card.name} {@attach readable(table, () => ({ card }))}><Face {card} /></div>
      {/each}
    </div>
    <p class={["words", { "at-you": !sitting.prompt && sitting.watching && latest?.at_you }]}>
      {#if !sitting.online}The connection was lost. Your game is saved; reconnecting…
      {:else if sitting.prompt}{gesture.question}
      {:else if sitting.settled && shown.verdict}{shown.verdict}
      {:else if latest}<Sentence line={latest} />{/if}
    </p>
  </div>
  {#if sitting.prompt?.gather}<Tray />{/if}
  <div class="buttons">
    {#if sitting.prompt}
      {#if gesture.midway || (shown.mid_action && shown.can_undo)}
        <button class="button back" data-lit onclick={once(() => gesture.cancel())}>Cancel</button>
      {:else}
        <button
          class="button back"
          aria-label="Undo"
          disabled={!shown.can_undo}
          onclick={() => sitting.undo()}
        >
          <Glyph name="undo" /><span class="wide">Undo</span>
        </button>
      {/if}
      {#if sitting.prompt.gather}
        <button
          class="button primary"
          data-lit={gesture.complete && ""}
          data-first
          aria-label="Pay. {gesture.complete?.label ?? 'Choose more cards first'}"
          disabled={!gesture.complete}
          onclick={once(() => gesture.confirm())}
        >
          Pay
        </button>
      {/if}
      {#each buttons.toReversed() as thing (thing)}
        {const first = $derived(thing === buttons[0])}
        <button
          class={["button", { primary: first }]}
          data-lit
          data-first={first && buttons.length === gesture.lit.length ? "" : undefined}
          onclick={once(() => gesture.touch(thing))}
        >
          {thing.slice(BUTTON.length)}
        </button>
      {/each}
    {:else if sitting.watching}
      <button class="button" onclick={() => sitting.skip()}>Skip <Glyph name="skip" /></button>
    {:else if sitting.settled && shown.verdict}
      <button class="button primary" data-lit onclick={showScores}>Score sheet</button>
    {/if}
  </div>
</div>

<style>
  .controls {
    display: flex;
    flex-direction: column;
    justify-content: space-between;
    gap: 0.3rem;
    min-width: 0;
  }
  .story {
    display: flex;
    flex: 1;
    align-items: center;
    min-height: calc(var(--w) * 1.4);
  }
  .story {
    --w: var(--spotlight);
  }
  .spotlight {
    display: flex;
    flex: none;
    height: calc(var(--w) * 1.4);
  }
  .spotlight > div {
    margin-right: 0.6rem;
  }
  .spotlight > div + div {
    margin-left: calc(var(--w) * -0.7);
  }
  .words {
    font: 500 var(--words) / 1.22 var(--display);
    overflow-wrap: anywhere;
  }
  .at-you {
    color: var(--alarm);
  }
  .buttons {
    display: flex;
    flex-wrap: wrap;
    justify-content: flex-end;
    gap: 0.4rem;
    min-height: 2.75rem;
  }
  .button {
    padding: 0 0.85rem;
  }
  .primary {
    min-width: 5.6rem;
  }
  .back {
    margin-right: auto;
  }
  @media (max-width: 75rem) {
    .wide {
      display: none;
    }
    .button {
      padding: 0 0.7rem;
      font-size: 0.94rem;
    }
  }
</style>
