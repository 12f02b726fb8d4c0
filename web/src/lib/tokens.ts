/** The tokens that hold this browser's seats. Each has a key of its own, so that tabs can't undo each other. */
import { forget, keysUnder, recall, remember } from "./remembered";

type Kept = {
  token: string;
  /** It has been taken off "My games", and comes back if its table is opened. */
  hidden?: boolean;
  /** Its rematch has been given the token. */
  followed?: boolean;
  /** The time of the last remark that was read. */
  read?: number;
};

const PREFIX = "seat.";
/** What storage would not take lasts as long as the page. */
const unstored = new Map<string, Kept>();

export const isToken = (text: unknown): text is string =>
  typeof text === "string" && /^[\w-]{1,200}$/.test(text);

export function keptFor(id: string): Kept | null {
  const kept = unstored.get(id) ?? recall<Kept | null>(PREFIX + id, null);
  return isToken(kept?.token) ? kept : null;
}

export const tokenFor = (id: string) => keptFor(id)?.token ?? null;
export const isStored = (id: string) => !unstored.has(id);
export const tablesWithTokens = () => [...new Set([...unstored.keys(), ...keysUnder(PREFIX)])];

export function keepToken(id: string, token: string): void {
  keep(id, { ...keptFor(id), token });
}

export function annotate(id: string, notes: Omit<Kept, "token">): void {
  const kept = keptFor(id);
  if (kept) keep(id, { ...kept, ...notes });
}

export function dropToken(id: string): void {
  unstored.delete(id);
  forget(PREFIX + id);
}

/** The same token holds the same seats at a rematch. */
export function followRematch(id: string, rematch: string): void {
  const kept = keptFor(id);
  if (!kept || kept.followed) return;
  if (!keptFor(rematch)) keepToken(rematch, kept.token);
  annotate(id, { followed: true });
}

function keep(id: string, kept: Kept): void {
  if (remember(PREFIX + id, kept)) unstored.delete(id);
  else unstored.set(id, kept);
}
