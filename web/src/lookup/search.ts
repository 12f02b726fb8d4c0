import { capital, normalizeText, countCopies } from "../lib/words";
import type { CardFace } from "../protocol";

/** A paragraph, list item or table row of the rules. `index` counts those of the page. */
export type Passage = { index: number; heading: string; text: string };
/** `name` and `all` are folded for searching. A passage is named by its heading and its terms in bold. */
export type Entry<Item> = { item: Item; name: string; all: string };

export const PASSAGES = "p:not(li p), li, tbody tr";
const SMALL_WORDS = new Set(
  "a an are can do does happens how i if in is it many my of the there to what when who why work".split(" "),
);

export function passagesOf(html: string): Array<Entry<Passage>> {
  const page = new DOMParser().parseFromString(html, "text/html");
  const entries: Array<Entry<Passage>> = [];
  let heading = "";
  for (const element of page.querySelectorAll(`h1, h2, h3, ${PASSAGES}`)) {
    if (!element.matches(PASSAGES)) heading = textOf(element);
    else {
      const text = element.matches("tr") ? rowText(element) : textOf(element);
      const item = { index: entries.length, heading, text };
      const terms = [...element.querySelectorAll("strong")].map(textOf);
      entries.push({
        item,
        name: normalizeText([heading, ...terms].join(" ")),
        all: normalizeText(`${heading} ${text}`),
      });
    }
  }
  return entries;
}

const textOf = (element: Element) => element.textContent.replace(/\s+/g, " ").trim();

/** Away from its table, each cell needs its column's name. */
function rowText(row: Element): string {
  const columns = [...row.closest("table")!.querySelectorAll("th")].map(textOf);
  const [first, ...rest] = [...row.children].map(textOf);
  return [first, ...rest.map((cell, index) => `${columns[index + 1]}: ${cell}`)].join(" · ");
}

const namedFigures = (card: CardFace) => Object.entries(card.figures).map((pair) => pair.join(" "));

/** A card's kind and numbers, in a line. */
export function factsOf(card: CardFace, figuresOf = namedFigures): string {
  const cost = countCopies(card.cost).map(([icon, count]) => `${count} ${icon}`);
  const figures = figuresOf(card).map(capital);
  return [card.type_line, cost.length && `Costs ${cost.join(", ")}`, ...figures].filter(Boolean).join(" · ");
}

export const entriesOf = (cards: CardFace[], figuresOf = namedFigures): Array<Entry<CardFace>> =>
  cards
    .filter((card) => card.kind !== "back")
    .map((item) => ({
      item,
      name: normalizeText(item.name),
      all: normalizeText(`${item.name} ${factsOf(item, figuresOf)} ${item.text}`),
    }));

/** So that "blocking" finds "blocks", "tapped" finds "tap" and "abilities" finds "ability". */
const stem = (word: string) =>
  word
    .replace(/(?<=\p{L}{2})([bgmnpt])\1(ing|ed)$/u, "$1")
    .replace(/(?<=\p{L}{4})(ing|ed|ies|es|y)$|(?<=\p{L}{2}[^s])'?s$/u, "");

/** What is searched for. The small words of a question are left out, unless there are no others. */
export function wordsOf(query: string): string[] {
  const all = normalizeText(query).match(/[\p{L}\p{N}']+/gu) ?? [];
  const telling = all.filter((word) => !SMALL_WORDS.has(word));
  return (telling.length ? telling : all).map(stem);
}

const starting = (word: string) => `(?<![\\p{L}\\p{N}])${word}`;

/** The entries that have `least` of the words. Those named by them come first, then those that say most. */
export function search<Item>(entries: Array<Entry<Item>>, words: string[], least = words.length): Item[] {
  const patterns = words.map((word) => new RegExp(starting(word), "u"));
  const rank = ({ name, all }: Entry<Item>) => {
    const named = patterns.filter((pattern) => pattern.test(name)).length;
    const isExact = named === words.length && wordsOf(name).length === named;
    const mentions = patterns.reduce((sum, pattern) => sum + all.split(pattern).length - 1, 0);
    return named + +isExact + mentions / (mentions + 1);
  };
  return entries
    .filter(({ all }) => patterns.filter((pattern) => pattern.test(all)).length >= least)
    .map((entry) => ({ entry, rank: rank(entry) }))
    .sort((one, other) => other.rank - one.rank)
    .map(({ entry }) => entry.item);
}

/** The text in runs, of which every second is a word that was searched for. */
export function marked(text: string, words: string[]): string[] {
  const pattern = new RegExp(words.map(starting).join("|"), "u");
  const runs = [""];
  for (const part of text.split(/([\p{L}\p{M}\p{N}'’]+)/u)) {
    if (pattern.test(normalizeText(part))) runs.push(part, "");
    else runs[runs.length - 1] += part;
  }
  return runs;
}
