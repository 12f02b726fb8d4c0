import { recall } from "../lib/remembered";
import type { Seat } from "../protocol";

/** For someone who has not given a name yet. */
export const UNNAMED = "Gardener";
const NEIGHBOURS = ["Hazel", "Rowan", "Ivy", "Basil", "Olive", "Reed"];

/** A name for a bot, that nobody at the table has. */
export const neighbour = (taken: string[]) =>
  NEIGHBOURS.find((name) => !taken.some((other) => other.trim().toLowerCase() === name.toLowerCase()))!;

/** You, under the name that you last used, and then bots. */
export function usualSeats(count: number, bot: string): Seat[] {
  const seats: Seat[] = [{ name: recall("name", UNNAMED), bot: null }];
  while (seats.length < count) seats.push({ name: neighbour(seats.map((seat) => seat.name)), bot });
  return seats;
}
