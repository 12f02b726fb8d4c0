/** Where each card of the two Gardens lies, and how large. */
import type { GrowthStatus, NabisStatus } from "../../protocol";

/** One card, or several that are just alike. `away` leaves a gap for a card that is in the lane. */
export type Stack = { key: string; seat: number; growth: GrowthStatus; copies: number; away: boolean };
export type Clash = { attacker: Stack; blocker?: Stack };
export type Arrangement = { beds: Stack[][]; lane: Clash[]; laneRows: number; width: number };

export const TALL = 1.2;
export const GAP = 9;
const WIDEST = 128;
const ROOMY = 54;
const NARROWEST = 44;
/** The padding of two beds and the lane, and the lane's least height. */
const MARGINS = 62;

/** Cards keep their places while there is room. In a crowd, twins share one, and gaps close up. */
export function arrange(status: NabisStatus, across: number, down: number): Arrangement {
  const roomy = laidOut(status, false, across, down);
  return roomy.width >= ROOMY ? roomy : laidOut(status, true, across, down);
}

function laidOut(status: NabisStatus, crowded: boolean, across: number, down: number): Arrangement {
  const all = status.sides.map((side, seat) => stacks(side.garden, seat, crowded));
  // In a crowd, attackers stay at home until all are chosen, so that the rest don't shift under the finger.
  const staysHome = crowded && status.phase === "attackers";
  const isOut = ({ growth }: Stack) => !staysHome && (growth.attacking || growth.blocking != null);
  const blockers = new Map(all.flat().map((stack) => [stack.growth.blocking, stack]));
  const lane = all
    .flat()
    .filter((stack) => isOut(stack) && stack.growth.attacking)
    .map((attacker) => ({ attacker, blocker: blockers.get(attacker.growth.index) }));
  const beds = all.map((bed) =>
    crowded ? bed.filter((stack) => !isOut(stack)) : bed.map((stack) => ({ ...stack, away: !!isOut(stack) })),
  );
  const laneRows = crowded && !lane.some((clash) => clash.blocker) ? Math.min(1, lane.length) : 2;
  const fits = (width: number) => {
    const columns = Math.max(1, Math.floor((across - 16 + GAP) / (width + GAP)));
    const rows = (count: number) => Math.max(1, Math.ceil(count / columns));
    const total = rows(beds[0].length) + rows(beds[1].length) + rows(lane.length) * laneRows;
    return total * (width * TALL + GAP) + MARGINS - 3 * GAP <= down;
  };
  let width = WIDEST;
  while (width > NARROWEST && !fits(width)) width -= 2;
  return { beds, lane, laneRows, width };
}

/** Fighters first. A key stays the same when other cards leave. */
function stacks(garden: GrowthStatus[], seat: number, crowded: boolean): Stack[] {
  const found = new Map<number, Stack>();
  const named = new Map<string, number>();
  for (const growth of garden) {
    const copy = named.get(growth.card) ?? 0;
    named.set(growth.card, copy + 1);
    const twin = crowded || !growth.figures ? found.get(growth.twin ?? -1) : undefined;
    if (twin) twin.copies++;
    else found.set(growth.index, { key: `${growth.card}/${copy}`, seat, growth, copies: 1, away: false });
  }
  return [...found.values()].toSorted((one, other) => +!one.growth.figures - +!other.growth.figures);
}
