<!-- The builder's view in which bots play the deck. -->
<script lang="ts">
  import { tick } from "svelte";
  import Glyph from "../../lib/Glyph.svelte";
  import { plural } from "../../lib/words";
  import type { Legality, SuggestedSwap } from "../../protocol";
  import { getBuilder } from "../builder/context";
  import DeckProblems from "../DeckProblems.svelte";
  import RunPanel from "./RunPanel.svelte";
  import Swaps from "./Swaps.svelte";
  import type { DeckTester } from "./tester.svelte";
  import Wins from "./Wins.svelte";

  /** For this long after a swap or its undoing, a tap is the second of a pair, and falls on what has moved in. */
  const SETTLING = 400;

  let { tester, verdict }: { tester: DeckTester; verdict: Legality | undefined } = $props();
  const builder = getBuilder();
  const { editor } = builder;

  const { test, suggest } = $derived(tester.runs);
  const isPlayable = $derived(!verdict?.errors.length);
  const rivals = $derived(plural(builder.catalogue.decks.length, "deck"));
  let applied: { words: string; cards: object } | null = $state.raw(null);
  let isSettling = $state(false);
  let undoButton: HTMLElement | undefined = $state();

  function settle() {
    isSettling = true;
    setTimeout(() => (isSettling = false), SETTLING);
  }

  async function apply(swap: SuggestedSwap) {
    editor.swap(swap.remove, swap.add);
    applied = { words: swap.text, cards: editor.deck.cards };
    settle();
    await tick();
    undoButton?.focus();
  }

  function undo() {
    editor.undo();
    settle();
  }
</script>

<div class={["stack", "testing", { isSettling }]}>
  {#if verdict && !isPlayable}
    <div class="stack unready">
      <p><b>Bots can play this deck once it is ready.</b></p>
      <DeckProblems errors={verdict.errors.slice(0, 3)} warnings={[]} />
    </div>
  {/if}
  <RunPanel
    {tester}
    {isPlayable}
    kind="test"
    heading="How often does it win?"
    button="Test this deck"
    blurb="Bots play it against the set’s {rivals}. The first figure takes a few seconds, and sharpens as you watch."
  >
    {#if test && test.state !== "failed"}<Wins run={test} />{/if}
  </RunPanel>
  <RunPanel
    {tester}
    {isPlayable}
    kind="suggest"
    heading="What would make it better?"
    button="Suggest changes"
    blurb="Bots try other cards, and more or fewer {builder.catalogue
      .resource}. You see only the swaps that win again on fresh deals. It takes a minute or two."
  >
    {#if applied?.cards === editor.deck.cards}
      <div class="applied">
        <p role="status"><Glyph name="tick" /><span>Swapped <b><bdi>{applied.words}</bdi></b>.</span></p>
        <button class="button" aria-label="Undo the swap" bind:this={undoButton} onclick={undo}>
          <Glyph name="undo" />Undo
        </button>
      </div>
    {/if}
    {#if suggest?.state === "done" && suggest.figures}<Swaps figures={suggest.figures} onapply={apply} />{/if}
  </RunPanel>
</div>

<style>
  .testing {
    container-type: inline-size;
    gap: 0.8rem;
    padding-top: 0.5rem;
  }
  .isSettling {
    pointer-events: none;
    user-select: none;
  }
  .unready {
    gap: 0.4rem;
  }
  .applied,
  .applied p {
    display: flex;
    align-items: center;
    gap: 0.5rem;
  }
  .applied {
    justify-content: space-between;
    padding: 0.5rem 0.5rem 0.5rem 0.8rem;
    border-radius: 0.6rem;
    background: var(--paper-deep);
    box-shadow: inset 4px 0 var(--accent);
  }
</style>
