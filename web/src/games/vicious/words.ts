import type { Card } from "../../protocol";

export const CATEGORIES = ["fruit", "produce", "flower", "herb"];

export const capital = (word: string) => word[0].toUpperCase() + word.slice(1);
export const counted = (count: number, noun: string) =>
  `${count} ${noun}${count === 1 || noun === "Fruit" || noun === "Produce" ? "" : "s"}`;
export const isPlant = (card: Card) => CATEGORIES.includes(card.kind) || card.kind === "wild";
export const isVictoryPile = (zone: string | undefined) => zone?.startsWith("pile/") ?? false;

/** A cost's icons as counts: three herbs and an "any" are [["herb", 3], ["any", 1]]. */
export function countCopies(icons: string[]): Array<[icon: string, count: number]> {
  return [...new Set(icons)].map((icon) => [icon, icons.filter((other) => other === icon).length]);
}

export function costWords(card: Card): string {
  const parts = countCopies(card.cost).map(([icon, count]) =>
    icon === "any" ? `any ${count}` : counted(count, capital(icon)),
  );
  return parts.length ? `Harvest ${parts.join(", ")}` : "Free";
}
