import { recall } from "../lib/remembered";
import type { Seat } from "../protocol";

const NEIGHBOURS = ["Hazel", "Rowan", "Ivy", "Basil", "Olive", "Reed"];

/** You, under the name that you last used, and then bots. */
export function usualSeats(count: number, bot: string): Seat[] {
  const you = recall("name", "Gardener");
  const others = NEIGHBOURS.filter((name) => name.toLowerCase() !== you.trim().toLowerCase());
  return [{ name: you, bot: null }, ...others.map((name) => ({ name, bot }))].slice(0, count);
}
