import { sizeOf, spelt, type MyDeck } from "../../decks/saved";
import type { LabStudy, NamedDeck } from "../../protocol";

/** A key is `saved:` and an id, `studied:` and a name, or for one of the set's decks `listed:` and a name. */
type OwnDeck = NamedDeck & { key: string; label: string; size: number };
type Use = "one deck" | "match-up" | "added";

const LISTED = "listed:";
const owned = (key: string, { name, cards }: NamedDeck): OwnDeck => ({
  key,
  name,
  label: name,
  cards,
  size: sizeOf(cards),
});

/** The decks that a form offers, and those that are chosen. */
export class FormDecks {
  own: OwnDeck[];
  listed: string[] = $state.raw([]);
  added: string[] = $state.raw([]);
  tested = $state("");
  isMatchUp = $state(false);
  duel = $state(["", ""]);
  isOpenAtFirst = false;
  readonly #use: () => Use;
  /** The server renames a deck whose name the set or another deck has. */
  #names: Record<string, string> = $state.raw({});

  constructor(saved: MyDeck[], use: () => Use) {
    this.own = saved.map((deck) => owned(`saved:${deck.id}`, deck));
    this.tested = this.own[0]?.key ?? "";
    this.#use = use;
  }

  /** The keys of the player's decks that go with the study. */
  get ticked(): string[] {
    const use = this.#use();
    const keys =
      use === "match-up" ? this.duel : use === "one deck" ? [this.tested, ...this.added] : this.added;
    return keys.filter((key, at) => keys.indexOf(key) === at && this.own.some((deck) => deck.key === key));
  }

  get sent(): NamedDeck[] {
    return this.ticked
      .map((key) => this.own.find((deck) => deck.key === key)!)
      .map(({ name, cards }) => ({ name, cards }));
  }

  /** `names` are the set's decks', and then one for each of `keys`. */
  learn(names: string[], keys: string[]): void {
    const count = names.length - keys.length;
    this.listed = names.slice(0, count);
    this.#names = Object.fromEntries(keys.map((key, at) => [key, names[count + at]]));
    const isGone = (key: string) =>
      !key || (key.startsWith(LISTED) && !this.listed.includes(this.nameOf(key)));
    if (isGone(this.tested)) this.tested = LISTED + this.listed[0];
    for (const seat of [0, 1])
      if (isGone(this.duel[seat])) this.duel[seat] = LISTED + this.listed[seat % count];
  }

  nameOf(key: string): string {
    if (key.startsWith(LISTED)) return key.slice(LISTED.length);
    return this.#names[key] ?? this.own.find((deck) => deck.key === key)?.name ?? "";
  }

  toggle(key: string): void {
    this.added = this.added.includes(key) ? this.added.filter((each) => each !== key) : [...this.added, key];
  }

  /** Begins with one saved deck chosen, for whichever tool. */
  choose(id: string): void {
    const key = `saved:${id}`;
    if (this.own.some((deck) => deck.key === key))
      [this.tested, this.added, this.isOpenAtFirst] = [key, [key], true];
  }

  /** A study's own copies are offered too, unless the player's decks are still the same. */
  fillFrom({ decks, plan, options }: LabStudy): void {
    this.added = decks.map((deck) => {
      const same = this.own.find(
        (each) => each.name === deck.name && spelt(each.cards) === spelt(deck.cards),
      );
      if (!same)
        this.own.unshift({ ...owned(`studied:${deck.name}`, deck), label: `${deck.name}, as studied` });
      return (same ?? this.own[0]).key;
    });
    const keyOf = (name: string) =>
      this.added[decks.findIndex((deck) => deck.name === name)] ?? LISTED + name;
    if ("deck" in plan) this.tested = keyOf(plan.deck);
    if (options.decks) [this.isMatchUp, this.duel] = [true, (options.decks as string[]).map(keyOf)];
  }
}
