import { capital, countCopies } from "../../lib/words";
import type { CardFace, ViciousStatus } from "../../protocol";

export const CATEGORIES = ["fruit", "produce", "flower", "herb"];
export const PAST_EVENTS = "past_events";
const NOT_PLANTS = ["specialist", "helper", "victory", "vicious", "goal", "event", "back"];

export const counted = (count: number, noun: string) =>
  `${count} ${noun}${count === 1 || noun === "Fruit" || noun === "Produce" ? "" : "s"}`;
export const signed = (number: number) => (number < 0 ? `−${-number}` : number ? `+${number}` : "0");
export const pointsOf = (points: number) => `${points < 0 ? "−" : ""}${counted(Math.abs(points), "point")}`;
export const isPlant = (card: CardFace) => !NOT_PLANTS.includes(card.kind);
/** A Plant of a sheet's further category has words of its own, which the box's don't. */
export const isUsualPlant = (card: CardFace) => CATEGORIES.includes(card.kind) || card.kind === "wild";
export const isVictory = (card: CardFace) => card.kind === "victory" || card.kind === "vicious";
export const isPaidFromHand = (card: CardFace) => card.kind === "specialist" || card.kind === "helper";
export const isVictoryPile = (zone: string | undefined) => zone?.startsWith("pile/") ?? false;

export function costWords(card: CardFace): string {
  const parts = countCopies(card.cost).map(([icon, count]) =>
    icon === "any" ? `any ${count}` : counted(count, capital(icon)),
  );
  return parts.length ? `Harvest ${parts.join(", ")}` : "Free";
}

/** A card as a screen reader says it. */
export function describe(card: CardFace): string {
  if (isUsualPlant(card)) return `${card.name}, ${card.type_line}`;
  const kind = card.kind === "specialist" ? "" : `, ${card.type_line}`;
  return `${card.name}${kind}. ${card.cost.length || isPaidFromHand(card) ? `${costWords(card)}. ` : ""}${card.text}`;
}

/** What lasting effects say of a Plot or Victory Card. */
export const guardsOn = (status: ViciousStatus, zone: string) => status.effects?.guards[zone] ?? [];

/** The helpers that lie on a Plot or Victory Card. */
export const helpersOn = (status: ViciousStatus, helpers: CardFace[], seat: number, zone: string) =>
  helpers.filter((_, index) => status.effects?.holdings[seat].hosts[index] === zone);

export const sentenceOf = (facts: string[]) => (facts.length ? `${capital(facts.join("; "))}.` : undefined);
