const DATE_AND_TIME = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

export const when = (seconds: number) => DATE_AND_TIME.format(seconds * 1000);
export const plural = (count: number, noun: string) => `${count} ${noun}${count === 1 ? "" : "s"}`;
export const capital = (word: string) => word.charAt(0).toUpperCase() + word.slice(1);

/** Each name once, in the order of its first copy. */
export function countCopies(names: string[]): Array<[name: string, copies: number]> {
  const copies = new Map<string, number>();
  for (const name of names) copies.set(name, (copies.get(name) ?? 0) + 1);
  return [...copies];
}
/** Letter case, accents and the style of an apostrophe make no difference to a search. */
export const normalizeText = (text: string) =>
  text.normalize("NFKD").replace(/\p{M}/gu, "").replace(/’/g, "'").toLowerCase();
