/** Version 1 of the browser's storage held its seats and lists. They move to the server, to the player's cookie. */
import type { BrowserLists, TakenOver } from "../protocol";
import { call } from "./api";
import { removeStored, isId, isRecord, keysUnder, readStored, writeStored } from "./storage";
import { isToken } from "./tokens";

const LISTS = ["tables", "sets", "decks"] as const;
const MAX_AT_ONCE = 500;

function ids(list: string): string[] {
  const stored = readStored<unknown>(list, []);
  return Array.isArray(stored) ? stored.filter(isId).slice(0, MAX_AT_ONCE) : [];
}

function storedSeats(): BrowserLists["seats"] {
  return keysUnder("seat.").flatMap((table) => {
    const kept = readStored<unknown>(`seat.${table}`, null);
    if (!isId(table) || !isRecord(kept) || !isToken(kept.token)) return [];
    if (kept.read) writeStored(`chat-read.${table}`, readStored(`chat-read.${table}`, kept.read));
    return [{ table, token: kept.token, hidden: kept.hidden === true }];
  });
}

/** Only what the server has taken is forgotten here, so a failure loses nothing. */
export async function migrateStorage(): Promise<void> {
  const seats = storedSeats();
  if (!seats.length && !LISTS.some((list) => ids(list).length)) return;
  do {
    const batch = seats.splice(0, MAX_AT_ONCE);
    const lists: BrowserLists = {
      seats: batch,
      tables: ids("tables"),
      sets: ids("sets"),
      decks: ids("decks"),
    };
    const taken = await call<TakenOver>("player/take-over", { method: "POST", body: JSON.stringify(lists) });
    for (const { table } of batch) if (taken.ids.includes(table)) removeStored(`seat.${table}`);
    for (const list of LISTS) {
      const left = lists[list].filter((id) => !taken.ids.includes(id));
      if (left.length) writeStored(list, left);
      else removeStored(list);
    }
  } while (seats.length);
}
