import { addToList, fetchLobby, fetchSets } from "../lib/api";
import { usualSet } from "../lib/storage";
import type { SetSummary } from "../protocol";

export const MAX_NAME_LENGTH = 60;

export const copyName = (name: string) => `${[...name].slice(0, MAX_NAME_LENGTH - 7).join("")} (copy)`;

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

/** A game, and the player's sets for it with its expansion last. The set that an address names joins them. */
export async function openGame(game: string, setId?: string) {
  const [lobby, own] = await Promise.all([fetchLobby(), fetchSets()]);
  const listed = [...own, ...lobby.expansions];
  const unlisted = [setId, usualSet(game)].filter((id) => id && !listed.some((set) => set.id === id));
  const found = unlisted.length ? [...(await fetchSets(unlisted as string[])), ...listed] : listed;
  const about = lobby.games.find((each) => each.name === game);
  if (!about) throw new Error("There is no page at this address.");
  const sets = found.filter((set) => set.game === game);
  if (setId) {
    if (!sets.some((set) => set.id === setId))
      throw new Error("There is no card set at this address. It may have been deleted.");
    if (unlisted.includes(setId)) await addToList("set", setId);
  }
  return { lobby, about, sets };
}
