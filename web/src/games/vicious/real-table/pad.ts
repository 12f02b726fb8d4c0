/** What has been entered on the score pad, as the browser keeps it and as the server is asked to score it. */
import { isId, isRecord, readStored } from "../../../lib/storage";
import type { PadEntry } from "../../../protocol";
import { CATEGORIES } from "../words";
import { cardCalled, holdsCounters, type Box } from "./box";

export const PAD_KEY = "score-pad.vicious";
const VERSION = 2;
export const MAX_GARDENS = 6;
export const MAX_CARDS = 60;
export const MAX_POINTS = 999;
export const MAX_NAME_LENGTH = 24;
export const MAX_STACKED = { pollinators: 5, pestilence: 3 };

export const TOKEN = "End of Season Token";
export const BIRD_BATH = "Bird Bath";

export type Marked = { pollinators: number; pestilence: number };
export type Marker = keyof Marked;
/** `before` is how it was until a marker was tapped. A second tap on that marker brings it back. */
export type Spot = Marked & { before?: Marked & { tapped: Marker } };
/** Wild Blooms score as the Plants that they stand with, so they are counted among them. */
export type Plot = Spot & { plants: number; bird_bath: boolean };
export type Won = Spot & { name: string; counters?: number };
/** `on` is the category of the Plot, or the Victory Card, that this copy lies on. */
export type Helper = { name: string; on: string | null; counters?: number };
/** `removed` has the Victory Cards that left with markers on them, in case they come back. */
export type Garden = {
  name: string;
  plots: Plot[];
  victory: Won[];
  removed: Won[];
  /** How many Plants of the further category, by their group. */
  further: Record<string, number>;
  helpers: Helper[];
  goals: string[];
  /** Gained and lost outright. */
  points: number;
};
/** Where something that there is only one of lies. Only the Bird Bath has a `plot`. */
export type Place = { thing: string; seat: number; plot?: number };
export type Pad = {
  version: typeof VERSION;
  gardens: Garden[];
  /** Where taps took things from, oldest first. */
  takenFrom: Place[];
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
export const furtherIn = ({ further }: Garden, group: string) =>
  Object.hasOwn(further, group) ? further[group] : 0;
export const byName = (a: Won, b: Won) => a.name.localeCompare(b.name);
export const markersOn = ({ pollinators, pestilence }: Marked): Marked => ({ pollinators, pestilence });

/** An empty Plot holds nothing, so what is entered on it counts only once it has a card. */
const plotEntry = (plot: Plot) =>
  plot.plants ? { plants: plot.plants, bird_bath: plot.bird_bath, ...markersOn(plot) } : {};

/** What a helper can lie on in this garden. */
export const hostsIn = ({ plots, victory }: Garden, box: Box) => [
  ...CATEGORIES.filter((_, index) => plots[index].plants),
  ...victory.map(({ name }) => name).filter((name) => cardCalled(box.prizes, name)),
];

/** Cards that were entered under another set stay on the pad, and count again when it is chosen. */
function gardenEntry(garden: Garden, box: Box) {
  const hosts = hostsIn(garden, box);
  return {
    plots: Object.fromEntries(garden.plots.map((plot, index) => [CATEGORIES[index], plotEntry(plot)])),
    victory: garden.victory
      .filter(({ name }) => cardCalled(box.prizes, name))
      .map((won) => ({ name: won.name, ...markersOn(won) })),
    further: box.further.flatMap(({ group }) => Array<string>(furtherIn(garden, group)).fill(group)),
    helpers: garden.helpers
      .filter(({ name }) => cardCalled(box.helpers, name))
      .map(({ name, on }) => ({ name, on: hosts.find((host) => host === on) ?? null })),
    goals: garden.goals.filter((name) => cardCalled(box.goals, name)),
    points: box.hasEffects ? garden.points : 0,
  };
}

function effectsEntry(pad: Pad, box: Box) {
  const counted = pad.gardens
    .flatMap(({ victory, helpers }) => [...victory, ...helpers])
    .filter(
      ({ name, counters }) =>
        counters && [...box.prizes, ...box.helpers].some((card) => card.name === name && holdsCounters(card)),
    );
  return counted.length
    ? { counters: Object.fromEntries(counted.map((won) => [won.name, won.counters])) }
    : null;
}

export const entryOf = (pad: Pad, cardSet: string | null, box: Box): PadEntry => ({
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
    effects: effectsEntry(pad, box),
    gardeners: pad.gardens.map((garden, seat) => ({
      ...gardenEntry(garden, box),
      face_down: isFern(pad, seat) ? pad.faceDown : 0,
    })),
  },
});

