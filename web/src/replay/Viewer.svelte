<script lang="ts">
  import { onDestroy, untrack } from "svelte";
  import { MediaQuery } from "svelte/reactivity";
  import Dialog from "../lib/Dialog.svelte";
  import type { Replay } from "../protocol";
  import Toolbar from "../table/controls/Toolbar.svelte";
  import { setTable } from "../table/context.svelte";
  import TableDialogs from "../table/dialogs/TableDialogs.svelte";
  import Frame from "../table/Frame.svelte";
  import Log from "../table/log/Log.svelte";
  import ScoreTable from "../table/dialogs/ScoreTable.svelte";
  import { ReplayContext } from "./context";
  import Hands from "./Hands.svelte";
  import { handleKey } from "./keys";
  import PlayOnDialog from "./PlayOnDialog.svelte";
  import ReplaySettings from "./ReplaySettings.svelte";
  import Review from "./review/Review.svelte";
  import ShareDialog from "./ShareDialog.svelte";
  import SidePanel from "./SidePanel.svelte";
  import PlaybackControls from "./PlaybackControls.svelte";

  let { id, replay }: { id: string; replay: Replay } = $props();

  type DialogName = "curve" | "play" | "share" | "scores" | "log" | "rules" | "settings";
  const DIALOGS: Array<[DialogName, string]> = [
    ["curve", "Review"],
    ["share", "Share"],
    ["scores", "Result"],
    ["log", "Log"],
    ["rules", "Rules"],
    ["settings", "Settings"],
  ];
  /** Browsers refuse an address that changes many times a second. */
  const ADDRESS_DELAY = 350;

  const query = new URLSearchParams(location.search);
  const table = untrack(() => new ReplayContext(id, replay, query));
  setTable(table);
  const { model: playback, reviewState, ui, names } = table;
  const { Board } = ui;
  /** Whether the frame has room for its side column. */
  const wide = new MediaQuery("min-width: 72rem");

  let dialog: DialogName | null = $state(null);
  let broken: { at: number; again: () => void } | null = $state.raw(null);
  const close = () => (dialog = null);

  function open(which: DialogName) {
    if (which !== "settings") playback.pause();
    if (which === "curve") showReview(true);
    else dialog = which;
  }

  function showReview(isOpen: boolean) {
    [reviewState.isOpen, dialog] = [isOpen, null];
    if (isOpen) reviewState.start();
  }

  /** On a narrow screen the review covers the table, so it makes way. */
  const uncover = () => (reviewState.isOpen &&= wide.current);

  function pick(moment: number) {
    playback.jump(moment);
    close();
  }

  onDestroy(() => {
    playback.pause();
    reviewState.stop();
  });
  if (query.has("review")) showReview(true);
  untrack(() => replay.notice && playback.tell(replay.notice));
  $effect(() => {
    if (!broken || broken.at === playback.at) return;
    const { again } = broken;
    broken = null;
    again();
  });
  $effect(() => {
    if (table.openZone) untrack(() => playback.pause());
  });
  $effect(() => {
    const path = table.path;
    const timer = setTimeout(() => history.replaceState(null, "", path), ADDRESS_DELAY);
    return () => clearTimeout(timer);
  });
</script>

<svelte:head><title>Replay · {replay.title} · Potager</title></svelte:head>
<svelte:window onkeydown={(event) => handleKey(playback, event)} />

{#snippet review()}<Review onjump={uncover} onretry={() => open("play")} />{/snippet}

<Frame
  dockLabel="Hands and playback"
  revision={playback.settled ? playback.at : undefined}
  --aside={reviewState.isOpen ? "23.5rem" : undefined}
>
  {#snippet bar()}<Toolbar dialogs={DIALOGS.slice(wide.current ? 1 : 0)} {open} />{/snippet}
  {#snippet board()}
    <!-- A board remembers which way round it lay, and a file may be odd in ways that no check foresaw. -->
    {#key playback.viewer}
      <svelte:boundary onerror={(_, again) => (broken = { at: playback.at, again })}>
        <Board />
        {#snippet failed()}
          <div class="failed">
            <p class="problem" role="alert">The record’s table can’t be drawn at this point.</p>
          </div>
        {/snippet}
      </svelte:boundary>
    {/key}
  {/snippet}
  {#snippet hand()}<Hands />{/snippet}
  {#snippet controls()}<PlaybackControls
      mistake={wide.current && reviewState.isOpen ? null : reviewState.current}
      onresult={() => open("scores")}
      onplay={() => open("play")}
    />{/snippet}
  {#snippet log()}
    <SidePanel showsReview={reviewState.isOpen} onchange={showReview}>
      {#if reviewState.isOpen && wide.current}{@render review()}
      {:else}<Log lines={playback.lines} at={playback.at} onpick={pick} />{/if}
    </SidePanel>
  {/snippet}
</Frame>

<TableDialogs {dialog} log={{ lines: playback.lines, at: playback.at, onpick: pick }} onclose={close}>
  {#if dialog === "play"}
    <PlayOnDialog onclose={close} />
  {:else if dialog === "share"}
    <ShareDialog onclose={close} />
  {:else if dialog === "scores"}
    <Dialog title={replay.verdict || "The game was not finished."} onclose={close}>
      <ScoreTable sheet={replay.sheet} {names} />
      {#if replay.notice}<p class="help">{replay.notice}</p>{/if}
    </Dialog>
  {:else if dialog === "settings"}
    <ReplaySettings onclose={close} />
  {:else if reviewState.isOpen && !wide.current}
    <Dialog title="Review" width="30rem" onclose={() => showReview(false)}>
      {@render review()}
    </Dialog>
  {/if}
</TableDialogs>

<style>
  .failed {
    display: grid;
    place-content: center;
    padding: 1rem;
  }
  .help {
    max-width: 30rem;
    margin-top: 0.8rem;
  }
</style>
