import { call, fetchMyTable, Refused } from "../lib/api";
import { usualStops } from "../lib/storage";
import { handOver } from "../lib/tokens";
import type { DealtDaily, Result, Today } from "../protocol";
import { usualName } from "../shell/seats";
import { firstTry, keptResult, noteFirstTry, resultAt } from "../history/results";

/** A first try: under way, or with its result. */
export type Try = { id: string; result: Result | null };

/** None if it has not begun, or if its table or its seat is gone, so that it could never be finished. */
export async function tryAt(day: string, game: string): Promise<Try | null> {
  const id = firstTry(day, game);
  if (!id) return null;
  if (keptResult(id)) return { id, result: keptResult(id) };
  const table = await fetchMyTable(id).catch((error) => {
    if (!(error instanceof Refused && error.status === 404)) throw error;
  });
  if (table?.over) return { id, result: await resultAt(id) };
  return table?.held.length ? { id, result: null } : null;
}

export const triesOn = ({ day, deals }: Today) => Promise.all(deals.map(({ game }) => tryAt(day, game)));

/** Returns the table to go to. Another tab may have begun the first try since this page was drawn. */
export async function dealDaily(day: string, game: string): Promise<string> {
  const begun = await tryAt(day, game);
  if (begun && !begun.result) return begun.id;
  const body = JSON.stringify({ game, name: usualName(), stops: usualStops(game) });
  const dealt = await call<DealtDaily>("daily", { method: "POST", body });
  handOver(dealt.id, dealt.token);
  // The day may have turned meanwhile.
  if (!(await tryAt(dealt.day, game))) noteFirstTry(dealt.day, game, dealt.id);
  return dealt.id;
}
