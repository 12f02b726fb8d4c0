<script lang="ts">
  import { getTable } from "../context.svelte";
  import type { Flight, Spot } from "../state/flights.svelte";
  import { pace } from "../state/pace.svelte";
  import { untrack } from "svelte";

  const FLIGHT = 420;
  const FLIP = 1500;
  const SHOWN_WIDTH = 216;

  const { model, ui } = getTable();
  const Face = ui.Face;

  const flips = (flight: Flight) => ui.flips(flight.shift[1], flight.shift[2]);
  const widthOf = (flight: Flight) =>
    flips(flight) ? SHOWN_WIDTH : Math.max(flight.from.width, flight.to.width);

  function fly(element: HTMLElement, flight: Flight) {
    const at = ({ x, y, width }: Spot, turn = 0) =>
      `translate(${x}px, ${y}px) scale(${width / widthOf(flight)}) perspective(900px) rotateY(${turn}deg)`;
    const middle = { x: innerWidth / 2, y: innerHeight * 0.4, width: SHOWN_WIDTH };
    const easing = "ease-in-out";
    // A card that turns over stops in mid-table, for long enough to be seen.
    const frames = flips(flight)
      ? [
          { transform: at(flight.from), easing },
          { transform: at(middle, 180), offset: 0.35 },
          { transform: at(middle, 180), offset: 0.78, easing },
          { transform: at(flight.to, 180) },
        ]
      : [{ transform: at(flight.from), easing }, { transform: at(flight.to) }];
    const duration = (flips(flight) ? FLIP : FLIGHT) * Math.max(0.6, pace.factor);
    flight.lands?.animate([{ opacity: 0 }, { opacity: 0 }], duration + flight.delay);
    element.animate(frames, { duration, delay: flight.delay, fill: "both" }).onfinish = () =>
      model.flights.land(flight);
  }
</script>

{#each model.flights.inFlight as flight (flight.id)}
  {const card = $derived(model.card(flight.shift[0]))}
  <div
    class="flight"
    aria-hidden="true"
    style:--w="{widthOf(flight)}px"
    {@attach (element) => untrack(() => fly(element, flight))}
  >
    <div><Face {card} from={flight.shift[1]} /></div>
    {#if flips(flight)}<div class="reverse"><Face {card} /></div>{/if}
  </div>
{/each}

<style>
  .flight {
    position: fixed;
    top: calc(var(--w) * -0.7);
    left: calc(var(--w) * -0.5);
    z-index: 20;
    display: grid;
    transform-style: preserve-3d;
    pointer-events: none;
  }
  .flight > div {
    grid-area: 1 / 1;
    border-radius: calc(var(--w) * 0.09);
    box-shadow: 0 8px 14px var(--shade-4);
    backface-visibility: hidden;
  }
  .reverse {
    transform: rotateY(180deg);
  }
</style>
