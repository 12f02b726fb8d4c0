import { TableClient } from "../../online/tableClient.svelte";
import type { Hinted, Line, Passing, Prompt, Refusal, Reply, Request, Update, Welcome } from "../../protocol";
import { HintState } from "./hints.svelte";
import { eventDelay, Pacer } from "./pace.svelte";
import { AutoPayment } from "./autoPayment.svelte";
import { sentence, TableModel } from "./tableModel.svelte";

const HAND_OVER_PAUSE = 1100;

type Answer = Extract<Request, { type: "move" | "undo" | "until" }>;

/** This screen's picture of a table. It plays the server's updates in order, and knows no rule. */
export class LiveTable extends TableModel<Welcome, Update> {
  /** What others have done to this seat since it last moved. */
  linesAtYou: Line[] = $state.raw([]);
  /** The seat's settings as the server has them now, which may be ahead of what is shown. */
  passing: Passing | null = $state.raw(null);
  failure = $state("");
  /** When the turn timer runs out, by this device's clock. */
  deadline: number | null = $state(null);
  /** It changes whenever a countdown starts afresh. */
  countdowns = $state(0);
  client: TableClient;
  hintState = new HintState({ revision: () => this.shown?.revision, send: (ask) => this.client.send(ask) });

  /** The draft last asked for. It outlives a lost connection, but not its revision. */
  #draft: { revision: number; draft: string } | null = null;
  #drafted: Prompt | null = $state.raw(null);
  /** While a draft's prompt is on its way, the touches that wait for it. */
  #early: Array<() => void> | null = null;
  #autoPayment = new AutoPayment();
  /** The question that is up has been answered for the player. */
  #isAnswered = $state(false);
  #playing = $state(false);
  #awaiting = $state(false);
  #queue: Update[] = [];
  #pacer = new Pacer();
  #hadEvents = false;
  /** The move that the server has not answered. It outlives a lost connection. */
  #inFlight: Answer | null = null;
  #wasResent = false;
  #isGreeted = false;
  #heldAt = -1;

  get online(): boolean {
    return this.client.online;
  }

