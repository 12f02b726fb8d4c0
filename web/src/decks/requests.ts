import { call } from "../lib/api";
import type {
  Catalogue,
  DeckEdit,
  DeckRuns,
  DeckWatch,
  ReadList,
  SavedDeck,
  Study,
  WrittenList,
} from "../protocol";

export type Counts = DeckEdit["cards"];
/** A game, and one of its kept sets or else the built-in one. */
export type Box = { game: string; cardSet: string | null };

/** Saves go one at a time, as do questions about tests, so one that hangs would hold up the rest. */
const PATIENCE = 10_000;

const path = ({ game, cardSet }: Box, what: string) =>
  `games/${game}/${what}?${new URLSearchParams({ card_set: cardSet ?? "" })}`;
const post = (body: unknown) => ({ method: "POST", body: JSON.stringify(body) });

export const fetchCatalogue = (box: Box) => call<Catalogue>(path(box, "catalogue"));
export const studyDeck = (box: Box, cards: Counts, maxCopies: number | null = null, signal?: AbortSignal) =>
  call<Study>(path(box, "study"), { ...post({ cards, max_copies: maxCopies }), signal });
export const readList = (box: Box, body: string | ArrayBuffer) =>
  call<ReadList>(path(box, "read-list"), { method: "POST", body });
export const writeList = (box: Box, name: string, cards: Counts) =>
  call<WrittenList>(path(box, "write-list"), post({ name, cards }));

export const watchDeckTests = (box: Box, watch: Pick<DeckWatch, "tab" | "cards"> & Partial<DeckWatch>) =>
  call<DeckRuns>(path(box, "deck-tests"), { ...post(watch), signal: AbortSignal.timeout(PATIENCE) });
export const leaveDeckTests = (tab: string) =>
  call<object>(`deck-tests/${tab}`, { method: "DELETE", keepalive: true }).catch(() => {});

export const fetchDecks = () => call<SavedDeck[]>("decks");
export const fetchDeck = (id: string) => call<SavedDeck>(`decks/${id}`);
export const saveDeck = (id: string, edit: DeckEdit) =>
  call<SavedDeck>(`decks/${id}`, {
    method: "PUT",
    body: JSON.stringify(edit),
    signal: AbortSignal.timeout(PATIENCE),
  });
export const deleteDeck = (id: string) => call<object>(`decks/${id}`, { method: "DELETE" });
