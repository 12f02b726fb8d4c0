<script lang="ts">
  import { getTable } from "../../table/context.svelte";
  import Fan from "../../table/Fan.svelte";
  import FaceUp from "./FaceUp.svelte";
  import { keyed } from "./words";

  const { sitting } = getTable();
  const zone = $derived(`hand/${sitting.shown!.seat}`);
</script>

{#if sitting.zones[zone]}
  <Fan held={keyed(sitting.cardsIn(zone))} {zone} label="Your hand">
    {#snippet children({ card })}<FaceUp {card} {zone} />{/snippet}
  </Fan>
{/if}
