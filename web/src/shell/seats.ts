import { readStored } from "../lib/storage";
import type { Seat } from "../protocol";

/** For someone who has not given a name yet. */
export const UNNAMED = "Gardener";
const NEIGHBOURS = ["Hazel", "Rowan", "Ivy", "Basil", "Olive", "Reed"];

/** The name last typed here, unless no seat could have it: some tables are dealt with no form to correct it on. */
export function usualName(): string {
  const name = readStored<unknown>("name", "");
  if (typeof name !== "string") return UNNAMED;
  const seen = name.normalize("NFKC").replace(/[\p{Default_Ignorable_Code_Point}\p{Mn}\u2800]/gu, "");
  return /^(you)?$/i.test(seen.trim()) ? UNNAMED : name.trim();
}

/** A name for a bot, that nobody at the table has. */
export const neighbour = (taken: string[]) =>
  NEIGHBOURS.find((name) => !taken.some((other) => other.trim().toLowerCase() === name.toLowerCase()))!;

/** You, under the name that you last used, and then bots. */
export function usualSeats(count: number, bot: string): Seat[] {
  const seats: Seat[] = [{ name: usualName(), bot: null }];
  while (seats.length < count) seats.push({ name: neighbour(seats.map((seat) => seat.name)), bot });
  return seats;
}
