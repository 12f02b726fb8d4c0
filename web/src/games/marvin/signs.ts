/** What is true of a card or a gardener besides their figures, as small pictures. */
import type { SignFacts } from "../../cards/Sign.svelte";
import { plural } from "../../lib/words";
import type { CardFace, MarvinStatus, SlotStatus } from "../../protocol";

/** Any other tag is shown by its first letters. */
const DRAWN_TAGS = ["night", "fair", "clockwork"];
const KEYWORDS = ["guard", "defence", "lasting", "lasts", "rooted", "either pool", "every tag"];

export function tagSigns(card: CardFace): SignFacts[] {
  const tags = card.type_line.split(" — ")[1]?.split(", ") ?? [];
  return tags.map((words) =>
    DRAWN_TAGS.includes(words.toLowerCase())
      ? { emblem: words, words }
      : { emblem: "", words, count: [...words].slice(0, 2).join("") },
  );
}

/** A card has a keyword if it has that keyword's reminder. */
export const hasKeyword = (card: CardFace, word: string) =>
  (card.reminders ?? []).some((line) => line.toLowerCase().startsWith(`${word}: `));

export function keywordSigns(card: CardFace, lying?: SlotStatus): SignFacts[] {
  const turns = lying?.turns_left ?? /\blasts (\d+) turn/i.exec(card.text)?.[1];
  const counts: Record<string, number | string | undefined> = { defence: card.figures.defence, lasts: turns };
  return KEYWORDS.filter((word) => hasKeyword(card, word) || counts[word] !== undefined).map((words) => ({
    emblem: words,
    words,
    count: counts[words],
  }));
}

export const signed = (number: number) => (number < 0 ? `−${-number}` : `+${number}`);

export function gardenerSigns(
  status: MarvinStatus,
  seat: number,
  card: (name: string) => CardFace,
): SignFacts[] {
  const player = status.players[seat];
  const { earned_honey: honey, damage_due: damage, extra_cards: cards, early_hand: hand } = player;
  const saved = (emblem: string, count = 0) =>
    count && { emblem, count: signed(count), words: `${count} ${emblem} set aside for next turn` };
  const signs: Array<SignFacts | false | 0 | undefined> = [
    damage && { emblem: "health", count: signed(-damage), words: `${damage} damage coming` },
    player.out?.some((lying) => hasKeyword(card(lying.card), "guard")) && {
      emblem: "guard",
      words: "protected by a guard",
    },
    hand?.length && { emblem: "cards", count: hand.length, words: "has drawn next turn’s hand" },
    honey && {
      emblem: "honey",
      count: signed(honey),
      words: `${Math.abs(honey)} honey ${honey < 0 ? "lost to" : "earned from"} abilities, as counted in the score`,
    },
    saved("purchase", player.saved_purchase),
    saved("combat", player.saved_combat),
    cards && {
      emblem: "cards",
      count: signed(cards),
      words: `draws ${plural(Math.abs(cards), "card")} ${cards < 0 ? "fewer" : "more"} next turn`,
    },
  ];
  return signs.filter((sign) => !!sign);
}
