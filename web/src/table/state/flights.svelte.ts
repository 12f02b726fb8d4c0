import { tick } from "svelte";
import { prefersReducedMotion } from "svelte/motion";
import type { Shift } from "../../protocol";

export type Spot = { x: number; y: number; width: number };
export type Flight = { id: number; shift: Shift; from: Spot; to: Spot; delay: number; lands: Element | null };

const MAX_AT_ONCE = 12;
const STAGGER = 45;

/** A zone's element, and the topmost card in it with this name if one is drawn. */
function find(zone: string, name: string): [zone: Element | null, card: Element | null] {
  const element = document.querySelector(`[data-zone="${CSS.escape(zone)}"]`);
  const cards = element?.querySelectorAll(`[data-card="${CSS.escape(name)}"]`);
  return [element, cards?.[cards.length - 1] ?? null];
}

function spotOf([zone, card]: ReturnType<typeof find>): Spot | null {
  const box = (card ?? zone)?.getBoundingClientRect();
  if (!box) return null;
  const width = Math.max(24, Math.min(box.width, box.height / 1.4));
  return { x: box.left + box.width / 2, y: box.top + box.height / 2, width };
}

/** Cards in the air, between where they were drawn and where they are drawn now. */
export class Flights {
  inFlight: Flight[] = $state.raw([]);
  #count = 0;

  async around(shifts: Shift[], change: () => void): Promise<void> {
    const flying = prefersReducedMotion.current ? [] : shifts.slice(0, MAX_AT_ONCE);
    const starts = flying.map(([card, source]) => spotOf(find(source, card)));
    change();
    await tick();
    flying.forEach((shift, index) => {
      const target = find(shift[2], shift[0]);
      const [from, to] = [starts[index], spotOf(target)];
      if (!from || !to) return;
      const flight = { id: this.#count++, shift, from, to, delay: index * STAGGER, lands: target[1] };
      this.inFlight = [...this.inFlight, flight];
    });
  }

  land(flight: Flight): void {
    this.inFlight = this.inFlight.filter((other) => other !== flight);
  }
}
