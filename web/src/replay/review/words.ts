import type { Mistake } from "../../protocol";

export type Mark = Mistake["grade"] | "luck";

export const SIGNS: Record<Mark, string> = { slip: "?!", mistake: "?", blunder: "??", luck: "★" };

/** A change in a chance, in percentage points. */
export function points(change: number): string {
  const whole = Math.round(change * 100);
  return whole > 0 ? `+${whole}` : whole < 0 ? `−${-whole}` : "0";
}
