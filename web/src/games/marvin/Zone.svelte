<script lang="ts">
  import type { MarvinStatus } from "../../protocol";
  import { getTable } from "../../table/context.svelte";
  import FaceUp from "./FaceUp.svelte";
  import Grid from "./Grid.svelte";
  import { plainSlot } from "./words";

  const SIX = 6;
  const { model } = getTable();
  const { zone, scouted } = $derived(model.status as MarvinStatus);
  const spots = $derived([...zone, ...Array<null>(Math.max(0, SIX - zone.length)).fill(null)]);
  /** A scouted card hovers over the first gap. */
  const hover = $derived(scouted ? [...spots, null].indexOf(null) : -1);
  const shown = $derived(hover === spots.length ? [...spots, null] : spots);
</script>

<Grid count={shown.length} label="The Garden Zone">
  {#each shown as lying, spot (spot)}
    <li class="card-place" data-zone="zone/{spot}" aria-hidden={lying || spot === hover ? undefined : true}>
      {#if lying}
        <FaceUp thing="zone/{spot}" {lying} inZone />
      {:else if scouted && spot === hover}
        <FaceUp thing="scouted" lying={plainSlot(scouted)} inZone />
      {/if}
    </li>
  {/each}
</Grid>

<style>
  li {
    box-shadow:
      inset 0 2px 6px var(--shade-5),
      0 1px 0 var(--gloss-2);
  }
</style>
