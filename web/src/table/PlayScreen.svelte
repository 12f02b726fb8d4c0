<!-- A table in play. -->
<script lang="ts">
  import { onMount, tick, untrack } from "svelte";
  import Avatar from "../lib/Avatar.svelte";
  import Dialog from "../lib/Dialog.svelte";
  import Chat from "../online/Chat.svelte";
  import AvatarRow from "../online/players/AvatarRow.svelte";
  import PlayersDialog from "../online/players/PlayersDialog.svelte";
  import StandIn from "../online/players/StandIn.svelte";
  import YourTurn from "../online/alerts/YourTurn.svelte";
  import { getLiveTable } from "./context.svelte";
  import ByHandSeen from "./controls/ByHandSeen.svelte";
  import Controls from "./controls/Controls.svelte";
  import TableDialogs from "./dialogs/TableDialogs.svelte";
  import Frame from "./Frame.svelte";
  import HintCard from "./controls/HintCard.svelte";
  import { focusDecision, handleKey, isTyping } from "./input/keyboard";
  import Log from "./log/Log.svelte";
  import QuickStart from "./controls/QuickStart.svelte";
  import ScoreDialog from "./dialogs/ScoreDialog.svelte";
  import SettingsDialog from "./dialogs/SettingsDialog.svelte";
  import TopBar, { type DialogName } from "./controls/TopBar.svelte";

  const table = getLiveTable();
  const { model, gesture, ui, names, client } = table;
  const { Board, Hand } = ui;

  let dialog: DialogName | null = $state(null);
  let asked = "";
  const close = () => (dialog = null);

  const { teams, seats } = model.welcome!;
  const hasTeam = teams.some((team) => team.includes(table.people[0]));
  const verdict = $derived(model.shown!.verdict);
  const question = $derived(
    table.awaited === null ? gesture.question : `Pass the screen to ${names[table.awaited]}.`,
  );

  // The deal may have cut into a message. The chat takes the focus back, unless it has no room at the side.
  onMount(() => {
    if (client.isWriting && !isTyping()) dialog = "chat";
  });
  $effect(() => {
    if (!verdict) return;
    if (!isTyping()) dialog = "scores";
    untrack(() => model.say(verdict));
  });
  $effect(() => {
    if (!model.prompt?.gather) return;
    const payment = gesture.complete ? `${gesture.complete.label}?` : "That is not enough yet.";
    void tick().then(() => model.say(payment));
  });
  $effect(() => {
    if (model.watching) asked = "";
    if (!model.settled || !question) return;
    if (question !== asked) untrack(() => model.say((asked = question)));
    void tick().then(focusDecision);
  });
</script>

<YourTurn />
<svelte:window onkeydown={(event) => handleKey(table, event)} />

<Frame dockLabel="Your hand and choices" revision={model.settled ? model.shown!.revision : undefined}>
  {#snippet bar()}<TopBar open={(which) => (dialog = which)} />{/snippet}
  {#snippet board()}<Board /><QuickStart />{/snippet}
  {#snippet hand()}
    {#if table.awaited !== null}
      {const seat = $derived(table.awaited)}
      <div class="curtain">
        <Avatar name={names[seat]} {seat} />
        <div>
          <p>{question}</p>
          <button class="button primary" data-lit data-first onclick={() => model.look(seat)}>
            Show my hand
          </button>
        </div>
      </div>
    {:else if model.shown!.seat === null && !ui.openHands}
      <p class="hidden">
        {#if table.people.length}Hands are hidden.
        {:else if seats.every((seat) => seat.bot)}You are watching the bots play.
        {:else}You are watching. If a seat here is yours, open its private link.{/if}
      </p>
    {:else}
      <ByHandSeen><Hand /></ByHandSeen>
    {/if}
  {/snippet}
  {#snippet controls()}
    {#if model.prompt && model.hintState.shown}<HintCard hint={model.hintState.shown} />
    {:else}<Controls open={(which) => (dialog = which)} />{/if}
    <StandIn />
  {/snippet}
  {#snippet log()}
    <div class="side">
      <div><Log /></div>
      {#if table.hasRemotePlayers}<div class="talk">{@render chat()}</div>{/if}
    </div>
  {/snippet}
</Frame>

{#snippet chat()}
  <AvatarRow onclick={() => (dialog = "players")} />
  <Chat {client} {hasTeam} />
{/snippet}

<TableDialogs {dialog} onclose={close}>
  {#if dialog === "scores"}
    <ScoreDialog onclose={close} />
  {:else if dialog === "settings"}
    <SettingsDialog onclose={close} />
  {:else if dialog === "players"}
    <PlayersDialog onclose={close} />
  {:else if dialog === "chat"}
    <Dialog title="Chat" onclose={close}>
      <div class="talking">
        {@render chat()}
        {#if model.notice}<p class="problem" role="alert">{model.notice.text}</p>{/if}
      </div>
    </Dialog>
  {/if}
</TableDialogs>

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
  .side {
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    height: 100%;
  }
  .talk {
    --chat-height: min(17rem, 32vh);
    margin-top: 0.5rem;
    border-top: 3px double var(--rule);
  }
  /* Low enough to leave room for a phone's keyboard. */
  .talking {
    --chat-height: 38dvh;
    width: 26rem;
    max-width: 100%;
    margin-top: -0.7rem;
  }
  .hidden {
    color: var(--ink-soft);
    text-align: center;
  }
</style>
