import { plural } from "../lib/words";

const [MINUTE, HOUR, DAY] = [60, 3600, 86_400];

export const TIMERS = [MINUTE, 2 * MINUTE, 5 * MINUTE, DAY, 3 * DAY];

export function timerWords(seconds: number): string {
  const units = [
    [DAY, "day"],
    [HOUR, "hour"],
    [MINUTE, "minute"],
    [1, "second"],
  ] as const;
  const [size, unit] = units.find(([size]) => seconds % size === 0)!;
  return plural(seconds / size, unit);
}

/** As a clock shows it. */
export function timeLeft(seconds: number): string {
  const part = (size: number, within: number) => Math.floor((seconds % within) / size);
  if (seconds >= DAY) return `${part(DAY, Infinity)} d ${part(HOUR, DAY)} h`;
  if (seconds >= HOUR) return `${part(HOUR, DAY)} h ${part(MINUTE, HOUR)} min`;
  return `${part(MINUTE, HOUR)}:${String(part(1, MINUTE)).padStart(2, "0")}`;
}
