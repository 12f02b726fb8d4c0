import { plural } from "../../lib/words";
import type { CardFace, SlotStatus } from "../../protocol";

/** A card as a screen reader says it. With `slot`, as it stands in the Zone. */
export function describe(card: CardFace, slot?: SlotStatus): string {
  const { cost, strength, purchase, combat, honey } = card.figures;
  const facts = [
    card.type_line.toLowerCase(),
    slot && cost !== undefined && `costs ${slot.price}`,
    slot && strength !== undefined && `strength ${slot.price}`,
    purchase && `gives ${purchase} purchase`,
    combat && `gives ${combat} combat`,
    honey && `${honey} honey`,
    slot?.damage && `${slot.damage} damage coming`,
  ];
  return `${[card.name, ...facts].filter(Boolean).join(", ")}. ${card.text}`.trim();
}

/** What is true of a card in play that its face doesn't say. */
export function describeStatus({ card, copy_of: copied, turns_left: turns }: SlotStatus): string {
  if (copied) return `${card} is a copy of this for the turn.`;
  if (turns == null) return "";
  return turns ? `It stays out for ${plural(turns, "more turn")}.` : "This is its last turn out.";
}

/** A slot for a card that lies where nothing can change it but its price. */
export const plainSlot = (card: string, price = 0): SlotStatus => ({
  card,
  price,
  damage: 0,
  uses_left: null,
});

export const sentences = (...parts: Array<string | undefined>) => parts.filter(Boolean).join(" ");
