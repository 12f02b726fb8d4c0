import type { Line, Passing, Prompt, Reply, Request, Update, Welcome } from "../protocol";
import { Connection } from "./connection";
import { dwell, pace } from "./pace.svelte";
import { sentence, Showing } from "./showing.svelte";

const HAND_OVER_PAUSE = 1100;

/** This screen's picture of a table. It plays the server's updates in order, and knows no rule. */
export class Sitting extends Showing<Welcome, Update> {
  /** What others have done to this seat since it last moved. */
  grievances: Line[] = $state.raw([]);
  /** The seat's settings as the server has them now, which may be ahead of what is shown. */
  passing: Passing | null = $state.raw(null);
  failure = $state("");
  online = $state(true);

  /** The draft last asked for. It outlives a lost connection, but not its revision. */
  #draft: { revision: number; draft: string } | null = null;
  #drafted: Prompt | null = $state.raw(null);
  /** While a draft's prompt is on its way, the touches that wait for it. */
  #early: Array<() => void> | null = null;
  #playing = $state(false);
  #awaiting = $state(false);
  #queue: Update[] = [];
  #skipping = false;
  #hadBeats = false;
  #wake = () => {};
  #connection: Connection;

  /** The table stands still, and the server is not behind or ahead of it. */
  settled = $derived(this.online && !this.#playing && !this.#awaiting);
  /** It stays up while a move is on its way, so that the table doesn't flicker. */
  prompt = $derived(this.online && !this.#playing ? (this.#drafted ?? this.shown?.prompt ?? null) : null);
  /** The seconds in which the seat to move may step in, while that is what the table waits for. */
  countdown = $derived(this.settled ? (this.shown?.countdown ?? null) : null);
  /** The game's public facts, or what they would be with the choice that is being put together. */
  status: unknown = $derived(this.prompt?.preview ?? this.facts);

  constructor(id: string) {
    super();
    this.#connection = new Connection(id, {
      reply: (reply) => this.#receive(reply),
      lost: () => (this.online = false),
    });
  }

  move(moves: string[], touched: string | null): void {
    this.grievances = [];
    this.#send({ type: "move", revision: this.shown!.revision, moves, touched });
  }

  /** Opens or changes a draft. An empty one closes it. */
  draft(draft: string): void {
    if (!this.settled) return;
    if (!draft) {
      this.#draft = this.#drafted = null;
      return;
    }
    this.#draft = { revision: this.shown!.revision, draft };
    this.#early ??= [];
    this.#send({ type: "draft", ...this.#draft });
  }

  /** If a draft's prompt is on its way, keeps `action` for it and returns true. */
  postpones(action: () => void): boolean {
    this.#early?.push(action);
    return this.#early !== null;
  }

  undo(): void {
    if (!this.settled || !this.shown?.can_undo) return;
    this.#send({ type: "undo", revision: this.shown.revision });
  }

  passUntilMyTurn(): void {
    this.grievances = [];
    this.#send({ type: "until", revision: this.shown!.revision });
  }

  stopPassing(): void {
    this.#post({ type: "stop_passing" });
  }

  setStops(stops: Passing["stops"]): void {
    this.#post({ type: "stops", stops });
  }

  /** A countdown runs only once it is on screen, so that no animation eats into it. */
  startCountdown(): void {
    this.#post({ type: "ready", revision: this.shown!.revision, seat: this.shown!.seat });
  }

  stepIn(): void {
    if (this.countdown) this.#send({ type: "hold", revision: this.shown!.revision });
  }

  look(seat: number): void {
    this.spoken = []; // These named the last person’s cards.
    this.#send({ type: "look", seat });
  }

  skip(): void {
    this.#skipping = true;
    this.#wake();
  }

  close(): void {
    this.#queue = [];
    this.skip();
    this.#connection.close();
  }

  #send(request: Request): void {
    if (!this.settled) return;
    this.#awaiting = true;
    this.notice = null;
    this.#connection.send(request);
  }

  /** For what can be said at any time, and holds nothing up. */
  #post(request: Request): void {
    if (this.online) this.#connection.send(request);
  }

  #receive(reply: Reply): void {
    if (reply.type === "settings" || reply.type === "update") this.passing = reply.passing;
    if (reply.type === "settings") return;
    if (reply.type === "welcome") {
      this.welcome ??= reply;
      this.online = this.#awaiting = true;
      return;
    }
    this.#awaiting = false;
    if (reply.type === "update") {
      this.#queue.push(reply);
      if (!this.#playing) void this.#playQueue();
    } else if (reply.type === "drafted") {
      if (reply.revision !== this.#draft?.revision) return;
      const early = this.#early ?? [];
      this.#early = null;
      this.#drafted = reply.prompt;
      early.forEach((action) => action());
    } else if (reply.type !== "refusal") {
      return;
    } else if (reply.final) {
      this.failure = reply.message;
      this.close();
    } else {
      this.#early = null;
      this.tell(reply.message);
    }
  }

  async #playQueue(): Promise<void> {
    this.#playing = true;
    for (let update; (update = this.#queue.shift());) {
      // Let a person see their last card before the hand is hidden.
      const hides = update.seat === null && this.shown?.seat != null;
      if (hides && this.#hadBeats) await this.#pause(HAND_OVER_PAUSE);
      this.#hadBeats = update.beats.length > 0;
      for (const [index, beat] of update.beats.entries()) {
        const next = update.beats[index + 1];
        const own = beat.line.actor === update.seat;
        this.watching = !own;
        if (beat.line.at_you) this.grievances = [...this.grievances, beat.line];
        await this.showBeat(beat, next, this.#hurried);
        await this.#pause(dwell(beat, next, own, this.welcome!.names.length));
      }
      if (update.log) this.#replaceLog(update.log, update.seat);
      this.zones = update.scene.zones;
      this.facts = update.scene.status;
      if (update.revision !== this.#draft?.revision) this.#draft = this.#early = null;
      if (!this.#draft || !update.prompt) this.#drafted = null;
      this.shown = update;
      if (update.prompt || update.countdown || update.to_move === null) this.#skipping = false;
    }
    this.#playing = this.watching = false;
    if (this.shown?.seat === null) this.#skipping = false;
    if (this.#draft && this.shown?.prompt) this.draft(this.#draft.draft);
  }

  get #hurried(): boolean {
    return this.#skipping || pace.factor === 0 || document.hidden;
  }

  async #pause(milliseconds: number): Promise<void> {
    if (this.#hurried || !milliseconds) return;
    await new Promise<void>((resolve) => {
      this.#wake = resolve;
      setTimeout(resolve, milliseconds * pace.factor);
    });
  }

  #replaceLog(log: Line[], seat: number | null): void {
    const lastOwn = log.findLastIndex((line) => line.actor === seat && !line.opens_turn);
    const undone = seat === this.shown?.seat ? this.log.slice(log.length) : [];
    if (undone.length) this.say(`Taken back: ${undone.map(sentence).join(" ")}`);
    this.log = log;
    this.grievances = log.slice(lastOwn + 1).filter((line) => line.at_you);
    if (seat !== this.shown?.seat) this.grievances.forEach((line) => this.say(sentence(line)));
  }
}
