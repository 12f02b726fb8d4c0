import { call } from "../lib/api";
import { readStored, writeStored } from "../lib/storage";
import type {
  CardFace,
  FoundDecks,
  LabOverview,
  LabMenus,
  StudyRequest,
  LabStudy,
  StudyView,
} from "../protocol";

/** Held here too, for a browser whose storage is off. */
let hostKey = readStored("host-key", "");

function ask<T>(path: string, method = "GET", body?: unknown, key = hostKey) {
  const headers = { "Potager-Host-Key": key };
  return call<T>(`lab${path}`, { method, headers, body: JSON.stringify(body) });
}

/** Returns the overview if the key is the host's, and then this browser keeps it. */
export async function tryKey(typed: string): Promise<LabOverview | null> {
  const key = typed.trim();
  const overview = /^[!-~]+$/.test(key) ? await ask<LabOverview>("", "GET", undefined, key) : null;
  if (!overview?.is_host) return null;
  writeStored("host-key", (hostKey = key));
  return overview;
}

const KEY_LINK = "#key=";
export const hasKeyLink = () => location.hash.startsWith(KEY_LINK);

/** The link that the server prints carries the key, which leaves the address bar at once. */
export async function fetchOverview(): Promise<LabOverview> {
  if (!hasKeyLink()) return ask<LabOverview>("");
  const key = decodeURIComponent(location.hash.slice(KEY_LINK.length));
  history.replaceState(null, "", location.pathname + location.search);
  return (await tryKey(key)) ?? ask<LabOverview>("");
}
export const fetchMenus = (subject: Pick<StudyRequest, "game" | "cards" | "options" | "decks">) =>
  ask<LabMenus>("/menus", "POST", subject);
export const fetchDeckNames = (subject: Pick<StudyRequest, "game" | "cards" | "decks">) =>
  ask<string[]>("/decks", "POST", subject);
export const startStudy = (order: StudyRequest) => ask<StudyView>("/studies", "POST", order);
export const fetchStudy = (id: string) => ask<StudyView>(`/studies/${id}`);
export const fetchFaces = (id: string) => ask<CardFace[]>(`/studies/${id}/faces`);
export const fetchFoundDecks = (id: string) => ask<FoundDecks>(`/studies/${id}/decks`);
export const stopStudy = (id: string) => ask<StudyView>(`/studies/${id}/stop`, "POST");
export const resumeStudy = (id: string) => ask<StudyView>(`/studies/${id}/resume`, "POST");
export const deleteStudy = (id: string) => ask<StudyView>(`/studies/${id}`, "DELETE");

export const studiedSheetUrl = (id: string, side: string) => `/api/lab/studies/${id}/sheets/${side}`;
export const reportUrl = (id: string) => `/api/lab/studies/${id}/report`;
export const fileUrl = (id: string, ending: LabStudy["downloads"][number]) =>
  `/api/lab/studies/${id}/files/${ending}`;

/** Calls `refresh` again and again while the tab is in view. Returns what stops that. */
export function poll(refresh: () => Promise<void>, milliseconds: number): () => void {
  let isWanted = true;
  let timer = setTimeout(async function again() {
    if (!document.hidden) await refresh();
    if (isWanted) timer = setTimeout(again, milliseconds);
  }, milliseconds);
  return () => {
    isWanted = false;
    clearTimeout(timer);
  };
}
