/** What this browser keeps. Storage can be off or full, and a game must go on without it. */

import type { Passing } from "../protocol";

const PREFIX = "potager.v1.";

export function readStored<T>(key: string, otherwise: T): T {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key) ?? "null") ?? otherwise;
  } catch {
    return otherwise;
  }
}

/** Returns whether it was stored. */
export function writeStored(key: string, value: unknown): boolean {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/** The rest of each key that starts so. */
export function keysUnder(start: string): string[] {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX + start));
    return keys.map((key) => key.slice(PREFIX.length + start.length));
  } catch {
    return [];
  }
}

export function removeStored(key: string): void {
  try {
    localStorage.removeItem(PREFIX + key);
  } catch {
    // Then nothing was kept.
  }
}

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);
export const isId = (value: unknown): value is string =>
  typeof value === "string" && /^[\w-]{1,200}$/.test(value);

/** The set that new games are dealt with, unless another is chosen. */
export function usualSet(game: string): string | null {
  const id = readStored<unknown>(`usual-set.${game}`, null);
  return isId(id) ? id : null;
}
export const noteUsualSet = (game: string, id: string | null) => writeStored(`usual-set.${game}`, id);

export const usualStops = (game: string) => readStored<Passing["stops"]>(`stops.${game}`, {});
export const noteStops = (game: string, stops: Passing["stops"]) => writeStored(`stops.${game}`, stops);
