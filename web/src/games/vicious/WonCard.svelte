<!-- A Victory Card in a garden. -->
<script lang="ts">
  import type { CardFace, ViciousStatus } from "../../protocol";
  import { getTable } from "../../table/context.svelte";
  import Touchable from "../../table/board/Touchable.svelte";
  import Face from "./Face.svelte";
  import Markers from "./Markers.svelte";

  let { card, owner }: { card: CardFace; owner: string } = $props();

  const table = getTable();
  const zone = $derived(`on/${card.name}`);
  const title = $derived(`${owner}’s ${card.name}`);
  const markers = $derived(table.model.cardsIn(zone));
  const afflicted = $derived((table.model.status as ViciousStatus).conditions[zone] === "afflicted");
</script>

<Touchable
  thing={zone}
  label="{[title, ...markers.map((marker) => marker.name)].join(', ')}: {card.text}"
  face={{ card }}
  onclick={() => table.touchZone({ zone, title, lead: card.name })}
>
  <span data-zone={zone} data-card={card.name}>
    <span class={{ afflicted }}><Face {card} /></span>
    <Markers cards={markers} />
  </span>
</Touchable>

<style>
  span {
    display: block;
  }
  .afflicted {
    filter: grayscale(0.75) sepia(0.5) brightness(0.72);
  }
</style>
