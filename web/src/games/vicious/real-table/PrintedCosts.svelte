<script lang="ts">
  import type { RealTableProps } from "../..";
  import { fetchGallery } from "../../../lib/api";
  import { usualSet } from "../../../lib/storage";
  import CostsForm from "./CostsForm.svelte";
  import { CostEntry } from "./costEntry.svelte";

  let { about, sets, setId }: RealTableProps = $props();

  async function open(): Promise<CostEntry> {
    // A usual set that came from a sheet is changed only if the address names it.
    const usual = sets.find((each) => each.id === usualSet(about.name));
    const set = setId
      ? sets.find((each) => each.id === setId)
      : [usual, ...sets.filter((each) => each.owner !== "other")].find((each) => each && !each.file_name);
    const [builtIn, own] = await Promise.all([
      fetchGallery(about.name),
      set && fetchGallery(about.name, set.id),
    ]);
    return new CostEntry(builtIn.cards, (own ?? builtIn).cards, set);
  }
</script>

<h1 class="title">Printed costs <small>{about.title}</small></h1>
<p>Our costs are stand-ins. Tap in the icons on each of your cards once, and play with those.</p>
{#await open() then costEntry}
  <CostsForm {costEntry} />
{:catch error}
  <p class="problem" role="alert">{error.message}</p>
{/await}

<style>
  p {
    margin-top: 0.3rem;
  }
</style>
