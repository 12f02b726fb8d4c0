<!-- The frame that every game's table sits in. -->
<script lang="ts">
  import { tick, untrack } from "svelte";
  import Avatar from "../lib/Avatar.svelte";
  import Dialog from "../lib/Dialog.svelte";
  import RulesText from "../lib/RulesText.svelte";
  import { getTable } from "./context.svelte";
  import Controls from "./Controls.svelte";
  import FlyingCards from "./FlyingCards.svelte";
  import { focusDecision, handleKey } from "./keyboard";
  import Log from "./Log.svelte";
  import Notice from "./Notice.svelte";
  import Peek from "./Peek.svelte";
  import Primer from "./Primer.svelte";
  import ScoreDialog from "./ScoreDialog.svelte";
  import SettingsDialog from "./SettingsDialog.svelte";
  import SpreadDialog from "./SpreadDialog.svelte";
  import TopBar, { type Panel } from "./TopBar.svelte";

  const table = getTable();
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

<div class="room" data-revision={sitting.settled ? sitting.shown!.revision : undefined}>
  <TopBar open={(which) => (panel = which)} />
  <main>
    <Board />
    <Primer />
    <section class={["dock", { wordy: ui.wordy }]} aria-label="Your hand and choices">
      <Notice />
      <div class="hand" data-hand>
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
      </div>
      <Controls open={(which) => (panel = which)} />
    </section>
    <div class="unseen" role="log" aria-label="Announcements">
      {#each sitting.spoken as { id, text } (id)}<p>{text}</p>{/each}
    </div>
  </main>
  <aside aria-label="What has happened"><Log /></aside>
</div>

<FlyingCards />
<Peek />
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
  .room {
    position: fixed;
    inset: 0;
    display: grid;
    grid-template: "bar bar" auto "main log" minmax(0, 1fr) / minmax(0, 1fr) auto;
  }
  main {
    position: relative;
    display: grid;
    grid-area: main;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    overflow: hidden;
  }
  aside {
    grid-area: log;
    width: clamp(15rem, 19vw, 21rem);
    padding: 0 0.5rem 0.7rem 0.7rem;
    border-left: 2px solid #3b2a1e;
    background: var(--paper);
  }
  .dock {
    --w: clamp(84px, min(16vh, 8.6vw + 1px), 150px);
    --spotlight: calc(var(--w) * 0.5);
    --words: 1.06rem;
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr) var(--controls, clamp(21rem, 40%, 32rem));
    gap: 0.4rem 1.2rem;
    padding: 0.7rem 1rem max(0.7rem, env(safe-area-inset-bottom));
    border-top: 2px solid #3b2a1e;
    background: var(--paper-deep);
    box-shadow: 0 -4px 14px #0004;
  }
  .wordy {
    --least: 0.82;
    --controls: 21rem;
  }
  .hand {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: center;
    min-height: calc(var(--w) * 1.4);
  }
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
  @media (max-width: 71.99rem) {
    aside {
      display: none;
    }
  }
  @media (max-width: 44rem), (orientation: portrait) {
    .dock {
      --w: clamp(56px, min(17.4vw, 8.6vh), 120px);
      --spotlight: 30px;
      --words: 0.9rem;
      grid-template-columns: minmax(0, 1fr);
      gap: 0.3rem;
      padding: 0.6rem 0.6rem max(0.5rem, env(safe-area-inset-bottom));
    }
  }
  @media (max-height: 30rem) {
    .dock {
      --w: 60px;
      --spotlight: 26px;
      --words: 0.9rem;
      padding-block: 0.4rem;
    }
  }
</style>
