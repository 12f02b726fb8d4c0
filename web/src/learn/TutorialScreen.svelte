<!-- A tutorial: the game's own board and hand, with its panel where the table's question would be. -->
<script lang="ts">
  import { onDestroy, tick, untrack } from "svelte";
  import Dialog from "../lib/Dialog.svelte";
  import type { Tutorial } from "../protocol";
  import Toolbar from "../table/controls/Toolbar.svelte";
  import { setTable } from "../table/context.svelte";
  import TableDialogs from "../table/dialogs/TableDialogs.svelte";
  import Frame from "../table/Frame.svelte";
  import { focusDecision, stepFocus } from "../table/input/keyboard";
  import Log from "../table/log/Log.svelte";
  import ScoreTable from "../table/dialogs/ScoreTable.svelte";
  import TutorialPanel from "./TutorialPanel.svelte";
  import { TutorialContext } from "./context";
  import Finish from "./Finish.svelte";
  import { highlight } from "./highlight";

  let { tutorial }: { tutorial: Tutorial } = $props();

  type DialogName = "restart" | "scores" | "log" | "rules";
  const DIALOGS: Array<[DialogName, string]> = [
    ["restart", "Start again"],
    ["scores", "Scores"],
    ["log", "Log"],
    ["rules", "Rules"],
  ];
  /** Browsers refuse an address that changes many times a second. */
  const ADDRESS_DELAY = 150;

  const first = (parseInt(new URLSearchParams(location.search).get("step") ?? "") || 1) - 1;
  const table = untrack(() => new TutorialContext(tutorial, first));
  setTable(table);
  const { model, gesture, ui, names } = table;
  const { Board, Hand } = ui;

  let dialog: DialogName | "finish" | null = $derived(model.isLast ? "finish" : null);
  let spokenStep = -1;
  const close = () => (dialog = null);

  function open(which: DialogName) {
    if (which === "restart") model.goTo(0);
    else dialog = which;
  }

  function onkeydown(event: KeyboardEvent) {
    if (!stepFocus(event)) return;
    if (event.key === "Escape") {
      table.cardPreview = null;
      gesture.cancel();
    } else if (event.key.toLowerCase() === "s") model.skip();
  }

  onDestroy(() => model.close());
  $effect(() => {
    const address = `${location.pathname}?step=${model.at + 1}`;
    const timer = setTimeout(() => history.replaceState(null, "", address), ADDRESS_DELAY);
    return () => clearTimeout(timer);
  });
  $effect(() => {
    if (!model.settled) return;
    const { at, step } = model;
    const lead = `Step ${at + 1} of ${tutorial.steps.length}: ${step.title}. ${step.say.replaceAll("*", "")}`;
    const words = `${at === spokenStep ? "" : lead} ${gesture.wanted?.words ?? ""}`.trim();
    spokenStep = at;
    untrack(() => model.say(words));
    void tick().then(focusDecision);
    return highlight(step.show);
  });
</script>

<svelte:head><title>Learn {tutorial.title} · Potager</title></svelte:head>
<svelte:window {onkeydown} />

<div class="tutorial">
  <Frame dockLabel="Your hand and the coach" revision={model.settled ? model.at : undefined}>
    {#snippet bar()}<Toolbar dialogs={DIALOGS} {open} />{/snippet}
    {#snippet board()}<Board />{/snippet}
    {#snippet hand()}<Hand />{/snippet}
    {#snippet controls()}<TutorialPanel onfinish={() => (dialog = "finish")} />{/snippet}
    {#snippet log()}<Log />{/snippet}
  </Frame>
</div>

<TableDialogs {dialog} onclose={close}>
  {#if dialog === "finish"}
    <Finish onclose={close} />
  {:else if dialog === "scores"}
    <Dialog title="As this step began" onclose={close}>
      <ScoreTable sheet={model.step.sheet} {names} />
    </Dialog>
  {/if}
</TableDialogs>

<style>
  .tutorial :global {
    section.dock {
      --controls: clamp(22rem, 46%, 34rem);
    }
    /* The tutorial's panel says it, as the notice could cover the thing to touch. */
    .dock > .notice {
      display: none;
    }
    /* White on black, to show on any ground. */
    [data-pointed]:not([data-lit], [data-picked], :focus-visible) {
      outline: 2px dashed var(--white);
      outline-offset: 1px;
      box-shadow: 0 0 0 4px var(--outline);
    }
    [data-lit][data-lit]:focus-visible {
      outline: 3px solid var(--focus);
    }
    [data-thing][data-lit] {
      z-index: 5;
      scroll-margin: 4rem 0 0.6rem;
    }
    /* The arrow, which points down at the one thing to touch. */
    [data-thing][data-lit]::after {
      content: "";
      position: absolute;
      bottom: calc(100% - 0.45rem);
      left: calc(50% - 1rem);
      z-index: 6;
      width: 2rem;
      height: 2rem;
      background: url("./arrow.svg") center / contain no-repeat;
      animation: point 0.55s ease-in-out 16 alternate;
      pointer-events: none;
    }
  }
  @keyframes -global-point {
    to {
      translate: 0 -0.4rem;
    }
  }
</style>
