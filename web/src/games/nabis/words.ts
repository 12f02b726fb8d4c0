import { capital, plural } from "../../lib/words";
import type { CardFace, PermanentStatus } from "../../protocol";

export const COLORS = ["green", "black", "blue", "red"];
const MARKS: Record<string, string> = {
  cant_attack: "can’t attack",
  cant_block: "can’t block",
  unblockable: "unblockable",
};

export const ribbonFor = (marks: string[]) =>
  marks.includes("cant_attack") && marks.includes("cant_block") ? "can’t fight" : MARKS[marks[0]];

export const kindOf = (card: CardFace) => capital(card.kind.replace("nabis-", ""));

export const tint = ([first, second]: string[]) => ({ "data-nabis": first ?? "", "data-and": second });

/** Its type line but for its colours, which its frame and its cost show. */
export const typeOf = (card: CardFace) =>
  card.colors.length ? card.type_line.replace(/^\S+ /, "") : card.type_line;

export const costOf = (card: CardFace): Array<[color: string, count: number]> =>
  [...COLORS, "any"].flatMap((color) => (card.figures[color] ? [[color, card.figures[color]]] : []));

export function figures(card: CardFace): string[] {
  const { power, toughness } = card.figures;
  const cost = costOf(card)
    .map(([color, count]) => `${count} ${color}`)
    .concat(card.figures.X ? "X" : []);
  return [
    ...(power === undefined ? [] : [`${power}/${toughness}`]),
    ...(cost.length ? [`costs ${cost.join(" and ")}`] : []),
  ];
}

/** A card as a screen reader says it. */
export const describe = (card: CardFace) =>
  `${[card.name, card.type_line, ...figures(card)].filter(Boolean).join(", ")}. ${card.text}`.trim();

/** How a card stands in a Garden. */
export function describeStatus(permanent: PermanentStatus): string {
  const facts = [
    permanent.figures?.join("/"),
    permanent.counters && plural(permanent.counters, "counter"),
    permanent.damage && `${permanent.damage} damage`,
    permanent.colors && `now ${permanent.colors.join(" and ")}`,
    permanent.tapped && "tapped",
    permanent.drowsy && "drowsy",
    ...(permanent.marks ?? []).map((mark) => MARKS[mark]),
    permanent.attacking && (permanent.blocked ? "attacking and blocked" : "attacking"),
    permanent.blocking != null && "blocking",
    permanent.doomed && "about to die",
  ];
  return facts.filter(Boolean).join(", ");
}
