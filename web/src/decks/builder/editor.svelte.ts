import { addToList, Refused, removeFromList } from "../../lib/api";
import { removeStored, readStored, writeStored } from "../../lib/storage";
import { go } from "../../lib/route.svelte";
import type { DeckEdit, SavedDeck } from "../../protocol";
import { copyName } from "../../shell/cardSets";
import { deleteDeck, fetchDeck, saveDeck, type Counts } from "../requests";
import { deckPage, dropUnsent, keepUnsent, seatDecks, seatedDecks, unsent } from "../saved";

export const MAX_NAME_LENGTH = 60;
export const UNNAMED = "New deck";
const SAVE_DELAY = 300;
const RETRY_DELAY = 4000;
const MAX_UNDOS = 200;

type Change = Partial<Pick<DeckEdit, "name" | "card_set" | "cards">>;
type Begun = { id: string; edit: DeckEdit; keep: boolean };

/** The deck last begun. It is held here as well, for a browser whose storage is off. */
let begun: Begun | null = null;

const newId = () =>
  btoa(String.fromCharCode(...crypto.getRandomValues(new Uint8Array(12))))
    .replaceAll("+", "-")
    .replaceAll("/", "_");

/** Opens the builder on a new deck. Unless it is to `keep`, only a change saves it, so a look leaves no litter. */
export function begin(deck: Omit<DeckEdit, "revision">, keep: boolean): void {
  const { game, name, card_set, cards } = deck;
  begun = { id: newId(), edit: { game, name, card_set, cards, revision: 0 }, keep };
  writeStored("begunDeck", begun);
  go(deckPage(game, begun.id));
}

/** The deck in the builder. It saves itself. */
export class DeckEditor {
  id: string;
  deck: DeckEdit;
  status: "untouched" | "saving" | "saved" | "failed" = $state("saved");
  /** Why it is not saved, or what became of it. */
  news = $state("");
  owner: SavedDeck["owner"] = $state("you");
  /** Whose it is, where that needs saying. */
  notice = $state("");

  #undos: Change[] = $state.raw([]);
  #timer = 0;
  #sending = Promise.resolve();
  #closed = false;
  /** The deck without an owner that this one stands in for on the player's list, once it is saved. */
  #replaces: string | null = null;

  static async open(id: string): Promise<DeckEditor> {
    const [kept, fresh] = [unsent(id), begun ?? readStored<Begun | null>("begunDeck", null)];
    const edit = kept ?? (fresh?.id === id ? fresh.edit : null);
    if (edit) {
      const editor = new DeckEditor(id, edit);
      if (kept || fresh?.keep) editor.keep();
      else editor.status = "untouched";
      return editor;
    }
    const saved = await fetchDeck(id);
    const editor = new DeckEditor(id, saved);
    editor.owner = saved.owner;
    if (saved.owner === "other")
      editor.notice = "This is someone else’s deck. Change it, and you get your own copy.";
    if (saved.owner !== "you") await addToList("deck", id);
    return editor;
  }

  constructor(id: string, { game, name, card_set, cards, revision }: DeckEdit) {
    this.id = $state(id);
    this.deck = $state.raw({ game, name, card_set, cards, revision });
  }

  get canUndo(): boolean {
    return this.#undos.length > 0;
  }