const fields = (value: unknown) => (isRecord(value) ? value : {});
const items = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);
const count = (value: unknown, most: number) =>
  Number.isInteger(value) ? Math.max(0, Math.min(value as number, most)) : 0;

const readMarkers = (value: unknown): Marked => ({
  pollinators: count(fields(value).pollinators, MAX_STACKED.pollinators),
  pestilence: count(fields(value).pestilence, MAX_STACKED.pestilence),
});

function readSpot(value: unknown): Spot {
  const { before } = fields(value);
  const { tapped } = fields(before);
  if (tapped !== "pollinators" && tapped !== "pestilence") return readMarkers(value);
  return { ...readMarkers(value), before: { ...readMarkers(before), tapped } };
}

function readPlot(value: unknown): Plot {
  const { plants, bird_bath } = fields(value);
  return { plants: count(plants, MAX_CARDS), ...readSpot(value), bird_bath: bird_bath === true };
}

function readWon(value: unknown): Won {
  const { name, counters } = fields(value);
  return { name: String(name), ...readSpot(value), counters: count(counters, MAX_CARDS) || undefined };
}

function readHelper(value: unknown): Helper {
  const { name, on, counters } = fields(value);
  return {
    name: String(name),
    on: typeof on === "string" ? on : null,
    counters: count(counters, MAX_CARDS) || undefined,
  };
}

export const readPoints = (value: unknown) =>
  Number.isInteger(value) ? Math.max(-MAX_POINTS, Math.min(value as number, MAX_POINTS)) : 0;

function readPlace(value: unknown): Place {
  const { thing, seat, plot } = fields(value);
  return {
    thing: String(thing),
    seat: count(seat, MAX_GARDENS),
    plot: thing === BIRD_BATH ? count(plot, CATEGORIES.length - 1) : undefined,
  };
}

function readGarden(value: unknown): Garden {
  const { name, plots, victory, removed, further, helpers, goals, points } = fields(value);
  return {
    name: typeof name === "string" ? name.slice(0, MAX_NAME_LENGTH) : "",
    plots: CATEGORIES.map((_, index) => readPlot(items(plots)[index])),
    victory: items(victory).map(readWon).sort(byName),
    removed: items(removed).map(readWon),
    further: Object.fromEntries(
      Object.entries(fields(further)).map(([group, held]) => [group, count(held, MAX_CARDS)]),
    ),
    helpers: items(helpers).map(readHelper),
    goals: [...new Set(items(goals).map(String))],
    points: readPoints(points),
  };
}

/** As much of the stored pad as makes sense. */
export function loadPad(): Pad {
  const stored = fields(readStored(PAD_KEY, null));
  const gardens = items(stored.gardens).slice(0, MAX_GARDENS).map(readGarden);
  while (gardens.length < 2) gardens.push(bareGarden());
  const claimed = new Set<string>();
  for (const garden of gardens)
    garden.victory = garden.victory.filter(({ name }) => !claimed.has(name) && claimed.add(name));
  return {
    version: VERSION,
    gardens,
    takenFrom: items(stored.takenFrom)
      .map(readPlace)
      .filter(({ seat }) => seat < gardens.length),
    token: gardens.some((_, seat) => seat === stored.token) ? (stored.token as number) : null,
    teams: count(stored.teams, MAX_GARDENS),
    stacked: stored.stacked === true,
    solo: stored.solo === true && gardens.length === 2,
    faceDown: count(stored.faceDown, MAX_CARDS),
    fernBonuses: stored.fernBonuses === true,
    cardSet: stored.cardSet === null || isId(stored.cardSet) ? stored.cardSet : undefined,
  };
}
