import { createContext } from "svelte";
import { uiOf, type FaceProps, type GameUi } from "../games";
import { capital } from "../lib/words";
import type { TableClient } from "../online/tableClient.svelte";
import type { Presence } from "../online/players/PresenceAvatar.svelte";
import { Gesture } from "./input/gesture.svelte";
import type { TableModel } from "./state/tableModel.svelte";
import { LiveTable } from "./state/liveTable.svelte";

/**
 * A zone opened for reading, or for choosing among its cards. `lead` is a card that the rest lie on, and `ask`
 * stands in for the table's question.
 */
export type OpenZone = { zone: string; title: string; lead?: string; note?: string; ask?: string };

/** All that a board and its parts share, at a table or in a replay. */
export abstract class BoardContext {
  abstract model: TableModel;
  abstract gesture: Gesture;
  openZone: OpenZone | null = $state.raw(null);
  cardPreview: (FaceProps & { beside: DOMRect }) | null = $state.raw(null);

  get ui(): GameUi {
    return uiOf(this.model.welcome!.game);
  }

  get names(): string[] {
    return this.model.welcome!.names;
  }

  /** The seats that the table may speak to as "you". */
  abstract get people(): number[];

  /** On a shared screen, the person who should take it now. */
  abstract get awaited(): number | null;

  /** Whether a seat's person is connected, where that is worth showing. */
  presence: (seat: number) => Presence | null = () => null;

  /** The person is weighing up a card that they can play, and no countdown should cut them off. */
  holdCountdown = (): void => {};

  /** The things that a hint says to touch. */
  hinted = (): string[] => [];

  /** Empty for a person, and for a seat that the rules play. */
  level(seat: number): string {
    return capital(this.model.welcome!.seats[seat]?.bot ?? "");
  }

  /** Opens one card for reading, with the reason why it can't be played. */
  read(thing: string, name: string, note = this.model.prompt?.reasons[thing]): void {
    this.openZone = { zone: thing, title: name, lead: name, note };
  }

  /** A touch on a whole zone picks the one lit thing in it. Otherwise it opens the zone. */
  touchZone(openZone: OpenZone): void {
    const lit = this.gesture.litIn(openZone.zone);
    if (lit.length > 1 || !this.gesture.touch(lit[0] ?? openZone.zone)) {
      if (openZone.lead || this.model.zones[openZone.zone]) this.openZone = openZone;
    }
  }
}

/** A table in play. */
export class LiveTableContext extends BoardContext {
  id: string;
  model: LiveTable;
  gesture: Gesture;
  client: TableClient;

  constructor(id: string) {
    super();
    this.id = id;
    this.model = new LiveTable(id);
    this.gesture = new Gesture(this.model);
    this.client = this.model.client;
  }

  get people(): number[] {
    return this.model.welcome!.held;
  }

  /** Whether there are people at other screens. */
  get hasRemotePlayers(): boolean {
    const { is_online, seats, held } = this.model.welcome!;
    return is_online || (!held.length && seats.some((seat) => !seat.bot));
  }

  presence = (seat: number): Presence | null => {
    const { attendance } = this.client;
    if (attendance?.away[seat]) return "covered";
    if (!attendance || !this.hasRemotePlayers || this.model.welcome!.seats[seat]?.bot !== null) return null;
    return attendance.present.includes(seat) ? "here" : "gone";
  };

  holdCountdown = () => this.model.stepIn();

  hinted = () => (this.model.prompt ? this.model.hintState.steps.flatMap((step) => step.picks) : []);

  /** Whether the bots wait for a person to come back. */
  get isPaused(): boolean {
    return this.client.attendance?.is_paused ?? false;
  }

  /** The seat whose bot the table waits for. */
  get thinkingSeat(): number | null {
    const seat = this.model.settled && !this.isPaused ? this.model.shown!.to_move : null;
    return seat !== null && (this.level(seat) || this.presence(seat) === "covered") ? seat : null;
  }

  /** Whether this screen may have a bot play for someone who has gone. */
  canReplace(seat: number): boolean {
    return this.client.isHost && this.presence(seat) === "gone" && this.model.shown!.to_move !== null;
  }

  /** The person at another screen whom the table waits for. */
  get elsewhere(): number | null {
    const seat = this.model.settled ? this.model.shown!.to_move : null;
    if (seat === null || this.people.includes(seat)) return null;
    return this.presence(seat) === "here" || this.presence(seat) === "gone" ? seat : null;
  }

  get awaited(): number | null {
    const { shown, settled } = this.model;
    if (shown?.countdown) return null;
    const waiting = settled && !this.ui.openHands && shown?.to_move != null && shown.seat !== shown.to_move;
    const isOurs =
      waiting && this.people.includes(shown.to_move!) && !this.client.attendance?.away[shown.to_move!];
    return isOurs ? shown.to_move : null;
  }
}

export const [getTable, setTable] = createContext<BoardContext>();

/** For the parts that a replay doesn't have. */
export const getLiveTable = () => getTable() as LiveTableContext;
