import type { Beat, Card, Line, Passing, Prompt, Reply, Request, Update, Welcome } from "../protocol";
import { Connection } from "./connection";
import { Flights } from "./flights.svelte";
import { dwell, pace } from "./pace.svelte";

const HAND_OVER_PAUSE = 1100;
const MOST_SPOKEN = 30;

export const sentence = (line: Line) =>
  line.words.map((word) => (typeof word === "string" ? word : word.card)).join("");

/** This screen's picture of a table. It plays the server's updates in order, and knows no rule. */
export class Sitting {
  welcome: Welcome | null = $state.raw(null);
  /** The last update that has been shown to its end. */
  shown: Update | null = $state.raw(null);
  zones: Record<string, string[] | undefined> = $state.raw({});
  log: Line[] = $state.raw([]);
  /** What others have done to this seat since it last moved. */
  grievances: Line[] = $state.raw([]);
  spoken: Array<{ id: number; text: string }> = $state.raw([]);
  notice: { text: string } | null = $state.raw(null);
  /** The seat's settings as the server has them now, which may be ahead of what is shown. */
  passing: Passing | null = $state.raw(null);
  failure = $state("");
  online = $state(true);
  /** Whether the beats being shown are somebody else's. */
  watching = $state(false);
  flights = new Flights();

  #status: unknown = $state.raw(null);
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
  #said = 0;
  #connection: Connection;
  #cards = $derived(Object.fromEntries(this.welcome?.cards.map((card) => [card.name, card]) ?? []));

  /** The table stands still, and the server is not behind or ahead of it. */
  settled = $derived(this.online && !this.#playing && !this.#awaiting);
  /** It stays up while a move is on its way, so that the table doesn't flicker. */
  prompt = $derived(this.online && !this.#playing ? (this.#drafted ?? this.shown?.prompt ?? null) : null);
  /** The seconds in which the seat to move may step in, while that is what the table waits for. */
  countdown = $derived(this.settled ? (this.shown?.countdown ?? null) : null);
  /** The game's public facts, or what they would be with the choice that is being put together. */
  status: unknown = $derived(this.prompt?.preview ?? this.#status);

  constructor(id: string) {
    this.#connection = new Connection(id, {
      reply: (reply) => this.#receive(reply),
      lost: () => (this.online = false),
    });
  }

  card(name: string): Card {
    return this.#cards[name];
  }

  cardsIn(zone: string): Card[] {
    return (this.zones[zone] ?? []).map((name) => this.card(name));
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

  tell(text: string): void {
    this.notice = { text };
    this.say(text);
  }

  /** For screen readers. */
  say(text: string): void {
    this.spoken = [...this.spoken.slice(-MOST_SPOKEN), { id: this.#said++, text }];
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
        await this.#show(beat, next);
        await this.#pause(dwell(beat, next, own, this.welcome!.names.length));
      }
      if (update.log) this.#replaceLog(update.log, update.seat);
      this.zones = update.scene.zones;
      this.#status = update.scene.status;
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

  async #show(beat: Beat, next: Beat | undefined): Promise<void> {
    const { line } = beat;
    if (line.words.length) {
      this.log = [...(line.continues ? this.log.slice(0, -1) : this.log), line];
      if (line.at_you) this.grievances = [...this.grievances, line];
      if (!next?.line.continues) this.say(sentence(line));
    }
    const change = () => {
      this.zones = shifted(this.zones, beat);
      this.#status = beat.status;
    };
    if (this.#hurried) change();
    else await this.flights.around(beat.shifts, change);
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

/** Zones that this seat can't see into, such as decks, aren't listed and are left alone. */
function shifted(zones: Sitting["zones"], beat: Beat): Sitting["zones"] {
  const after = { ...zones };
  for (const [card, source, target] of beat.shifts) {
    const index = after[source]?.lastIndexOf(card);
    after[source] &&= after[source].filter((_, other) => other !== index);
    after[target] &&= [...after[target], card];
  }
  return after;
}
