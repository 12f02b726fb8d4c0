import { recall, remember } from "../lib/remembered";
import type { UpdateEvent } from "../protocol";

export const PACES = [
  { value: 1.7, label: "Slow" },
  { value: 1, label: "Normal" },
  { value: 0.45, label: "Fast" },
  { value: 0, label: "Instant" },
];

export const pace = $state({ factor: recall("pace", 1) });

export function setPace(factor: number): void {
  pace.factor = factor;
  remember("pace", factor);
}

/** How many milliseconds to dwell on a beat at the normal pace. */
export function dwell(beat: UpdateEvent, next: UpdateEvent | undefined, own: boolean, seats: number): number {
  // An actor below 0 is the rules, dealing.
  if (own || beat.line.actor < 0) return next ? (next.line.continues ? 110 : 330) : 0;
  if (beat.line.at_you) return 1700;
  // A round of six shouldn't take five times as long as a round of two.
  const haste = 1 - 0.1 * (seats - 2);
  if (!beat.line.words.length || next?.line.continues) return 220 * haste;
  return (beat.line.opens_turn ? 400 : beat.line.continues ? 500 : 950) * haste;
}
