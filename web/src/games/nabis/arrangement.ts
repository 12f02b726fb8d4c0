/** Where each card of the two Gardens lies, and how large. */
import type { PermanentStatus, NabisStatus } from "../../protocol";

/** One card, or several that are just alike. `away` leaves a gap for a card that is in the lane. */
export type Stack = { key: string; seat: number; permanent: PermanentStatus; copies: number; away: boolean };
export type Clash = { attacker: Stack; blocker?: Stack };
export type Arrangement = { gardens: Stack[][]; lane: Clash[]; crowded: boolean; width: number };

const TALL = 1.2;
export const gapFor = (width: number) => (width < ROOMY ? 7 : 9);
const WIDEST = 128;
const ROOMY = 54;
const NARROWEST = 38;
/** The padding of two Gardens and the lane. */
const MARGINS = 62;
const EMPTY_LANE = 14;

/** Cards keep their places while there is room. In a crowd, twins share one, gaps close up, and a blocker stands beside its attacker. */
export function arrange(status: NabisStatus, across: number, down: number): Arrangement {
  const roomy = laidOut(status, false, across, down);
  return roomy.width >= ROOMY ? roomy : laidOut(status, true, across, down);
}

function laidOut(status: NabisStatus, crowded: boolean, across: number, down: number): Arrangement {
  const all = status.sides.map((side, seat) => stacks(side.garden, seat, crowded));
  // In a crowd, attackers stay at home until all are chosen, so that the rest don't shift under the finger.
  const staysHome = crowded && status.phase === "attackers";
  const isOut = ({ permanent }: Stack) => !staysHome && (permanent.attacking || permanent.blocking != null);
  const blockers = new Map(all.flat().map((stack) => [stack.permanent.blocking, stack]));
  const lane = all
    .flat()
    .filter((stack) => isOut(stack) && stack.permanent.attacking)
    .map((attacker) => ({ attacker, blocker: blockers.get(attacker.permanent.index) }));
  const gardens = all.map((garden) =>
    crowded
      ? garden.filter((stack) => !isOut(stack))
      : garden.map((stack) => ({ ...stack, away: !!isOut(stack) })),
  );
  const fits = (width: number) => {
    const gap = gapFor(width);
    const columns = Math.max(2, Math.floor((across - 16 + gap) / (width + gap)));
    const rows = (count: number) => Math.max(1, Math.ceil(count / columns));
    const laneRows = crowded ? packed(lane, columns) : 2 * rows(lane.length);
    const total = rows(gardens[0].length) + rows(gardens[1].length) + laneRows;
    return total * (width * TALL + gap) - 3 * gap + MARGINS + (laneRows ? 0 : EMPTY_LANE + gap) <= down;
  };
  let width = WIDEST;
  while (width > NARROWEST && !fits(width)) width -= 2;
  return { gardens, lane, crowded, width };
}

/** How many rows the clashes fill, side by side. */
function packed(lane: Clash[], columns: number): number {
  let [rows, used] = [0, columns];
  for (const { blocker } of lane) {
    const cells = blocker ? 2 : 1;
    [rows, used] = used + cells > columns ? [rows + 1, cells] : [rows, used + cells];
  }
  return rows;
}

/** Fighters first. A key stays the same when other cards leave. */
function stacks(garden: PermanentStatus[], seat: number, crowded: boolean): Stack[] {
  const found = new Map<number, Stack>();
  const named = new Map<string, number>();
  for (const permanent of garden) {
    const copy = named.get(permanent.card) ?? 0;
    named.set(permanent.card, copy + 1);
    const twin = crowded || !permanent.figures ? found.get(permanent.twin ?? -1) : undefined;
    if (twin) twin.copies++;
    else
      found.set(permanent.index, {
        key: `${permanent.card}/${copy}`,
        seat,
        permanent,
        copies: 1,
        away: false,
      });
  }
  return [...found.values()].toSorted((one, other) => +!one.permanent.figures - +!other.permanent.figures);
}
