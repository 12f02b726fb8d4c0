import type { DeckWins, Estimate } from "../../protocol";

export type Measured = { value: number; low: number; high: number; n: number };

export const isMeasured = (figure: Estimate | null | undefined): figure is Measured => figure?.value != null;
export const share = (value: number) => `${Math.round(100 * value)}%`;
export const shares = ({ low, high }: Measured) => `${Math.round(100 * low)} to ${share(high)}`;

export function points(value: number): string {
  const size = Math.abs(100 * value).toFixed(1);
  return size === "0.0" ? size : `${value < 0 ? "−" : "+"}${size}`;
}
export const pointsRange = ({ low, high }: Measured) => `${points(low)} to ${points(high)}`;

export const gamesOf = ({ bot, wins }: DeckWins) =>
  `${wins.n.toLocaleString("en")} games, ${bot} in both seats`;

/** Whether the whole interval is above an even share, or below it. */
export const toneOf = ({ low, high }: Measured) => (low > 0.5 ? "over" : high < 0.5 ? "under" : "even");
