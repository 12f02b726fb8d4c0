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
