<script lang="ts">
  import { onDestroy, untrack } from "svelte";
  import { MediaQuery } from "svelte/reactivity";
  import Dialog from "../lib/Dialog.svelte";
  import RulesDialog from "../lookup/RulesDialog.svelte";
  import type { Replay } from "../protocol";
  import Toolbar from "../table/controls/Toolbar.svelte";
  import { setTable } from "../table/context.svelte";
  import Frame from "../table/Frame.svelte";
  import Log from "../table/log/Log.svelte";
  import ScoreTable from "../table/dialogs/ScoreTable.svelte";
  import ZoneDialog from "../table/dialogs/ZoneDialog.svelte";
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

  type Panel = "curve" | "play" | "share" | "scores" | "log" | "rules" | "settings";
  const PANELS: Array<[Panel, string]> = [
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

  let panel: Panel | null = $state(null);
  let broken: { at: number; again: () => void } | null = $state.raw(null);
  const close = () => (panel = null);

  function open(which: Panel) {
    if (which !== "settings") playback.pause();
    if (which === "curve") showReview(true);
    else panel = which;
  }

  function showReview(isOpen: boolean) {
    [reviewState.isOpen, panel] = [isOpen, null];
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
  {#snippet bar()}<Toolbar panels={PANELS.slice(wide.current ? 1 : 0)} {open} />{/snippet}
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

{#if table.openZone}
  <ZoneDialog openZone={table.openZone} />
{:else if panel === "play"}
  <PlayOnDialog onclose={close} />
{:else if panel === "share"}
  <ShareDialog onclose={close} />
{:else if panel === "scores"}
  <Dialog title={replay.verdict || "The game was not finished."} onclose={close}>
    <ScoreTable sheet={replay.sheet} {names} />
    {#if replay.notice}<p class="hint">{replay.notice}</p>{/if}
  </Dialog>
{:else if panel === "settings"}
  <ReplaySettings onclose={close} />
{:else if panel === "rules"}
  <RulesDialog onclose={close} />
{:else if panel === "log"}
  <Dialog title="Log" onclose={close}>
    <Log lines={playback.lines} at={playback.at} onpick={pick} --log-height="70dvh" />
  </Dialog>
{:else if reviewState.isOpen && !wide.current}
  <Dialog title="Review" onclose={() => showReview(false)}>
    <div class="sheet">{@render review()}</div>
  </Dialog>
{/if}

<style>
  .sheet {
    width: 30rem;
    max-width: 100%;
  }
  .failed {
    display: grid;
    place-content: center;
    padding: 1rem;
  }
  .hint {
    max-width: 30rem;
    margin-top: 0.8rem;
  }
</style>
