import type {
  Created,
  Gallery,
  Lobby,
  NewTable,
  Preview,
  Refusal,
  SetSummary,
  TableSummary,
} from "../protocol";
import { noteUsualSet, usualSet, usualStops } from "./storage";
import { handOver } from "./tokens";

/** The server was reached, and said no. */
export class Refused extends Error {
  status: number;

  constructor(message: string, status: number) {
    super(message);
    this.status = status;
  }
}

export async function call<T>(path: string, init?: RequestInit): Promise<T> {
  const response = await fetch(`/api/${path}`, init).catch(() => {
    throw new Error("Potager’s server can’t be reached. Is it still running?");
  });
  const body = await response.json().catch(() => null);
  if (response.ok && body) return body as T;
  const message = (body as Refusal | null)?.message ?? `The server answered ${response.status}.`;
  throw new Refused(message, response.status);
}

export const fetchLobby = () => call<Lobby>("lobby");
export const fetchMyTables = () => call<TableSummary[]>("player/tables");
export const fetchMyTable = (id: string) => call<TableSummary>(`player/tables/${id}`);

type Listed = "table" | "set" | "deck";
/** What the player owns is listed already. If this fails, the thing is still open. */
export const addToList = (kind: Listed, id: string) =>
  call<object>(`player/${kind}s/${id}`, { method: "PUT", keepalive: true }).catch(() => {});
export const removeFromList = (kind: Listed, id: string) =>
  call<object>(`player/${kind}s/${id}`, { method: "DELETE", keepalive: true });

/** Returns the table's id. */
export async function createTable(
  table: Pick<NewTable, "game" | "seats"> & Partial<NewTable>,
): Promise<string> {
  const body = JSON.stringify({ stops: usualStops(table.game), ...table });
  const { id, token } = await call<Created>("tables", { method: "POST", body });
  handOver(id, token);
  return id;
}

/** A file as it was when it was picked. Without `use`, the server decides how to read it. */
export type Sheet = { game: string; fileName: string; data: ArrayBuffer; use?: Preview["use"] };

function sendSheet<T>(method: string, path: string, sheet: Sheet, name = "") {
  const query = new URLSearchParams({ game: sheet.game, file_name: sheet.fileName, name });
  if (sheet.use) query.set("use", sheet.use);
  return call<T>(`${path}?${query}`, { method, body: sheet.data });
}

/** Without an id, a set is the game's built-in one. */
const setPath = (game: string, id?: string) => (id ? `sets/${id}` : `games/${game}`);

/** A set that has no owner comes back as a copy, with a new id. */
async function edited(id: string, saving: Promise<SetSummary>): Promise<SetSummary> {
  const set = await saving;
  if (usualSet(set.game) === id) noteUsualSet(set.game, set.id);
  return set;
}

export const previewSheet = (sheet: Sheet) => sendSheet<Preview>("POST", "previews", sheet);
export const keepSet = (sheet: Sheet, name: string, replacing?: string) =>
  replacing
    ? edited(replacing, sendSheet<SetSummary>("PUT", `sets/${replacing}`, sheet, name))
    : sendSheet<SetSummary>("POST", "sets", sheet, name);
/** Those that are named, or else the player's list. */
export const fetchSets = (ids?: string[]) =>
  call<SetSummary[]>(ids ? `sets?${new URLSearchParams({ ids: ids.join(",") })}` : "sets");
export const fetchGallery = (game: string, id?: string) => call<Gallery>(`${setPath(game, id)}/gallery`);
export const renameSet = (id: string, name: string) =>
  edited(id, call<SetSummary>(`sets/${id}`, { method: "PATCH", body: JSON.stringify({ name }) }));
export const copySet = (id: string, name: string) =>
  call<SetSummary>(`sets/${id}/copies`, { method: "POST", body: JSON.stringify({ name }) });
export const deleteSet = (id: string) => call<SetSummary>(`sets/${id}`, { method: "DELETE" });
export const sheetUrl = (game: string, id: string | undefined, format: string) =>
  `/api/${setPath(game, id)}/sheet.${format}`;

export const recordUrl = (id: string) => `/api/records/${id}`;
export const artUrl = (kind: string, name: string) =>
  `/art/${encodeURIComponent(kind)}/${encodeURIComponent(name)}.svg`;