  /** A set may have changed a name's letter case since the deck was made. */
  #spellings(name: string): string[] {
    return Object.keys(this.deck.cards).filter((each) => each.toLowerCase() === name.toLowerCase());
  }

  copies(name: string): number {
    return this.#spellings(name).reduce((sum, each) => sum + this.deck.cards[each], 0);
  }

  setCopies(name: string, copies: number): void {
    if (copies !== this.copies(name)) this.#setAll([[name, copies]]);
  }

  /** As one change, which one undo takes back. No card is on both sides. */
  swap(remove: Counts, add: Counts): void {
    const changed = (cards: Counts, sign: number) =>
      Object.entries(cards).map(([name, n]): [string, number] => [name, this.copies(name) + sign * n]);
    this.#setAll([...changed(remove, -1), ...changed(add, 1)]);
  }

  #setAll(counts: Array<[name: string, copies: number]>): void {
    let { cards } = this.deck;
    for (const [name, copies] of counts) {
      const [kept = name, ...others] = this.#spellings(name);
      cards = { ...cards, [kept]: copies };
      for (const each of copies ? others : [kept, ...others]) delete cards[each];
    }
    this.change({ cards });
  }

  rename(name: string): void {
    this.deck = { ...this.deck, name };
    this.keep();
  }

  change(change: Change): void {
    const before = Object.keys(change).map((key) => [key, this.deck[key as keyof Change]]);
    this.#undos = [...this.#undos.slice(1 - MAX_UNDOS), Object.fromEntries(before)];
    this.deck = { ...this.deck, ...change };
    this.keep();
  }

  undo(): void {
    if (!this.canUndo) return;
    this.deck = { ...this.deck, ...this.#undos.at(-1) };
    this.#undos = this.#undos.slice(0, -1);
    this.keep();
  }

  /** The browser has it at once, and the server soon. */
  keep(): void {
    if ((begun ?? readStored<Begun | null>("begunDeck", null))?.id === this.id) {
      begun = null;
      removeStored("begunDeck");
    }
    keepUnsent(this.id, this.#edit());
    if (this.status !== "failed") this.status = "saving";
    this.#sendIn(SAVE_DELAY);
  }

  /** Sends what is waiting, and tries no more. */
  close(): Promise<void> {
    this.#closed = true;
    return this.#send();
  }

  async delete(): Promise<void> {
    await this.#send();
    await (this.owner === "you" ? deleteDeck(this.id) : removeFromList("deck", this.id));
    clearTimeout(this.#timer);
    this.status = "untouched";
    dropUnsent(this.id);
  }

  #edit(): DeckEdit {
    return { ...this.deck, name: this.deck.name.trim() || UNNAMED };
  }

  #sendIn(delay: number): void {
    clearTimeout(this.#timer);
    if (!this.#closed) this.#timer = window.setTimeout(() => this.#send(), delay);
  }

  /** One at a time, as each names the revision that the last one made. */
  #send(): Promise<void> {
    clearTimeout(this.#timer);
    return (this.#sending = this.#sending.then(async () => {
      while (this.status === "saving" || this.status === "failed") if (!(await this.#sendOnce())) return;
    }));
  }

  async #sendOnce(): Promise<boolean> {
    const sent = this.deck;
    try {
      const { revision } = await saveDeck(this.id, this.#edit());
      const isAllSent = sent === this.deck;
      if (this.status === "failed") this.news = "";
      this.deck = { ...this.deck, revision };
      this.status = isAllSent ? "saved" : "saving";
      if (isAllSent) dropUnsent(this.id);
      else keepUnsent(this.id, this.#edit());
      if (this.#replaces) await removeFromList("deck", this.#replaces).catch(() => {});
      this.#replaces = null;
    } catch (error) {
      const status = error instanceof Refused ? error.status : 0;
      const saved = status === 403 ? await fetchDeck(this.id).catch(() => null) : null;
      if (saved && saved.owner !== "you") this.#copy(saved);
      else if (status === 409) {
        this.#branch(copyName(this.#edit().name));
        this.news =
          "This deck was changed somewhere else, so yours is saved as a copy. Both are under Decks.";
      } else {
        this.status = "failed";
        this.news = `${(error as Error).message} This browser keeps your changes until they can be saved.`;
        this.#sendIn(RETRY_DELAY);
        return false;
      }
    }
    return true;
  }

  #copy({ id, game, name, owner }: SavedDeck): void {
    this.#branch(owner === "other" && name === this.deck.name ? copyName(name) : this.deck.name);
    this.notice = "This is now your own copy. The deck at the old link stays as it was.";
    if (owner !== "nobody") return;
    this.#replaces = id;
    seatDecks(
      game,
      seatedDecks(game).map((key) => (key === `saved:${id}` ? `saved:${this.id}` : key)),
    );
  }

  #branch(name: string): void {
    dropUnsent(this.id);
    [this.id, this.owner, this.status] = [newId(), "you", "saving"];
    this.deck = { ...this.deck, name, revision: 0 };
    keepUnsent(this.id, this.#edit());
    if (!this.#closed) history.replaceState(null, "", deckPage(this.deck.game, this.id) + location.hash);
  }
}
