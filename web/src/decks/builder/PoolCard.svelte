<script lang="ts">
  import CardTile from "../../cards/CardTile.svelte";
  import { whenNear } from "../../lib/lazyLoad";
  import type { CatalogueCard } from "../../protocol";
  import { getBuilder } from "./context";
  import Stepper from "./Stepper.svelte";

  let { offer }: { offer: CatalogueCard } = $props();
  const { Face, describe, enlarge } = getBuilder();
  let near = $state(false);
</script>

<li {@attach whenNear(() => (near = true))}>
  <CardTile
    card={near ? offer.face : undefined}
    {Face}
    label="{describe(offer.face)}{offer.is_new ? ' New' : ''}"
    change={offer.is_new ? "new" : ""}
    onclick={() => enlarge(offer.face.name)}
  />
  {#if near}<Stepper name={offer.face.name} />{/if}
</li>

<style>
  li {
    container-type: inline-size;
    display: grid;
    grid-template-rows: auto 2.5rem;
    gap: 0.3rem;
  }
</style>
