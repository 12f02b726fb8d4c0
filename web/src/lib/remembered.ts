/** What this browser keeps. Storage can be off or full, and a game must go on without it. */

const PREFIX = "potager.v1.";
const MOST_TABLES = 30;

export function recall<T>(key: string, otherwise: T): T {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key) ?? "null") ?? otherwise;
  } catch {
    return otherwise;
  }
}

export function remember(key: string, value: unknown): void {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify(value));
  } catch {
    // Only a convenience is lost.
  }
}

export const recentTables = () => recall<string[]>("tables", []);

export function noteTable(id: string): void {
  remember("tables", [id, ...recentTables().filter((other) => other !== id)].slice(0, MOST_TABLES));
}
