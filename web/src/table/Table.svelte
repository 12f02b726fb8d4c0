<script lang="ts">
  import { onDestroy, untrack } from "svelte";
  import { noteTable } from "../lib/remembered";
  import NotFound from "../pages/NotFound.svelte";
  import { setTable, TableContext } from "./context.svelte";
  import Room from "./Room.svelte";

  let { id }: { id: string } = $props();

  const table = new TableContext(untrack(() => id));
  const { sitting } = table;
  setTable(table);
  onDestroy(() => sitting.close());
  $effect(() => {
    if (sitting.welcome) noteTable(id);
  });
</script>

{#if sitting.failure}
  <NotFound message={sitting.failure} />
{:else if sitting.shown}
  <Room />
{:else}
  <main>
    <h1>{sitting.online ? "Laying the table…" : "Potager’s server can’t be reached. Trying again…"}</h1>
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
