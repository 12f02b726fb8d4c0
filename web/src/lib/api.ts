import type { Lobby, NewTable, Refusal, TableSummary } from "../protocol";

async function call<T>(path: string, init?: RequestInit): Promise<T> {
  const response = await fetch(`/api/${path}`, init).catch(() => {
    throw new Error("Potager’s server can’t be reached. Is it still running?");
  });
  const body = await response.json().catch(() => null);
  if (response.ok && body) return body as T;
  throw new Error((body as Refusal | null)?.message ?? `The server answered ${response.status}.`);
}

export const fetchLobby = () => call<Lobby>("lobby");
export const fetchSummary = (id: string) => call<TableSummary>(`tables/${id}`);
export const createTable = (table: NewTable) =>
  call<TableSummary>("tables", { method: "POST", body: JSON.stringify(table) });

export const artUrl = (kind: string, name: string) => `/art/${kind}/${encodeURIComponent(name)}.svg`;
