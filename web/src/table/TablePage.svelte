<script lang="ts">
  import { onDestroy, untrack } from "svelte";
  import { addToList } from "../lib/api";
  import { unlockAudio } from "../online/alerts/alerts.svelte";
  import WaitingRoom from "../online/waiting-room/WaitingRoom.svelte";
  import Loading from "../shell/Loading.svelte";
  import NotFound from "../shell/NotFound.svelte";
  import { setTable, LiveTableContext } from "./context.svelte";
  import PlayScreen from "./PlayScreen.svelte";

  let { id }: { id: string } = $props();

  const table = new LiveTableContext(untrack(() => id));
  const { model, client } = table;
  const exists = $derived(model.welcome !== null || client.waiting !== null);
  setTable(table);
  onDestroy(() => model.close());
  $effect(() => {
    if (exists) void addToList("table", id);
  });
</script>

<svelte:window onpointerup={unlockAudio} onkeydown={unlockAudio} />

{#if model.failure}
  <NotFound message={model.failure} />
{:else if client.waiting}
  <WaitingRoom room={client.waiting} />
{:else if model.shown}
  {#key table.people.join()}<PlayScreen />{/key}
{:else}
  <Loading
    message={model.online
      ? undefined
      : `${model.notice?.text ?? "Potager’s server can’t be reached."} Trying again…`}
  />
{/if}
