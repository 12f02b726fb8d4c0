<!-- The page at /replay/ID. The viewer is fetched with the record, as most visits never need it. -->
<script lang="ts">
  import Loading from "../shell/Loading.svelte";
  import NotFound from "../shell/NotFound.svelte";
  import { fetchReplay } from "./api";

  let { id }: { id: string } = $props();
</script>

{#await Promise.all([import("./Viewer.svelte"), fetchReplay(id)])}
  <Loading />
{:then [{ default: Viewer }, replay]}
  <Viewer id={replay.id} {replay} />
{:catch error}
  <NotFound message={error.message} />
{/await}
