/** What is true of a card besides its figures, as small pictures. */
import type { SignFacts } from "../../cards/Sign.svelte";
import { capital, plural } from "../../lib/words";
import type { CardFace, PermanentStatus, SideStatus } from "../../protocol";

/** The keywords that have a picture, and that a card can print on a line of their own. */
const KEYWORD =
  /^(flying|reach|trample|deathtouch|vigilance|(first|double) strike|haste|lifelink|defender|hexproof|shroud|indestructible|intimidate|absorb|menace|protection from \w+|\w+ cannawalk)$/;

/** What an ability can make true of a card or a Gardener, where the server's word for it says too little. */
const STATES: Record<string, string> = {
  "must attack": "must attack if it can",
  "must be blocked": "must be blocked if it can be",
  "not alone": "can’t attack or block alone",
  "stays tapped": "doesn’t untap",
  "takes no damage": "takes no damage",
  "takes no combat damage": "takes no combat damage",
  "deals no combat damage": "deals no combat damage",
  "no abilities": "has lost its abilities",
  "limited blocks": "an ability limits what it blocks, or is blocked by",
  "can’t be used": "its abilities can’t be used",
  "can’t regenerate": "can’t regenerate",
  "exiled if it dies": "exiled if it dies",
  "sacrificed at end": "sacrificed when the turn ends",
  "exiled at end": "exiled when the turn ends",
  "returned at end": "returns to hand when the turn ends",
  sheltered: "takes no damage",
  "can’t heal": "can’t gain HP",
  "can’t play": "can play only Canna",
};

export const gardenerSigns = ({ prevents, rules = [] }: SideStatus): SignFacts[] => [
  ...(prevents ? [prevention(prevents)] : []),
  ...rules.map((rule) => ({ emblem: rule, words: STATES[rule] ?? rule })),
];

export function printedSigns(card: CardFace): SignFacts[] {
  const [first] = card.text.toLowerCase().split(/\.?\n|\.$/);
  return first.split(", ").flatMap((words) => (KEYWORD.test(words) ? { emblem: words, words } : []));
}

/** The most passing come first, since a small card has room for few. */
export function signsOf(permanent: PermanentStatus): SignFacts[] {
  const { keywords = [], gained = [], lost = [], charges, shields, prevents, holds, toll, tags } = permanent;
  const signs: Array<SignFacts | false | 0 | undefined> = [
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
    holds && {
      emblem: "exile",
      meaning: "that ends when this leaves.",
      count: holds.length,
      words: `holds ${holds.join(" and ")} in exile`,
    },
    permanent.frozen && { emblem: "frozen", words: "misses its next untapping" },
    ...keywords.map((words): SignFacts => {
      if (words === "ward") return { emblem: words, words: `ward ${toll}`, count: toll };
      if (words in STATES) return { emblem: words, words: STATES[words] };
      return { emblem: words, words, change: gained.includes(words) ? "gained" : undefined };
    }),
    tags && { emblem: "tag", words: `also tagged ${tags.join(" and ")}` },
    ...lost.map((word): SignFacts => ({ emblem: word, words: `has lost ${word}`, change: "lost" })),
    permanent.token && {
      emblem: "token",
      words: "token",
      meaning: "it ceases to exist if it leaves the Garden.",
    },
  ];
  return signs.filter((sign) => !!sign);
}

const prevention = (count: number): SignFacts => ({
  emblem: "takes no damage",
  count,
  words: `spared the next ${count} damage this turn`,
});

/** A keyword that was given is explained by the card that gave it, which is somewhere in the set. */
export function meaningOf(sign: SignFacts, cards: CardFace[]): string {
  const head = `${capital(sign.emblem)}: `;
  const reminder = cards.flatMap((card) => card.reminders ?? []).find((line) => line.startsWith(head));
  return sign.meaning ?? reminder?.slice(head.length) ?? "";
}
