<!-- The page at /replay/ID. The viewer is fetched with the record, as most visits never need it. -->
<script lang="ts">
  import NotFound from "../shell/NotFound.svelte";
  import { fetchReplay } from "./api";

  let { id }: { id: string } = $props();
</script>

{#await Promise.all([import("./Viewer.svelte"), fetchReplay(id)])}
  <main><h1>Laying the table…</h1></main>
{:then [{ default: Viewer }, replay]}
  <Viewer id={replay.id} {replay} />
{:catch error}
  <NotFound message={error.message} />
{/await}

<style>
  main {
    display: grid;
    place-items: center;
    height: 100dvh;
    background: var(--leaf-deep);
    color: var(--cream);
  }
  h1 {
    font-size: 1.3rem;
  }
</style>