  /** The table stands still, and the server is not behind or ahead of it. */
  settled = $derived(this.online && !this.#playing && !this.#awaiting);
  /** It stays up while a move is on its way, so that the table doesn't flicker. */
  prompt = $derived(
    this.online && !this.#playing && !this.#isAnswered ? (this.#drafted ?? this.shown?.prompt ?? null) : null,
  );
  /** The seconds in which the seat to move may step in, while that is what the table waits for. */
  countdown = $derived(this.online && !this.#playing ? (this.shown?.countdown ?? null) : null);
  /** The game's public facts, or what they would be with the choice that is being put together. */
  status: unknown = $derived(this.prompt?.preview ?? this.facts);

  constructor(id: string) {
    super();
    this.client = new TableClient(id, {
      reply: (reply) => this.#receive(reply),
      tell: (text) => this.tell(text),
    });
  }

  move(moves: string[], touched: string | null): void {
    this.linesAtYou = [];
    if (this.settled) this.hintState.follow(moves);
    this.#play({ type: "move", revision: this.shown!.revision, moves, touched });
  }

  /** Opens or changes a draft. An empty one closes it. */
  draft(draft: string): void {
    if (!this.settled) return;
    if (draft !== this.hintState.steps[0]?.draft) this.hintState.close();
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
    if (!this.settled) return;
    if (this.shown?.can_undo) this.#play({ type: "undo", revision: this.shown.revision });
    else if (this.shown?.undo_stop) this.tell(this.shown.undo_stop);
  }

  get canPayAnotherWay(): boolean {
    return this.#autoPayment.canChange(this.shown?.revision) && this.shown!.can_undo;
  }

  payAnotherWay(): void {
    if (!this.settled || !this.canPayAnotherWay) return;
    this.#autoPayment.change(true);
    this.undo();
  }

  askHint(): void {
    if (!this.settled || !this.prompt || !this.welcome!.hints || this.hintState.shown) return;
    this.stepIn();
    this.hintState.ask();
    this.say("Expert is thinking.");
  }

  playHint(): void {
    if (this.postpones(() => this.playHint())) return;
    const moves = this.hintState.steps.flatMap((step) => step.moves);
    if (moves.length) this.move(moves, null);
  }

  closeHint(): void {
    if (this.postpones(() => this.closeHint())) return;
    if (this.hintState.steps[0]?.draft) this.draft("");
    this.hintState.close();
  }

  passUntilMyTurn(): void {
    this.linesAtYou = [];
    this.#play({ type: "until", revision: this.shown!.revision });
  }

  stopPassing(): void {
    this.client.send({ type: "stop_passing" });
  }

  setStops(stops: Passing["stops"]): void {
    this.client.send({ type: "stops", stops });
  }

  /** A countdown runs only once it is on screen, so that no animation eats into it. */
  startCountdown(): void {
    this.client.send({ type: "ready", revision: this.shown!.revision, seat: this.shown!.seat });
  }

  stepIn(): void {
    const { revision, to_move: seat } = this.shown!;
    if (!this.countdown || !this.client.held.includes(seat!) || this.#heldAt === this.countdowns) return;
    this.#heldAt = this.countdowns;
    this.client.send({ type: "hold", revision });
  }

  look(seat: number): void {
    this.spoken = []; // These named the last person’s cards.
    this.#send({ type: "look", seat });
  }

  skip(): void {
    this.#pacer.skip();
  }

  close(): void {
    this.#queue = [];
    this.skip();
    this.client.close();
  }

  #play(request: Answer): void {
    if (!this.settled) return;
    [this.#inFlight, this.#wasResent] = [request, false];
    this.#send(request);
  }

  #send(request: Request): void {
    if (!this.settled) return;
    this.#awaiting = true;
    this.notice = null;
    this.client.send(request);
  }

  #receive(reply: Reply): void {
    if (reply.type === "welcome") {
      this.welcome = reply;
      this.#awaiting = this.#isGreeted = true;
      this.hintState.stopWaiting();
    } else if (reply.type === "hinted") {
      this.#takeHint(reply);
    } else if (reply.type === "settings") {
      this.passing = reply.passing;
    } else if (reply.type === "update") {
      this.#take(reply);
    } else if (reply.type === "refusal") {
      this.#refused(reply);
    } else if (reply.type === "drafted") {
      this.#awaiting = this.#inFlight !== null;
      if (reply.revision !== this.#draft?.revision) return;
      const early = this.#early ?? [];
      this.#early = null;
      this.#drafted = reply.prompt;
      early.forEach((action) => action());
    }
  }

  /** An attack or a set of blocks is laid out as a draft, so that the table shows how it would end. */
  #takeHint(hint: Hinted): void {
    if (this.postpones(() => this.#takeHint(hint))) return;
    if (this.hintState.take(hint)) this.draft(hint.steps[0].draft);
  }

  #take(update: Update): void {
    const [sent, isFirst] = [this.#inFlight, this.#isGreeted];
    this.#isGreeted = false;
    this.passing = update.passing;
    this.deadline = update.seconds_left === null ? null : Date.now() + update.seconds_left * 1000;
    if (sent?.revision !== update.revision || !update.prompt) {
      // A hint that is being followed by hand may pay in a way of its own.
      const isFree = sent && !this.hintState.reaches(update.revision);
      this.#inFlight = isFree ? this.#autoPayment.next(sent, update) : null;
      this.#isAnswered = this.#inFlight !== null;
      if (this.#inFlight) this.client.send(this.#inFlight);
    } else if (isFirst) {
      this.#wasResent = true;
      this.client.send(sent);
    } else if (sent.type === "until") {
      this.#inFlight = null; // In a countdown, its answer has the same revision.
    }
    this.#awaiting = this.#inFlight !== null;
    if (isFirst) this.countdowns++;
    this.#queue.push(update);
    if (!this.#playing) void this.#playQueue();
  }

  #refused({ message, code, final }: Refusal): void {
    if (final) {
      this.failure = message;
      return this.close();
    }
    // The first sending got through after all.
    if (code !== "stale" || !this.#wasResent) this.tell(message);
    this.hintState.close();
    this.#autoPayment.change(false);
    this.#wasResent = this.#awaiting = this.#isAnswered = false;
    this.#early = this.#inFlight = null;
  }

  async #playQueue(): Promise<void> {
    this.#playing = true;
    for (let update; (update = this.#queue.shift());) {
      // Let a person see their last card before the hand is hidden.
      const hides = update.seat === null && this.shown?.seat != null;
      if (hides && this.#hadEvents) await this.#pacer.pause(HAND_OVER_PAUSE);
      this.#hadEvents = update.beats.length > 0;
      for (const [index, event] of update.beats.entries()) {
        const next = update.beats[index + 1];
        const own = event.line.actor === update.seat;
        this.watching = !own;
        if (event.line.at_you) this.linesAtYou = [...this.linesAtYou, event.line];
        const showing = this.showEvent(event, next, this.#pacer.hurried);
        // Each wait redraws the board. In a hurry none of that is painted, so once for each actor will do.
        if (this.#pacer.hurried && next?.line.actor === event.line.actor) continue;
        await showing;
        await this.#pacer.pause(eventDelay(event, next, own, this.welcome!.names.length));
      }
      if (update.log) this.#replaceLog(update.log, update.seat);
      this.zones = update.scene.zones;
      this.facts = update.scene.status;
      if (update.revision !== this.#draft?.revision) this.#draft = this.#early = null;
      if (!this.#draft || !update.prompt) this.#drafted = null;
      this.#standAt(update);
      if (update.prompt || update.countdown || update.to_move === null) this.#pacer.stopSkipping();
    }
    this.#playing = this.watching = false;
    if (this.shown?.seat === null) this.#pacer.stopSkipping();
    if (this.#draft && this.shown?.prompt && (this.#early || !this.#drafted)) this.draft(this.#draft.draft);
  }

  /** A question that is asked again stays the same object, and so keeps the picks that were made for it. */
  #standAt(update: Update): void {
    const before = this.shown;
    const isSame = before?.revision === update.revision && before.seat === update.seat;
    if (!isSame || !this.welcome!.is_online) this.countdowns++;
    this.shown = isSame && before.prompt && update.prompt ? { ...update, prompt: before.prompt } : update;
  }

  #replaceLog(log: Line[], seat: number | null): void {
    const lastOwn = log.findLastIndex((line) => line.actor === seat && !line.opens_turn);
    const undone = seat === this.shown?.seat ? this.log.slice(log.length) : [];
    if (undone.length) this.say(`Taken back: ${undone.map(sentence).join(" ")}`);
    this.log = log;
    this.linesAtYou = log.slice(lastOwn + 1).filter((line) => line.at_you);
    if (seat !== this.shown?.seat) this.linesAtYou.forEach((line) => this.say(sentence(line)));
  }
}
