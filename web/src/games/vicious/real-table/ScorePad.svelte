<script lang="ts">
  import type { RealTableProps } from "../..";
  import { fetchGallery } from "../../../lib/api";
  import Pad from "./Pad.svelte";

  let { about, sets }: RealTableProps = $props();
</script>

<h1 class="title">Score pad <small>{about.title}</small></h1>
{#await fetchGallery(about.name) then { cards }}
  <Pad {about} {sets} builtIn={cards} />
{:catch error}
  <p class="problem" role="alert">{error.message}</p>
{/await}
