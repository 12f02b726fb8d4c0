<!-- A test or a search for swaps: its button, its progress, and what it has found. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import Glyph from "../../lib/Glyph.svelte";
  import Panel from "../../lib/Panel.svelte";
  import { plural } from "../../lib/words";
  import DeckProblems from "../DeckProblems.svelte";
  import { isOpen, type DeckTester, type Kind } from "./tester.svelte";

  type Props = {
    tester: DeckTester;
    kind: Kind;
    heading: string;
    button: string;
    blurb: string;
    isPlayable: boolean;
    children: Snippet;
  };
  let { tester, kind, heading, button, blurb, isPlayable, children }: Props = $props();

  const run = $derived(tester.runs[kind]);
  const problem = $derived(tester.problemOf(kind) || (run?.state === "failed" ? run.problem : ""));
  /** Loops, games that failed, and cards whose words no bot can play. */
  const warnings = $derived(
    (run?.figures?.findings ?? [])
      .filter(({ level, topic }) => level === "problem" || topic === "by hand")
      .map(({ text }) => text),
  );
  const stage = $derived.by(() => {
    if (tester.isOutOfReach) return "The server can’t be reached. Trying again";
    if (run?.state !== "waiting") return run?.progress?.stage || "Shuffling";
    return run.ahead ? `Waiting behind ${plural(run.ahead, "other")}` : "Next in line";
  });
</script>

<Panel {heading} aria-label={heading}>
  {#if !run}<p class="blurb">{blurb}</p>{/if}
  {@render children()}
  {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
  {#if run && isOpen(run)}
    <!-- The second tap of a double tap falls on the button that has taken the first one’s place. -->
    <div class="progress">
      <div>
        <p class="help" role="status"><b>{stage}…</b></p>
        <progress aria-label={heading} value={run.progress?.fraction ?? 0}></progress>
      </div>
      <button class="button" onclick={(event) => event.detail < 2 && tester.refresh({ stop: kind })}>
        <Glyph name="pause" />Stop
      </button>
    </div>
    <p class="help">It stops if you change a card or leave the builder.</p>
  {:else if run?.state !== "done"}
    <div class="start">
      <button
        class="button primary"
        disabled={!isPlayable || tester.starting === kind}
        onclick={(event) => event.detail < 2 && tester.start(kind)}
      >
        <Glyph name={kind === "test" ? "play" : "bulb"} />{button}
      </button>
      {#if run?.state === "stopped"}
        <p class="help" role="status">{run.problem || "It was stopped before the end."}</p>
      {/if}
    </div>
  {/if}
  {#if warnings.length}<DeckProblems errors={[]} {warnings} />{/if}
</Panel>

<style>
  .blurb {
    color: var(--ink-soft);
  }
  .progress,
  .start {
    display: flex;
    align-items: center;
    gap: 0.4rem 1rem;
  }
  .progress div {
    flex: 1;
  }
  .start {
    flex-wrap: wrap;
  }
  @media (max-width: 34rem) {
    .start .button {
      flex: 1 1 100%;
    }
  }
</style>
