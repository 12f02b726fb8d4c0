/** The player's decks. An edit is kept here too, until the server has it. */
import { removeStored, keysUnder, readStored, writeStored } from "../lib/storage";
import type { DeckEdit } from "../protocol";
import { fetchDecks, type Counts } from "./requests";

export type MyDeck = DeckEdit & { id: string };

export const myDecksPage = (game: string, setId?: string | null) =>
  `/decks/${game}${setId ? `/${setId}` : ""}`;
export const deckPage = (game: string, id: string) => `/deck/${game}/${id}`;
export const sizeOf = (cards: Counts) => Object.values(cards).reduce((sum, copies) => sum + copies, 0);
/** The same text for the same cards, in any order. */
export const spelt = (cards: Counts) => JSON.stringify(Object.entries(cards).sort());

export const unsent = (id: string) => readStored<DeckEdit | null>(`unsent.${id}`, null);
export const dropUnsent = (id: string) => removeStored(`unsent.${id}`);
export const keepUnsent = (id: string, edit: DeckEdit) => writeStored(`unsent.${id}`, edit);

export async function myDecks(game: string): Promise<MyDeck[]> {
  const saved = new Map((await fetchDecks()).map((deck) => [deck.id, deck]));
  return [...new Set([...keysUnder("unsent."), ...saved.keys()])].flatMap((id) => {
    const deck = unsent(id) ?? saved.get(id);
    return deck?.game === game ? [{ ...deck, id }] : [];
  });
}

/** By seat, `saved:` and an id or `listed:` and a name. */
export const seatedDecks = (game: string) => readStored<Array<string | null>>(`seatedDecks.${game}`, []);
export const seatDecks = (game: string, keys: Array<string | null>) =>
  writeStored(`seatedDecks.${game}`, keys);
