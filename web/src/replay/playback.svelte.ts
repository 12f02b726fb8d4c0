import type { Replay } from "../protocol";
import { eventDelay, pace } from "../table/state/pace.svelte";
import { sentence, TableModel } from "../table/state/tableModel.svelte";
import { Timeline, type Viewer } from "./timeline";

/** Even at the instant pace, a game that plays by itself must be seen to go by. */
const MIN_PACE = 0.08;
const BETWEEN_CARDS = 160;
const MIN_DELAY = 400;

/** A record on screen: where it stands, from whose side, and whether it runs. */
export class Playback extends TableModel<Replay> {
  timeline: Timeline;
  at = $state(0);
  viewer: Viewer = $state("all");
  playing = $state(false);

  settled = $state(true);
  prompt = null;
  status: unknown = $derived(this.facts);
  lines = $derived.by(() => this.timeline.lines(this.viewer));

  /** Counts the orders given, so that an animation can tell that it has been overtaken. */
  #order = 0;

  constructor(replay: Replay, viewer: Viewer, at: number) {
    super();
    this.welcome = replay;
    this.timeline = new Timeline(replay);
    this.watchAs(viewer);
    this.#land(at);
  }

  watchAs(viewer: Viewer): void {
    this.viewer = viewer;
    this.shown = { seat: typeof viewer === "number" ? viewer : null };
    this.spoken = [];
    this.#restart(this.at);
  }

  /** Goes straight there. A game that was running runs on. */
  jump(moment: number): void {
    this.#restart(moment);
    this.say(sentence(this.lines[this.at]));
  }

  step(direction: 1 | -1): void {
    this.pause();
    if (direction < 0 || this.at === this.timeline.last) this.jump(this.at + direction);
    else void this.#advance(this.#order);
  }

  turn(direction: 1 | -1): void {
    const { turns, last } = this.timeline;
    this.jump(
      direction > 0
        ? (turns.find((moment) => moment > this.at) ?? last)
        : // While it runs, the turn in hand has only just been gone back to.
          (turns.filter((moment) => moment < this.at).at(this.playing ? -2 : -1) ?? 0),
    );
  }

  toggle(): void {
    this.playing = !this.playing;
    this.#restart(this.playing && this.at === this.timeline.last ? 0 : this.at);
  }

  pause(): void {
    this.playing = false;
    this.#restart(this.at);
  }

  #restart(moment: number): void {
    const order = ++this.#order;
    this.flights.inFlight = [];
    this.#land(moment);
    if (this.playing) void this.#run(order);
  }

  #land(moment: number): void {
    this.at = Math.max(0, Math.min(this.timeline.last, moment));
    const { zones, status } = this.timeline.scene(this.at, this.viewer);
    this.zones = zones;
    this.facts = status;
    this.log = this.lines.slice(0, this.at + 1);
    this.settled = true;
  }

  async #run(order: number): Promise<void> {
    for (let wait = MIN_DELAY; this.at < this.timeline.last;) {
      await rest(wait);
      if (order === this.#order) await this.#advance(order);
      if (order !== this.#order) return;
      const event = { line: { ...this.lines[this.at], continues: false }, shifts: [], status: null };
      wait = Math.max(MIN_DELAY, eventDelay(event, undefined, false, this.welcome!.names.length));
    }
    this.playing = false;
  }

  async #advance(order: number): Promise<void> {
    this.settled = false;
    const events = this.timeline.events(++this.at, this.viewer);
    const hurried = pace.factor === 0 || document.hidden;
    for (const [index, event] of events.entries()) {
      await this.showEvent(event, events[index + 1], hurried);
      if (!hurried && events[index + 1]?.shifts.length) await rest(BETWEEN_CARDS);
      if (order !== this.#order) return;
    }
    this.#land(this.at);
  }
}

const rest = (milliseconds: number) =>
  new Promise((resolve) => setTimeout(resolve, milliseconds * Math.max(MIN_PACE, pace.factor)));
