<script lang="ts">
  import { onDestroy, untrack } from "svelte";
  import { addToList } from "../lib/api";
  import { wakeSound } from "../online/alerts.svelte";
  import WaitingRoom from "../online/WaitingRoom.svelte";
  import NotFound from "../shell/NotFound.svelte";
  import { setTable, TableContext } from "./context.svelte";
  import Room from "./Room.svelte";

  let { id }: { id: string } = $props();

  const table = new TableContext(untrack(() => id));
  const { sitting, circle } = table;
  const exists = $derived(sitting.welcome !== null || circle.waiting !== null);
  setTable(table);
  onDestroy(() => sitting.close());
  $effect(() => {
    if (exists) void addToList("table", id);
  });
</script>

<svelte:window onpointerup={wakeSound} onkeydown={wakeSound} />

{#if sitting.failure}
  <NotFound message={sitting.failure} />
{:else if circle.waiting}
  <WaitingRoom room={circle.waiting} />
{:else if sitting.shown}
  {#key table.people.join()}<Room />{/key}
{:else}
  <main>
    <h1>
      {sitting.online
        ? "Laying the table…"
        : `${sitting.notice?.text ?? "Potager’s server can’t be reached."} Trying again…`}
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
