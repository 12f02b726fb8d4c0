<!-- A Victory Card in a garden. -->
<script lang="ts">
  import type { CardFace, ViciousStatus } from "../../protocol";
  import { getTable } from "../../table/context.svelte";
  import Touchable from "../../table/board/Touchable.svelte";
  import Counters from "./Counters.svelte";
  import Face from "./Face.svelte";
  import Guarded from "./Guarded.svelte";
  import Markers from "./Markers.svelte";
  import { counted, guardsOn, helpersOn, sentenceOf } from "./words";

  let { card, seat }: { card: CardFace; seat: number } = $props();

  const table = getTable();
  const zone = $derived(`on/${card.name}`);
  const title = $derived(`${table.names[seat]}’s ${card.name}`);
  const status = $derived(table.model.status as ViciousStatus);
  const markers = $derived([
    ...table.model.cardsIn(zone),
    ...helpersOn(status, table.model.cardsIn(`helpers/${seat}`), seat, zone),
  ]);
  const afflicted = $derived(status.conditions[zone] === "afflicted");
  const guards = $derived(guardsOn(status, zone));
  const counters = $derived(status.effects?.counters[card.name]);
  const facts = $derived([...(counters ? [counted(counters, "counter")] : []), ...guards]);
</script>

<Touchable
  thing={zone}
  label="{[title, ...markers.map((marker) => marker.name), ...facts].join(', ')}: {card.text}"
  face={{ card }}
  onclick={() => table.touchZone({ zone, title, lead: card.name, note: sentenceOf(facts) })}
>
  <span data-zone={zone} data-card={card.name}>
    <span class={{ afflicted }}><Face {card} /></span>
    <Markers cards={markers} />
    <Guarded {guards} />
    {#if counters}<span class="counters"><Counters {counters} /></span>{/if}
  </span>
</Touchable>

<style>
  span {
    display: block;
  }
  .counters {
    position: absolute;
    bottom: 26%;
    left: -3px;
    z-index: 2;
    display: flex;
    font-size: clamp(11px, var(--w) * 0.2, 17px);
  }
  .afflicted {
    filter: grayscale(0.75) sepia(0.5) brightness(0.72);
  }
</style>
