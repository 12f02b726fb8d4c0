import type { CardFace } from "../protocol";

/** Each card with a key that tells it from its copies. */
export function keyed(cards: CardFace[]): Array<{ card: CardFace; key: string }> {
  const copies = new Map<string, number>();
  return cards.map((card) => {
    copies.set(card.name, (copies.get(card.name) ?? 0) + 1);
    return { card, key: `${card.name}/${copies.get(card.name)}` };
  });
}
