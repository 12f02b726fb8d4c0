import type { UpdateEvent, Changes, Line, Replay, ReplayEvent } from "../protocol";
import { shifted, type Zones } from "../table/state/tableModel.svelte";

/** Whose eyes a replay is watched with. */
export type Viewer = number | "all" | "spectator";

/** What each viewer sees, after a step. */
type Snapshot = { status: unknown; zones: Zones; own: Record<string, Zones | undefined> };
/** An event, and where it stands among the steps. */
type PlacedEvent = { event: ReplayEvent; step: number; index: number };

const SPECTATOR = -1;

/**
 * A record, cut into moments: one for each line of the log. A moment lasts until the next line begins,
 * so it takes in whatever happens without a word.
 */
export class Timeline {
  /** The moments at which turns open. */
  turns: number[] = [];
  last: number;

  #replay: Replay;
  #moments: PlacedEvent[][] = [];
  #snapshots: Snapshot[] = [];

  constructor(replay: Replay) {
    this.#replay = replay;
    let snapshot: Snapshot = { status: null, zones: {}, own: {} };
    replay.steps.forEach(({ events, changes }, step) => {
      events.forEach((event, index) => {
        const { words, continues, opens_turn: opensTurn } = event.public.line;
        if (words.length && !continues) {
          if (opensTurn) this.turns.push(this.#moments.length);
          this.#moments.push([]);
        }
        this.#moments.at(-1)?.push({ event, step, index });
      });
      snapshot = after(snapshot, changes, events.at(-1));
      this.#snapshots.push(snapshot);
    });
    this.last = this.#moments.length - 1;
  }

  /** The step of the record in which a moment begins. */
  stepOf(moment: number): number {
    return this.#moments[moment][0].step;
  }

  events(moment: number, viewer: Viewer): UpdateEvent[] {
    return this.#moments[moment].map(({ event, step }) => {
      const seenEvent = asSeenBy(event, viewer);
      return step ? seenEvent : { ...seenEvent, shifts: [] }; // The deal is on the table from the start.
    });
  }

  /** The whole log, one line a moment. */
  lines(viewer: Viewer): Line[] {
    return this.#moments.map(
      (placed) =>
        asSeenBy(placed.findLast(({ event }) => event.public.line.words.length)!.event, viewer).line,
    );
  }

  /** The table at the end of a moment. */
  scene(moment: number, viewer: Viewer): { zones: Zones; status: unknown } {
    const { step, index } = this.#moments[moment + 1]?.[0] ?? { step: this.#snapshots.length, index: 0 };
    const snapshot = this.#snapshots[Math.max(0, step - 1)];
    const begun = this.#replay.steps[step]?.events.slice(0, index) ?? [];
    const events = step ? begun.map((event) => asSeenBy(event, viewer)) : [];
    return {
      zones: events.reduce(shifted, seen(snapshot, viewer)),
      status: begun.at(-1)?.status ?? snapshot.status,
    };
  }
}

function asSeenBy(event: ReplayEvent, viewer: Viewer): UpdateEvent {
  const isIn = (seats: number[] = []) => typeof viewer === "number" && seats.includes(viewer);
  const { line, shifts } = ((viewer === "all" || isIn(event.seen_by)) && event.private) || event.public;
  return { line: { ...line, at_you: isIn(event.aimed_at) }, shifts, status: event.status };
}

/** With all cards shown, the table is a spectator's, with each zone that only a player can see into. */
function seen({ zones, own }: Snapshot, viewer: Viewer): Zones {
  if (viewer === "all") return Object.assign({ ...zones }, ...Object.values(own), own[SPECTATOR]);
  return { ...zones, ...own[viewer === "spectator" ? SPECTATOR : viewer] };
}

function after(snapshot: Snapshot, changes: Changes, lastEvent: ReplayEvent | undefined): Snapshot {
  const own = { ...snapshot.own };
  for (const [viewer, zones] of Object.entries(changes.own ?? {})) own[viewer] = changed(own[viewer], zones);
  const status = changes.status ?? lastEvent?.status ?? snapshot.status;
  return { status, zones: changed(snapshot.zones, changes.zones), own };
}

function changed(zones: Zones = {}, changes: Changes["zones"] = {}): Zones {
  const now = { ...zones };
  for (const [zone, cards] of Object.entries(changes)) now[zone] = cards ?? undefined;
  return now;
}
