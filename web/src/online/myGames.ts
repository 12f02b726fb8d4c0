/** The tables that this player has a seat at, or has lately opened. */
import { fetchMyTables, removeFromList } from "../lib/api";
import type { TableSummary } from "../protocol";
import { collectResults } from "../history/results";

const MAX_FINISHED = 30;

export const isMyMove = ({ to_move, held }: TableSummary) => to_move !== null && held.includes(to_move);

const rank = (table: TableSummary) => (isMyMove(table) ? 0 : table.waiting ? 1 : table.over ? 3 : 2);

/** The most pressing first. */
export async function myGames(): Promise<TableSummary[]> {
  const tables = await fetchMyTables();
  tables.sort((a, b) => rank(a) - rank(b) || b.updated - a.updated);
  const ours = tables.filter((table) => table.over && table.held.length === 1);
  // The earliest first, since that is the try at a daily deal that counts.
  await collectResults(ours.map((table) => table.id).reverse());
  const oldest = tables.filter((table) => table.over).slice(MAX_FINISHED);
  for (const { id } of oldest) removeFromList("table", id).catch(() => {});
  return tables.filter((table) => !oldest.includes(table));
}
