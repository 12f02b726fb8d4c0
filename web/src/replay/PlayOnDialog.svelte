<!-- Starts a table at the moment on screen, with bots in the other seats. -->
<script lang="ts">
  import { fetchLobby } from "../lib/api";
  import Dialog from "../lib/Dialog.svelte";
  import { go } from "../lib/route.svelte";
  import Segments from "../lib/Segments.svelte";
  import { Task } from "../lib/task.svelte";
  import { capital } from "../lib/words";
  import type { Lobby } from "../protocol";
  import { sentence } from "../table/state/tableModel.svelte";
  import { playOn } from "./api";
  import { getReplay } from "./context";

  let { onclose }: { onclose: () => void } = $props();

  const { id, model: playback, reviewState, names, path } = getReplay();
  const { game, seats } = playback.welcome!;
  const firstPerson = seats.findIndex((each) => !each.bot);
  const watched = typeof playback.viewer === "number" ? playback.viewer : Math.max(0, firstPerson);

  let seat = $state(reviewState.current?.seat ?? watched);
  let levels: Lobby["levels"] = $state({});
  let level = $state("");
  let reshuffle = $state(false);
  const task = new Task();

  const ready = fetchLobby().then(
    (lobby) => {
      levels = lobby.levels;
      level = seats.find(({ bot }) => bot && bot in lobby.levels)?.bot ?? lobby.usual_level;
    },
    (error: Error) => void (task.problem = error.message),
  );

  const start = () =>
    task.run(async () => {
      await ready;
      const table = await playOn(id, game, { line: playback.at + 1, seat, bot: level, reshuffle });
      history.replaceState(null, "", path); // Going back returns to this moment.
      go(`/table/${table}`);
    });
</script>

<Dialog title="Play on from here" width="26rem" problem={task.problem} {onclose}>
  <p class="help">
    A new table starts at the next decision after: <q>{sentence(playback.lines[playback.at])}</q>
  </p>
  {#if seats.length > 1}
    <Segments
      label="Play as"
      choices={seats.map((_, value) => ({ value, label: names[value] }))}
      value={seat}
      onchange={(value) => (seat = value as number)}
    />
    <Segments
      label={seats.length > 2 ? "Bots in the other seats" : "Against"}
      choices={Object.keys(levels).map((value) => ({ value, label: capital(value) }))}
      value={level}
      onchange={(value) => (level = value as string)}
    />
  {/if}
  <Segments
    label="Cards that you hadn’t seen"
    choices={[
      { value: false, label: "As they were" },
      { value: true, label: "Dealt afresh" },
    ]}
    value={reshuffle}
    onchange={(value) => (reshuffle = value as boolean)}
  />

  {#snippet footer()}
    <button class="button" onclick={onclose}>Cancel</button>
    <button class="button primary" data-lit disabled={task.isBusy} onclick={start}>Start the table</button>
  {/snippet}
</Dialog>
