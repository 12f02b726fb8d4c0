import { fetchLobby, fetchSets } from "../lib/api";
import { noteSet, recentSets, usualSet } from "../lib/remembered";
import type { SetSummary } from "../protocol";

export const MOST_NAME_LENGTH = 60;

export const setPage = (game: string, id?: string | null) => `/cards/${game}${id ? `/${id}` : ""}`;
export const labPage = (game: string, id?: string) => `/lab/${game}${id ? `/${id}` : ""}`;
export const costsPage = (game: string, id?: string) => `/costs/${game}${id ? `/${id}` : ""}`;

const BUILT_IN = "?built-in";
/** With the very set that is named, or else the built-in one, whatever the usual set is. */
export const playPage = (game: string, id?: string) =>
  `/new/${game}${id ? `/${id}` : usualSet(game) ? BUILT_IN : ""}`;

/** The set to offer first, if it is still among `sets`. */
export const offeredSet = (game: string, sets: SetSummary[]) =>
  location.search === BUILT_IN ? undefined : sets.find((set) => set.id === usualSet(game));

/** The set for a game that is dealt without a form: the usual one, unless it has been deleted. */
export async function fetchUsualSet(game: string): Promise<string | null> {
  const usual = usualSet(game);
  return usual && (await fetchSets([usual])).length ? usual : null;
}

/** A game, and this browser's sets for it. The set that an address names joins them. */
export async function openGame(game: string, setId?: string) {
  const ids = [setId ?? "", usualSet(game) ?? "", ...recentSets()];
  const [lobby, found] = await Promise.all([fetchLobby(), fetchSets(ids)]);
  const about = lobby.games.find((each) => each.name === game);
  if (!about) throw new Error("There is no page at this address.");
  const sets = found.filter((set) => set.game === game);
  if (setId) {
    if (!sets.some((set) => set.id === setId))
      throw new Error("There is no card set at this address. It may have been deleted.");
    noteSet(setId);
  }
  return { lobby, about, sets };
}
