<script lang="ts">
  import { onDestroy, untrack } from "svelte";
  import Dialog from "../lib/Dialog.svelte";
  import RulesDialog from "../lookup/RulesDialog.svelte";
  import type { Replay } from "../protocol";
  import Bar from "../table/Bar.svelte";
  import { setTable } from "../table/context.svelte";
  import Frame from "../table/Frame.svelte";
  import Log from "../table/Log.svelte";
  import ScoreTable from "../table/ScoreTable.svelte";
  import SpreadDialog from "../table/SpreadDialog.svelte";
  import { ReplayContext } from "./context";
  import Hands from "./Hands.svelte";
  import { handleKey } from "./keys";
  import ReplaySettings from "./ReplaySettings.svelte";
  import ShareDialog from "./ShareDialog.svelte";
  import Transport from "./Transport.svelte";

  let { id, replay }: { id: string; replay: Replay } = $props();

  type Panel = "share" | "scores" | "log" | "rules" | "settings";
  const PANELS: Array<[Panel, string]> = [
    ["share", "Share"],
    ["scores", "Result"],
    ["log", "Log"],
    ["rules", "Rules"],
    ["settings", "Settings"],
  ];
  /** Browsers refuse an address that changes many times a second. */
  const ADDRESS_DELAY = 350;

  const table = untrack(() => new ReplayContext(id, replay, new URLSearchParams(location.search)));
  setTable(table);
  const { sitting: playback, ui, names } = table;
  const { Board } = ui;

  let panel: Panel | null = $state(null);
  let broken: { at: number; again: () => void } | null = $state.raw(null);
  const close = () => (panel = null);

  function open(which: Panel) {
    if (which !== "settings") playback.pause();
    panel = which;
  }

  function pick(moment: number) {
    playback.jump(moment);
    close();
  }

  onDestroy(() => playback.pause());
  untrack(() => replay.notice && playback.tell(replay.notice));
  $effect(() => {
    if (!broken || broken.at === playback.at) return;
    const { again } = broken;
    broken = null;
    again();
  });
  $effect(() => {
    if (table.spread) untrack(() => playback.pause());
  });
  $effect(() => {
    const link = table.link;
    const timer = setTimeout(() => history.replaceState(null, "", link), ADDRESS_DELAY);
    return () => clearTimeout(timer);
  });
</script>

<svelte:head><title>Replay · {replay.title} · Potager</title></svelte:head>
<svelte:window onkeydown={(event) => handleKey(playback, event)} />

<Frame dockLabel="Hands and playback" revision={playback.settled ? playback.at : undefined}>
  {#snippet bar()}<Bar panels={PANELS} {open} />{/snippet}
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
  {#snippet controls()}<Transport onresult={() => open("scores")} />{/snippet}
  {#snippet log()}<Log lines={playback.lines} at={playback.at} onpick={pick} />{/snippet}
</Frame>

{#if table.spread}
  <SpreadDialog spread={table.spread} />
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
{/if}

<style>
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
