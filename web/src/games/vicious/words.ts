import { capital, countCopies } from "../../lib/words";
import type { CardFace } from "../../protocol";

export const CATEGORIES = ["fruit", "produce", "flower", "herb"];

export const counted = (count: number, noun: string) =>
  `${count} ${noun}${count === 1 || noun === "Fruit" || noun === "Produce" ? "" : "s"}`;
export const isPlant = (card: CardFace) => CATEGORIES.includes(card.kind) || card.kind === "wild";
export const isVictoryPile = (zone: string | undefined) => zone?.startsWith("pile/") ?? false;

export function costWords(card: CardFace): string {
  const parts = countCopies(card.cost).map(([icon, count]) =>
    icon === "any" ? `any ${count}` : counted(count, capital(icon)),
  );
  return parts.length ? `Harvest ${parts.join(", ")}` : "Free";
}
