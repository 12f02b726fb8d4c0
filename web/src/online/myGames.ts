/** The tables that this browser has a seat at, or has lately opened. */
import { fetchMyTables } from "../lib/api";
import { forgetTable, recentTables } from "../lib/remembered";
import { annotate, dropToken, followRematch, keptFor, tablesWithTokens, tokenFor } from "../lib/tokens";
import type { TableSummary } from "../protocol";
import { collectResults } from "../solo/results";

const MOST_AT_ONCE = 200;
const MOST_FINISHED = 30;

export const isMyMove = ({ to_move, held }: TableSummary) => to_move !== null && held.includes(to_move);

const rank = (table: TableSummary) => (isMyMove(table) ? 0 : table.waiting ? 1 : table.over ? 3 : 2);
const listed = () => [
  ...new Set([...recentTables(), ...tablesWithTokens().filter((id) => !keptFor(id)?.hidden)]),
];

/** The most pressing first. */
export async function myGames(): Promise<TableSummary[]> {
  const ids = listed();
  const tables = await summaries(ids);
  for (const { id, rematch, held } of tables) if (rematch && held.length) followRematch(id, rematch);
  tables.push(...(await summaries(listed().filter((id) => !ids.includes(id)))));
  tables.sort((a, b) => rank(a) - rank(b) || b.updated - a.updated);
  const ours = tables.filter((table) => table.over && table.held.length === 1);
  await collectResults(ours.map((table) => table.id));
  const oldest = tables.filter((table) => table.over).slice(MOST_FINISHED);
  oldest.forEach(takeOffList);
  return tables.filter((table) => !oldest.includes(table));
}

/** The seat of an unfinished game is kept, for whoever has second thoughts and still has its address. */
export function takeOffList({ id, over }: TableSummary): void {
  forgetTable(id);
  if (over) dropToken(id);
  else annotate(id, { hidden: true });
}

async function summaries(ids: string[]): Promise<TableSummary[]> {
  const found = [];
  for (let at = 0; at < ids.length; at += MOST_AT_ONCE) {
    const tokens = ids.slice(at, at + MOST_AT_ONCE).map((id) => [id, tokenFor(id)]);
    found.push(...(await fetchMyTables(Object.fromEntries(tokens))));
  }
  return found;
}
