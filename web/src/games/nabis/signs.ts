/** What is true of a card besides its figures, as small pictures. */
import { capital, plural } from "../../lib/words";
import type { CardFace, PermanentStatus } from "../../protocol";

/** `emblem` names its picture, `words` say it in passing, and `meaning` explains it. */
export type Sign = {
  emblem: string;
  words: string;
  meaning?: string;
  count?: number;
  change?: "gained" | "lost";
};

/** The keywords that have a picture, and that a card can print on a line of their own. */
const KEYWORD =
  /^(flying|reach|trample|deathtouch|vigilance|(first|double) strike|haste|lifelink|defender|hexproof|shroud|indestructible|intimidate|absorb|protection from \w+)$/;

export function printedSigns(card: CardFace): Sign[] {
  const [first] = card.text.toLowerCase().split(/\.?\n|\.$/);
  return first.split(", ").flatMap((words) => (KEYWORD.test(words) ? { emblem: words, words } : []));
}

/** The most passing come first, since a small card has room for few. */
export function signsOf(permanent: PermanentStatus): Sign[] {
  const { keywords = [], gained = [], lost = [], charges, shields, prevents, holds } = permanent;
  const signs: Array<Sign | false | 0 | undefined> = [
    permanent.borrowed && {
      emblem: "borrowed",
      words: "borrowed",
      meaning: "the other Gardener owns it.",
    },
    shields && {
      emblem: "shield",
      count: shields,
      words: plural(shields, "shield"),
      meaning: "each saves it once this turn from being destroyed.",
    },
    prevents && prevention(prevents),
    charges && { emblem: "charge", count: charges, words: plural(charges, "charge") },
    holds && { emblem: "exile", count: holds.length, words: `holds ${holds.join(" and ")} in exile` },
    permanent.frozen && { emblem: "frozen", words: "misses its next untapping" },
    ...keywords.map((words): Sign => ({
      emblem: words,
      words,
      change: gained.includes(words) ? "gained" : undefined,
    })),
    ...lost.map((word): Sign => ({ emblem: word, words: `has lost ${word}`, change: "lost" })),
    permanent.token && {
      emblem: "token",
      words: "token",
      meaning: "it ceases to exist if it leaves the Garden.",
    },
  ];
  return signs.filter((sign) => !!sign);
}

export const prevention = (count: number): Sign => ({
  emblem: "takes no damage",
  count,
  words: `spared the next ${count} damage this turn`,
});

/** A keyword that was given is explained by the card that gave it, which is somewhere in the set. */
export function meaningOf(sign: Sign, cards: CardFace[]): string {
  const head = `${capital(sign.emblem)}: `;
  const reminder = cards.flatMap((card) => card.reminders).find((line) => line.startsWith(head));
  return sign.meaning ?? (sign.count ? "" : (reminder?.slice(head.length) ?? ""));
}
