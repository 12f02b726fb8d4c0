/**
 * This browser's finished games against bots, and its first try at each daily deal. Each has a key of its own,
 * so no game is counted twice, tabs can't undo each other, and damage to one entry spoils no other.
 */
import { call } from "../lib/api";
import { isId, isRecord, keysUnder, readStored, writeStored } from "../lib/storage";
import type { Result } from "../protocol";

export const OUTCOMES = ["won", "drawn", "lost"] as const;
const RESULT = "result.";
const TRY = "daily.";
const MAX_AT_ONCE = 50;

/** What storage would not take lasts as long as the page. */
const unstored = new Map<string, unknown>();
/** Finished tables that don't count, so that the server is asked of each only once. */
const uncounted = new Set<string>();

const read = (key: string) => unstored.get(key) ?? readStored<unknown>(key, null);
const write = (key: string, value: unknown) => writeStored(key, value) || unstored.set(key, value);
const keys = (start: string) => [
  ...new Set([
    ...keysUnder(start),
    ...[...unstored.keys()].filter((key) => key.startsWith(start)).map((key) => key.slice(start.length)),
  ]),
];
export const isAllStored = () => !unstored.size;

const isDay = (day: unknown) =>
  typeof day === "string" && /^\d{4}-\d\d-\d\d$/.test(day) && !Number.isNaN(Date.parse(day));

function isResult(value: unknown): value is Result {
  if (!isRecord(value)) return false;
  const { game, rival, outcome, seats, score, rival_score, finished, daily } = value;
  return (
    isId(game) &&
    typeof rival === "string" &&
    OUTCOMES.some((each) => each === outcome) &&
    [seats, score, rival_score].every(Number.isInteger) &&
    typeof finished === "number" &&
    !Number.isNaN(new Date(finished * 1000).getTime()) &&
    (daily === null ||
      (isRecord(daily) && isDay(daily.day) && [daily.turns, daily.undos].every(Number.isInteger)))
  );
}

export function keptResult(id: string): Result | null {
  const stored = read(RESULT + id);
  return isResult(stored) && stored.id === id ? stored : null;
}

/** The latest first. */
export const allResults = () =>
  keys(RESULT)
    .flatMap((id) => keptResult(id) ?? [])
    .sort((a, b) => b.finished - a.finished);

/** The table of the try that counts. */
export function firstTry(day: string, game: string): string | null {
  const id = read(`${TRY}${day}.${game}`);
  if (isId(id)) return id;
  return allResults().find((each) => each.game === game && each.daily?.day === day)?.id ?? null;
}

export const noteFirstTry = (day: string, game: string, id: string) => void write(`${TRY}${day}.${game}`, id);

/** A later try at a daily deal is practice, and is not kept. */
export const counts = ({ id, game, daily }: Result) => !daily || (firstTry(daily.day, game) ?? id) === id;

async function fetchResults(ids: string[]): Promise<Result[]> {
  const found = await call<Result[]>("results", { method: "POST", body: JSON.stringify({ ids }) });
  for (const result of found) {
    if (!counts(result)) continue;
    write(RESULT + result.id, result);
    if (result.daily) noteFirstTry(result.daily.day, result.game, result.id);
  }
  return found;
}

/** For a finished table at which this browser held the one person's seat. */
export const resultAt = async (id: string): Promise<Result | null> =>
  keptResult(id) ?? (await fetchResults([id]).catch(() => []))[0] ?? null;

/** Keeps the results of these finished tables. What fails now is tried again at the next call. */
export async function collectResults(ids: string[]): Promise<void> {
  const wanted = ids.filter((id) => isId(id) && !uncounted.has(id) && !keptResult(id));
  for (let at = 0; at < wanted.length; at += MAX_AT_ONCE) {
    const plural = wanted.slice(at, at + MAX_AT_ONCE);
    if (!(await fetchResults(plural).catch(() => null))) return;
    for (const id of plural) if (!keptResult(id)) uncounted.add(id);
  }
}

/** A damaged entry's key still names its table, so the server can tell its result again. */
export const repairResults = () => collectResults(keys(RESULT));
