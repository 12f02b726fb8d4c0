/** Where each card of the two Gardens lies, and how large. */
import type { PermanentStatus, NabisStatus } from "../../protocol";

/** One card, or several that are just alike. `away` leaves a gap for a card that is in the lane. */
export type Stack = {
  key: string;
  seat: number;
  permanent: PermanentStatus;
  copies: number;
  away: boolean;
  isSmall: boolean;
  /** These lie with it, whoever controls them. */
  attached: Stack[];
  /** The name of the card that it is attached to. */
  bearer?: string;
};
export type Clash = { attacker: Stack; blocker?: Stack };
export type Arrangement = { gardens: Stack[][]; lane: Clash[]; crowded: boolean; width: number };

type IsCanna = (name: string) => boolean;

const TALL = 1.2;
/** The scale of Canna, attachments and exile. */
export const SMALL = 0.72;
const MOST_ABREAST = 3;
/** In widths of a card. */
export const span = ({ isSmall, attached }: Stack) =>
  (isSmall ? SMALL : 1) + Math.min(attached.length, MOST_ABREAST) * SMALL;
export const gapFor = (width: number) => (width < ROOMY ? 7 : 9);
const WIDEST = 128;
const ROOMY = 54;
const NARROWEST = 38;
/** The padding of two Gardens and the lane. */
const MARGINS = 62;
const EMPTY_LANE = 14;

/** Cards keep their places while there is room. In a crowd, twins share one, gaps close up, and a blocker stands beside its attacker. */
export function arrange(status: NabisStatus, isCanna: IsCanna, across: number, down: number): Arrangement {
  const roomy = laidOut(status, isCanna, false, across, down);
  return roomy.width >= ROOMY ? roomy : laidOut(status, isCanna, true, across, down);
}

function laidOut(
  status: NabisStatus,
  isCanna: IsCanna,
  crowded: boolean,
  across: number,
  down: number,
): Arrangement {
  const all = withAttachments(status.sides.map((side, seat) => stacks(side.garden, seat, isCanna, crowded)));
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
  const spans = gardens.map((garden, seat) => garden.map(span).concat(status.sides[seat].exile ? SMALL : []));
  const fits = (width: number) => {
    const gap = gapFor(width);
    const rows = (spans: number[]) =>
      packed(
        spans.map((each) => each * width),
        gap,
        Math.max(across - 16, 2 * width + gap),
      );
    const clashes = lane.map(({ attacker, blocker }) => {
      if (!blocker) return span(attacker);
      return crowded ? span(attacker) + gap / width + span(blocker) : Math.max(span(attacker), span(blocker));
    });
    const laneRows = crowded ? lane.length && rows(clashes) : 2 * rows(clashes);
    const total = rows(spans[0]) + rows(spans[1]) + laneRows;
    return total * (width * TALL + gap) - 3 * gap + MARGINS + (laneRows ? 0 : EMPTY_LANE + gap) <= down;
  };
  let width = WIDEST;
  while (width > NARROWEST && !fits(width)) width -= 2;
  return { gardens, lane, crowded, width };
}

/** How many rows things of these widths fill, side by side. There is always one. */
function packed(widths: number[], gap: number, room: number): number {
  let [rows, used] = [1, -gap];
  for (const width of widths)
    [rows, used] = used > 0 && used + gap + width > room ? [rows + 1, width] : [rows, used + gap + width];
  return rows;
}

/** Moves each attachment to its bearer. One that fights, or whose bearer is itself attached, keeps its own place. */
function withAttachments(gardens: Stack[][]): Stack[][] {
  function keepsPlace(stack: Stack): boolean {
    const [seat, index] = stack.permanent.bearer ?? [];
    const bearer = gardens[seat]?.find((each) => each.permanent.index === index);
    stack.bearer = bearer?.permanent.card;
    if (!bearer || bearer.permanent.bearer || stack.permanent.figures) return true;
    bearer.attached.push(stack);
    return false;
  }
  return gardens.map((garden) => garden.filter(keepsPlace));
}

/** Fighters first, and Canna last. A key stays the same when other cards leave. */
function stacks(garden: PermanentStatus[], seat: number, isCanna: IsCanna, crowded: boolean): Stack[] {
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
        isSmall: isCanna(permanent.card),
        attached: [],
      });
  }
  const rank = ({ permanent, isSmall }: Stack) => +!permanent.figures + +isSmall;
  return [...found.values()].toSorted((one, other) => rank(one) - rank(other));
}
