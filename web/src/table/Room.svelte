<!-- A table in play. -->
<script lang="ts">
  import { tick, untrack } from "svelte";
  import Avatar from "../lib/Avatar.svelte";
  import Dialog from "../lib/Dialog.svelte";
  import RulesText from "../lib/RulesText.svelte";
  import { getLiveTable } from "./context.svelte";
  import Controls from "./Controls.svelte";
  import Frame from "./Frame.svelte";
  import { focusDecision, handleKey } from "./keyboard";
  import Log from "./Log.svelte";
  import Primer from "./Primer.svelte";
  import ScoreDialog from "./ScoreDialog.svelte";
  import SettingsDialog from "./SettingsDialog.svelte";
  import SpreadDialog from "./SpreadDialog.svelte";
  import TopBar, { type Panel } from "./TopBar.svelte";

  const table = getLiveTable();
  const { sitting, gesture, ui, names } = table;
  const { Board, Hand } = ui;

  let panel: Panel | null = $state(null);
  let asked = "";
  const close = () => (panel = null);

  const verdict = $derived(sitting.shown!.verdict);
  const question = $derived(
    table.awaited === null ? gesture.question : `Pass the screen to ${names[table.awaited]}.`,
  );

  $effect(() => {
    if (!verdict) return;
    panel = "scores";
    untrack(() => sitting.say(verdict));
  });
  $effect(() => {
    if (!sitting.prompt?.gather) return;
    const payment = gesture.complete ? `${gesture.complete.label}?` : "That is not enough yet.";
    void tick().then(() => sitting.say(payment));
  });
  $effect(() => {
    if (sitting.watching) asked = "";
    if (!sitting.settled || !question) return;
    if (question !== asked) untrack(() => sitting.say((asked = question)));
    void tick().then(focusDecision);
  });
</script>

<svelte:head><title>{sitting.welcome!.title} · Potager</title></svelte:head>
<svelte:window onkeydown={(event) => handleKey(table, event)} />

<Frame dockLabel="Your hand and choices" revision={sitting.settled ? sitting.shown!.revision : undefined}>
  {#snippet bar()}<TopBar open={(which) => (panel = which)} />{/snippet}
  {#snippet board()}<Board /><Primer />{/snippet}
  {#snippet hand()}
    {#if table.awaited !== null}
      {const seat = $derived(table.awaited)}
      <div class="curtain">
        <Avatar name={names[seat]} {seat} />
        <div>
          <p>{question}</p>
          <button class="button primary" data-lit data-first onclick={() => sitting.look(seat)}>
            Show my hand
          </button>
        </div>
      </div>
    {:else if sitting.shown!.seat === null && !ui.openHands}
      <p class="hidden">
        {table.people.length ? "Hands are hidden." : "You are watching the bots play."}
      </p>
    {:else}
      <Hand />
    {/if}
  {/snippet}
  {#snippet controls()}<Controls open={(which) => (panel = which)} />{/snippet}
  {#snippet log()}<Log />{/snippet}
</Frame>

{#if table.spread}
  <SpreadDialog spread={table.spread} />
{:else if panel === "scores"}
  <ScoreDialog onclose={close} />
{:else if panel === "settings"}
  <SettingsDialog onclose={close} />
{:else if panel === "rules"}
  <Dialog title="Rules" onclose={close}><RulesText load={ui.rules} /></Dialog>
{:else if panel === "log"}
  <Dialog title="Log" onclose={close}><Log --log-height="70dvh" /></Dialog>
{/if}

<style>
  .curtain {
    --avatar: 4.5rem;
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 1rem;
  }
  .curtain p {
    margin-bottom: 0.4rem;
    font: 700 1.15rem var(--display);
    overflow-wrap: anywhere;
  }
  .hidden {
    color: var(--ink-soft);
    text-align: center;
  }
</style>
