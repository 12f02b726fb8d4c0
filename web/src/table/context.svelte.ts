import { createContext } from "svelte";
import { GAME_UIS, type FaceProps, type GameUi } from "../games";
import { Gesture } from "./gesture.svelte";
import type { Showing } from "./showing.svelte";
import { Sitting } from "./sitting.svelte";

/** A zone opened for reading, or for choosing among its cards. `lead` is a card that the rest lie on. */
export type Spread = { zone: string; title: string; lead?: string; note?: string };

/** All that a board and its parts share, at a table or in a replay. */
export abstract class BoardContext {
  abstract sitting: Showing;
  abstract gesture: Gesture;
  spread: Spread | null = $state.raw(null);
  peek: (FaceProps & { beside: DOMRect }) | null = $state.raw(null);

  get ui(): GameUi {
    return GAME_UIS[this.sitting.welcome!.game]!;
  }

  get names(): string[] {
    return this.sitting.welcome!.names;
  }

  /** The seats that the table may speak to as "you". */
  abstract get people(): number[];

  /** On a shared screen, the person who should take it now. */
  abstract get awaited(): number | null;

  /** A touch on a whole zone picks the one lit thing in it. Otherwise it opens the zone. */
  touchZone(spread: Spread): void {
    const lit = this.gesture.litIn(spread.zone);
    if (lit.length > 1 || !this.gesture.touch(lit[0] ?? spread.zone)) {
      if (spread.lead || this.sitting.zones[spread.zone]) this.spread = spread;
    }
  }
}

/** A table in play. */
export class TableContext extends BoardContext {
  id: string;
  sitting: Sitting;
  gesture: Gesture;

  constructor(id: string) {
    super();
    this.id = id;
    this.sitting = new Sitting(id);
    this.gesture = new Gesture(this.sitting);
  }

  get people(): number[] {
    return this.sitting.welcome!.seats.flatMap((seat, number) => (seat.bot ? [] : [number]));
  }

  get awaited(): number | null {
    const { shown, settled } = this.sitting;
    if (shown?.countdown) return null;
    const waiting = settled && !this.ui.openHands && shown?.to_move != null && shown.seat !== shown.to_move;
    return waiting && this.people.includes(shown.to_move!) ? shown.to_move : null;
  }
}

export const [getTable, setTable] = createContext<BoardContext>();

/** For the parts that a replay doesn't have. */
export const getLiveTable = () => getTable() as TableContext;
