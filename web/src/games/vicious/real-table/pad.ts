/** What has been entered on the score pad, as the browser keeps it and as the server is asked to score it. */
import { isId, isRecord, recall } from "../../../lib/remembered";
import type { PadEntry } from "../../../protocol";
import { CATEGORIES } from "../words";

export const PAD_KEY = "score-pad.vicious";
export const MOST_GARDENS = 6;
export const MOST_CARDS = 60;
export const MOST_NAME_LENGTH = 24;
export const MOST_STACKED = { pollinators: 5, pestilence: 3 };

export type Marked = { pollinators: number; pestilence: number };
/** Wild Blooms score as the Plants that they stand with, so they are counted among them. */
export type Plot = Marked & { plants: number; bird_bath: boolean };
export type Won = Marked & { name: string };
export type Garden = { name: string; plots: Plot[]; victory: Won[] };
export type Pad = {
  gardens: Garden[];
  token: number | null;
  teams: number;
  stacked: boolean;
  /** The second garden is Fern's. */
  solo: boolean;
  faceDown: number;
  fernBonuses: boolean;
  /** Left out until one is chosen. Null is the built-in set. */
  cardSet?: string | null;
};

export const isFern = (pad: Pad, seat: number) => pad.solo && seat === 1;
export const namesOn = (pad: Pad) =>
  pad.gardens.map((garden, seat) =>
    isFern(pad, seat) ? "Fern" : garden.name.trim() || `Player ${seat + 1}`,
  );
export const bareGarden = (name = "") => readGarden({ name });

export const entryOf = (pad: Pad, cardSet: string | null): PadEntry => ({
  game: "vicious",
  card_set: cardSet,
  names: namesOn(pad).filter((_, seat) => !isFern(pad, seat)),
  options: {
    teams: pad.teams,
    vicious_victories: true,
    stacked_markers: true,
    fern: pad.solo && pad.fernBonuses ? ["scores_bonuses"] : [],
  },
  position: {
    token: pad.token,
    gardeners: pad.gardens.map(({ plots, victory }, seat) => ({
      plots: Object.fromEntries(plots.map((plot, index) => [CATEGORIES[index], plot])),
      victory,
      face_down: isFern(pad, seat) ? pad.faceDown : 0,
    })),
  },
});

const fields = (value: unknown) => (isRecord(value) ? value : {});
const items = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);
const count = (value: unknown, most: number) =>
  Number.isInteger(value) ? Math.max(0, Math.min(value as number, most)) : 0;

const readMarkers = (value: unknown): Marked => ({
  pollinators: count(fields(value).pollinators, MOST_STACKED.pollinators),
  pestilence: count(fields(value).pestilence, MOST_STACKED.pestilence),
});

function readPlot(value: unknown): Plot {
  const plants = count(fields(value).plants, MOST_CARDS);
  const rest = plants ? fields(value) : {};
  return { plants, ...readMarkers(rest), bird_bath: rest.bird_bath === true };
}

function readGarden(value: unknown): Garden {
  const { name, plots, victory } = fields(value);
  return {
    name: typeof name === "string" ? name.slice(0, MOST_NAME_LENGTH) : "",
    plots: CATEGORIES.map((_, index) => readPlot(items(plots)[index])),
    victory: items(victory).map((won) => ({ name: String(fields(won).name), ...readMarkers(won) })),
  };
}

/** As much of the stored pad as makes sense. `prizes` names the game's Victory Cards. */
export function recallPad(prizes: string[]): Pad {
  const stored = fields(recall(PAD_KEY, null));
  const gardens = items(stored.gardens).slice(0, MOST_GARDENS).map(readGarden);
  while (gardens.length < 2) gardens.push(bareGarden());
  const unclaimed = new Set(prizes);
  for (const garden of gardens) garden.victory = garden.victory.filter((won) => unclaimed.delete(won.name));
  return {
    gardens,
    token: gardens.some((_, seat) => seat === stored.token) ? (stored.token as number) : null,
    teams: count(stored.teams, MOST_GARDENS),
    stacked: stored.stacked === true,
    solo: stored.solo === true && gardens.length === 2,
    faceDown: count(stored.faceDown, MOST_CARDS),
    fernBonuses: stored.fernBonuses === true,
    cardSet: stored.cardSet === null || isId(stored.cardSet) ? stored.cardSet : undefined,
  };
}
