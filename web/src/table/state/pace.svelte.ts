import { readStored, writeStored } from "../../lib/storage";
import type { UpdateEvent } from "../../protocol";

export const PACES = [
  { value: 1.7, label: "Slow" },
  { value: 1, label: "Normal" },
  { value: 0.45, label: "Fast" },
  { value: 0, label: "Instant" },
];

export const pace = $state({ factor: readStored("pace", 1) });

export function setPace(factor: number): void {
  pace.factor = factor;
  writeStored("pace", factor);
}

/** How many milliseconds to show an event for at the normal pace. */
export function eventDelay(
  event: UpdateEvent,
  next: UpdateEvent | undefined,
  own: boolean,
  seats: number,
): number {
  // An actor below 0 is the rules, dealing.
  if (own || event.line.actor < 0) return next ? (next.line.continues ? 110 : 330) : 0;
  if (event.line.at_you) return 1700;
  // A round of six shouldn't take five times as long as a round of two.
  const haste = 1 - 0.1 * (seats - 2);
  if (!event.line.words.length || next?.line.continues) return 220 * haste;
  return (event.line.opens_turn ? 400 : event.line.continues ? 500 : 950) * haste;
}

/** Waits between events at the player's pace, unless they skip. */
export class Pacer {
  #skipping = false;
  #wake = () => {};

  get hurried(): boolean {
    return this.#skipping || pace.factor === 0 || document.hidden;
  }

  async pause(milliseconds: number): Promise<void> {
    if (this.hurried || !milliseconds) return;
    await new Promise<void>((resolve) => {
      this.#wake = resolve;
      setTimeout(resolve, milliseconds * pace.factor);
    });
  }

  skip(): void {
    this.#skipping = true;
    this.#wake();
  }

  stopSkipping(): void {
    this.#skipping = false;
  }
}
