<script lang="ts">
  import { onDestroy, untrack } from "svelte";
  import { addToList } from "../lib/api";
  import { unlockAudio } from "../online/alerts/alerts.svelte";
  import WaitingRoom from "../online/waiting-room/WaitingRoom.svelte";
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
  <main>
    <h1>
      {model.online
        ? "Laying the table…"
        : `${model.notice?.text ?? "Potager’s server can’t be reached."} Trying again…`}
    </h1>
  </main>
{/if}

<style>
  main {
    display: grid;
    place-items: center;
    height: 100dvh;
    padding: 1rem;
    background: var(--leaf-deep);
    color: var(--cream);
  }
  h1 {
    font-size: 1.3rem;
  }
</style>
