<!-- The question being asked and its buttons, or what somebody else is doing. -->
<script lang="ts">
  import { once } from "../../lib/clicks";
  import Glyph from "../../lib/Glyph.svelte";
  import TurnTimer from "../../online/TurnTimer.svelte";
  import WaitingFor from "../../online/players/WaitingFor.svelte";
  import { getLiveTable } from "../context.svelte";
  import ByHand from "./ByHand.svelte";
  import { playedByHand } from "./byHand";
  import ByHandWords from "./ByHandWords.svelte";
  import Countdown from "./Countdown.svelte";
  import { BUTTON } from "../input/gesture.svelte";
  import HintButton from "./HintButton.svelte";
  import Sentence from "../log/Sentence.svelte";
  import Spotlight from "../board/Spotlight.svelte";
  import Thinking from "./Thinking.svelte";
  import type { DialogName } from "./TopBar.svelte";
  import PaymentTray from "./PaymentTray.svelte";

  let { open }: { open: (dialog: DialogName) => void } = $props();

  const table = getLiveTable();
  const { model, gesture, ui } = table;

  const shown = $derived(model.shown!);
  const buttons = $derived(gesture.lit.filter((thing) => thing.startsWith(BUTTON)));
  const showsLinesAtYou = $derived(model.prompt !== null && !gesture.midway && model.linesAtYou.length > 0);
  const crowded = $derived(shown.can_pass_until || model.passing?.until_my_turn || buttons.length > 2);
  const byHand = $derived(model.online ? playedByHand(model.prompt) : null);
  const latest = $derived(model.log.at(-1));
  const mayStepIn = $derived(model.countdown !== null && table.people.includes(shown.to_move!));

  // Whoever has begun to choose is not cut off by the countdown.
  $effect(() => {
    if (mayStepIn && (gesture.midway || model.prompt?.draft)) model.stepIn();
  });
</script>

{#snippet countdown()}
  {#key model.countdowns}
    <Countdown seconds={model.countdown!} onstep={once(() => model.stepIn())} />
  {/key}
{/snippet}

{#snippet stopPassing()}
  <button class="button" onclick={once(() => model.stopPassing())}>Stop passing</button>
{/snippet}

<div class={["controls", { wordy: ui.wordy || shown.mid_action }]}>
  <div class="narration">
    <Spotlight />
    {#if byHand}<ByHandWords name={byHand} />{/if}
    <div class="lines" hidden={!!byHand}>
      {#if showsLinesAtYou}
        <button class="problem lines-at-you" title="Open the log" onclick={() => open("log")}>
          <span>
            {#each model.linesAtYou as line, index (index)}<span><Sentence {line} /></span>{/each}
          </span>
        </button>
      {/if}
      <p class={["words", { "at-you": model.watching && latest?.at_you }]}>
        {#if !model.online}The connection was lost. Your game is saved; reconnecting…
        {:else if model.prompt}
          {gesture.question}
        {:else if model.settled && shown.verdict}{shown.verdict}
        {:else if latest}<Sentence line={latest} />{/if}
      </p>
    </div>
    {#if model.deadline && model.online}<TurnTimer deadline={model.deadline} />{/if}
    {#if mayStepIn && table.people.length === 1}{@render countdown()}
    {:else if model.prompt && model.welcome!.hints && byHand === null}<HintButton />{/if}
  </div>
  <ByHand />
  <div class="buttons">
    {#if model.prompt}
      {#if gesture.midway || model.prompt.draft || (shown.mid_action && shown.can_undo)}
        <button class="button back" data-lit onclick={once(() => gesture.cancel())}>Cancel</button>
      {:else}
        <button
          class="button back"
          aria-label="Undo"
          aria-disabled={!shown.can_undo}
          onclick={() => model.undo()}
        >
          <Glyph name="undo" />{#if !crowded}<span class="wide">Undo</span>{/if}
        </button>
      {/if}
      {#if model.canPayAnotherWay && !gesture.midway}
        {#if latest}<small class="paid"><Sentence line={latest} /></small>{/if}
        <button class="button" data-lit onclick={once(() => model.payAnotherWay())}>Pay another way</button>
      {/if}
      {#if model.prompt.gather}
        <PaymentTray />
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
      {#if model.passing?.until_my_turn}
        {#if !model.prompt.draft}{@render stopPassing()}{/if}
      {:else if shown.can_pass_until && !gesture.midway}
        <button class="button" data-lit onclick={once(() => model.passUntilMyTurn())}>
          Pass until my turn
        </button>
      {/if}
      {#each buttons.toReversed() as thing (thing)}
        {const first = $derived(thing === buttons[0])}
        <button
          class={["button", { primary: first }]}
          data-lit
          data-first={first && gesture.buttonsSuffice ? "" : undefined}
          onclick={once(() => gesture.touch(thing))}
        >
          {thing.slice(BUTTON.length)}
        </button>
      {/each}
    {:else if mayStepIn && table.people.length > 1}
      {@render countdown()}
    {:else if mayStepIn}
      <p class="passing">Passing in a moment…</p>
    {:else if table.elsewhere !== null}
      <WaitingFor seat={table.elsewhere} />
      {#if model.passing?.until_my_turn}{@render stopPassing()}{/if}
    {:else if table.thinkingSeat !== null}
      <Thinking seat={table.thinkingSeat} />
      {#if model.passing?.until_my_turn}{@render stopPassing()}{/if}
    {:else if model.watching}
      <button class="button back" onclick={() => model.skip()}>Skip <Glyph name="skip" /></button>
      {#if model.passing?.until_my_turn}{@render stopPassing()}{/if}
    {:else if model.settled && shown.verdict}
      <button class="button primary" data-lit onclick={() => open("scores")}>Score sheet</button>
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
  .narration {
    --w: var(--spotlight);
    display: flex;
    flex: 1;
    align-items: center;
    min-height: calc(var(--w) * 1.4);
  }
  .words {
    font: 500 var(--words) / 1.22 var(--display);
    overflow-wrap: anywhere;
  }
  .at-you {
    color: var(--alarm);
  }
  .lines:not([hidden]) {
    display: grid;
    flex: 1;
    gap: 0.3rem;
  }
  .lines-at-you {
    padding: 0.15rem 0.5rem;
    font-size: calc(var(--words) * 0.86);
    line-height: 1.25;
    text-align: left;
    font-weight: inherit;
  }
  .lines-at-you > span {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: var(--lines, 3);
    line-clamp: var(--lines, 3);
  }
  .lines-at-you > span > span {
    margin-right: 0.35em;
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
  .paid {
    flex: 1;
    align-self: center;
    color: var(--ink-soft);
    font-size: 0.78rem;
    line-height: 1.15;
    text-align: right;
  }
  .passing {
    align-self: center;
    color: var(--ink-soft);
    font-weight: 700;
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
  @media (max-width: 44rem), (orientation: portrait), (max-height: 30rem) {
    .lines-at-you {
      --lines: 2;
    }
    .lines-at-you + .words {
      display: none;
    }
    /* Where the question changes from one move to the next, it can't be left out. */
    .wordy .lines-at-you {
      --lines: 1;
    }
    .wordy .lines-at-you + .words {
      display: block;
    }
  }
</style>
