import { createContext } from "svelte";
import { uiOf, type FaceProps, type GameUi } from "../games";
import { capital } from "../lib/words";
import type { Circle } from "../online/circle.svelte";
import { PRESENCE_WORDS, type Presence } from "../online/Portrait.svelte";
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
    return uiOf(this.sitting.welcome!.game);
  }

  get names(): string[] {
    return this.sitting.welcome!.names;
  }

  /** The seats that the table may speak to as "you". */
  abstract get people(): number[];

  /** On a shared screen, the person who should take it now. */
  abstract get awaited(): number | null;

  /** Whether a seat's person is connected, where that is worth showing. */
  presence: (seat: number) => Presence | null = () => null;

  /** The person is weighing up a card that they can play, and no countdown should cut them off. */
  linger = (): void => {};

  /** The things that a hint says to touch. */
  hinted = (): string[] => [];

  /** Empty for a person, and for a seat that the rules play. */
  level(seat: number): string {
    return capital(this.sitting.welcome!.seats[seat]?.bot ?? "");
  }

  /** The end of a gardener's label. */
  standing(seat: number): string {
    if (this.level(seat)) return `, ${this.level(seat)} bot`;
    const presence = this.presence(seat);
    return presence && presence !== "here" ? `, ${PRESENCE_WORDS[presence]}` : "";
  }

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
  circle: Circle;

  constructor(id: string) {
    super();
    this.id = id;
    this.sitting = new Sitting(id);
    this.gesture = new Gesture(this.sitting);
    this.circle = this.sitting.circle;
  }

  get people(): number[] {
    return this.sitting.welcome!.held;
  }

  /** Whether there are people at other screens. */
  get hasCompany(): boolean {
    const { is_online, seats, held } = this.sitting.welcome!;
    return is_online || (!held.length && seats.some((seat) => !seat.bot));
  }

  presence = (seat: number): Presence | null => {
    const { company } = this.circle;
    if (company?.away[seat]) return "covered";
    if (!company || !this.hasCompany || this.sitting.welcome!.seats[seat]?.bot !== null) return null;
    return company.present.includes(seat) ? "here" : "gone";
  };

  linger = () => this.sitting.stepIn();

  hinted = () => (this.sitting.prompt ? this.sitting.hinting.steps.flatMap((step) => step.picks) : []);

  /** Whether the bots wait for a person to come back. */
  get isPaused(): boolean {
    return this.circle.company?.is_paused ?? false;
  }

  /** The seat whose bot the table waits for. */
  get thinker(): number | null {
    const seat = this.sitting.settled && !this.isPaused ? this.sitting.shown!.to_move : null;
    return seat !== null && (this.level(seat) || this.presence(seat) === "covered") ? seat : null;
  }

  /** Whether this screen may have a bot play for someone who has gone. */
  canReplace(seat: number): boolean {
    return this.circle.isHost && this.presence(seat) === "gone" && this.sitting.shown!.to_move !== null;
  }

  /** The person at another screen whom the table waits for. */
  get elsewhere(): number | null {
    const seat = this.sitting.settled ? this.sitting.shown!.to_move : null;
    if (seat === null || this.people.includes(seat)) return null;
    return this.presence(seat) === "here" || this.presence(seat) === "gone" ? seat : null;
  }

  get awaited(): number | null {
    const { shown, settled } = this.sitting;
    if (shown?.countdown) return null;
    const waiting = settled && !this.ui.openHands && shown?.to_move != null && shown.seat !== shown.to_move;
    const isOurs =
      waiting && this.people.includes(shown.to_move!) && !this.circle.company?.away[shown.to_move!];
    return isOurs ? shown.to_move : null;
  }
}

export const [getTable, setTable] = createContext<BoardContext>();

/** For the parts that a replay doesn't have. */
export const getLiveTable = () => getTable() as TableContext;
