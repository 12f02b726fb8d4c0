<script lang="ts">
  import { keyed } from "../../cards/keyed";
  import { getTable } from "../../table/context.svelte";
  import Fan from "../../table/board/Fan.svelte";
  import FaceUp from "./FaceUp.svelte";

  const { model } = getTable();
  const zone = $derived(`hand/${model.shown!.seat}`);
</script>

{#if model.zones[zone]}
  <Fan held={keyed(model.cardsIn(zone))} {zone} label="Your hand">
    {#snippet children({ card })}<FaceUp {card} {zone} />{/snippet}
  </Fan>
{/if}
