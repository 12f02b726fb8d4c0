/** Days are the server's, written as 2026-03-14, and turn at midnight UTC. */
import { call } from "../lib/api";
import type { Result, Today } from "../protocol";

const DAY = 86_400_000;

export const fetchToday = () => call<Today>("daily");

export const daysBefore = (day: string, days: number) =>
  new Date(Date.parse(day) - days * DAY).toISOString().slice(0, 10);

export const spellDay = (day: string, parts: Intl.DateTimeFormatOptions) =>
  new Date(day).toLocaleDateString(undefined, { ...parts, timeZone: "UTC" });

export const daysPlayed = (results: Result[]) => new Set(results.flatMap((each) => each.daily?.day ?? []));

/** Days in a row with a deal finished. While `day` has none yet, the run up to the day before still stands. */
export function streak(played: Set<string>, day: string): number {
  const grace = played.has(day) ? 0 : 1;
  let days = 0;
  while (played.has(daysBefore(day, days + grace))) days++;
  return days;
}

export const bestStreak = (played: Set<string>) =>
  [...played].reduce(
    (best, day) => (played.has(daysBefore(day, -1)) ? best : Math.max(best, streak(played, day))),
    0,
  );
