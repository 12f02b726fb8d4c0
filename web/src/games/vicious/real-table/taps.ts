/** The score pad's on-and-off taps. A second tap puts back whatever the first one displaced. */
import { BIRD_BATH, byName, markersOn, MAX_STACKED, TOKEN } from "./pad";
import type { Marker, Pad, Place, Spot } from "./pad";

/** Stacked markers go round from none to most. Otherwise a marker replaces the other kind. */
export function tapMarker(spot: Spot, marker: Marker, stacked: boolean): void {
  const { before } = spot;
  delete spot.before;
  if (stacked) {
    spot[marker] = (spot[marker] + 1) % (MAX_STACKED[marker] + 1);
  } else if (before?.tapped === marker) {
    Object.assign(spot, markersOn(before));
  } else {
    const was = { ...markersOn(spot), tapped: marker };
    Object.assign(spot, { pollinators: 0, pestilence: 0, [marker]: was[marker] ? 0 : 1, before: was });
  }
}

/** Where the token, the Bird Baths and the Victory Cards lie. */
const places = (pad: Pad): Place[] =>
  pad.gardens.flatMap(({ plots, victory }, seat) => [
    ...(pad.token === seat ? [{ thing: TOKEN, seat }] : []),
    ...plots.flatMap(({ bird_bath }, plot) => (bird_bath ? [{ thing: BIRD_BATH, seat, plot }] : [])),
    ...victory.map(({ name }) => ({ thing: name, seat })),
  ]);

const isSame = (a: Place, b: Place) => a.thing === b.thing && a.seat === b.seat && a.plot === b.plot;

function put(pad: Pad, { thing, seat, plot }: Place, isThere: boolean): void {
  const garden = pad.gardens[seat];
  if (thing === TOKEN) {
    pad.token = isThere ? seat : null;
  } else if (plot !== undefined) {
    garden.plots[plot].bird_bath = isThere;
  } else {
    const won = [...garden.victory, ...garden.removed].find(({ name }) => name === thing);
    garden.victory = garden.victory.filter((each) => each !== won);
    garden.removed = garden.removed.filter((each) => each !== won);
    if (isThere) garden.victory.push(won ?? { name: thing, pollinators: 0, pestilence: 0 });
    else if (won && (won.pollinators || won.pestilence || won.counters)) garden.removed.push(won);
    garden.victory.sort(byName);
  }
}

/** Moves something that there is only one of to a place. If it is there, it goes back where it came from. */
export function tapOnlyOne(pad: Pad, here: Place): void {
  const found = places(pad).filter(({ thing }) => thing === here.thing);
  if (found.some((place) => isSame(place, here))) {
    put(pad, here, false);
    const last = pad.takenFrom.findLastIndex(({ thing }) => thing === here.thing);
    if (last >= 0) put(pad, pad.takenFrom.splice(last, 1)[0], true);
  } else {
    pad.takenFrom = pad.takenFrom.filter((place) => !isSame(place, here));
    if (found.length) {
      put(pad, found[0], false);
      pad.takenFrom.push(found[0]);
    }
    put(pad, here, true);
  }
}

/** What the garden took from others goes back to them. */
export function removeGarden(pad: Pad, seat: number): void {
  pad.takenFrom = pad.takenFrom.filter((place) => place.seat !== seat);
  for (const place of places(pad)) if (place.seat === seat) tapOnlyOne(pad, place);
  pad.gardens.splice(seat, 1);
  for (const place of pad.takenFrom) if (place.seat > seat) place.seat -= 1;
  if (pad.token !== null && pad.token > seat) pad.token -= 1;
}
