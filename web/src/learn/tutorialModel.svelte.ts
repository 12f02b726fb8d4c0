import { tick } from "svelte";
import type { Tutorial } from "../protocol";
import { eventDelay, Pacer } from "../table/state/pace.svelte";
import { TableModel, type GameInfo } from "../table/state/tableModel.svelte";

const LEARNER = 0;
const PAUSE_BEFORE_JUMP = 1200;

type Shown = { seat: number; mid_action: boolean };

/** A tutorial under way. The engine has already played every step, so this only paces what came of them. */
export class TutorialModel extends TableModel<GameInfo, Shown> {
  tutorial: Tutorial;
  at = $state(0);
  settled = $state(true);

  #act = $state(0);
  /** It changes whenever a step starts, which ends any playing of events. */
  #visit = $state(0);
  #pacer = new Pacer();

  step = $derived.by(() => this.tutorial.steps[this.at]);
  isLast = $derived.by(() => this.at === this.tutorial.steps.length - 1);
  act = $derived(this.settled ? this.step.acts.at(this.#act) : undefined);
  /** A copy for each visit, as a gesture keeps its picks for as long as its prompt lasts. */
  prompt = $derived(this.act ? { ...this.act.prompt, visit: this.#visit } : null);
  status: unknown = $derived(this.prompt?.preview ?? this.facts);

  constructor(tutorial: Tutorial, at: number) {
    super();
    this.tutorial = tutorial;
    this.welcome = { ...tutorial, set_name: null };
    this.shown = { seat: LEARNER, mid_action: false };
    this.goTo(at);
  }

  /** Starts a step afresh. */
  goTo(at: number): void {
    this.at = Math.max(0, Math.min(at, this.tutorial.steps.length - 1));
    this.#visit++;
    this.#act = 0;
    this.watching = false;
    this.#pacer.stopSkipping();
    this.settled = true;
    this.notice = null;
    this.zones = this.step.scene.zones;
    this.facts = this.step.scene.status;
    this.log = this.step.log;
  }

  /** Only the tutorial's own choice can be put together, so whatever is made is that one. */
  move = () => void this.#playAct();
  draft = this.move;
  undo = () => {};
  postpones = () => false;

  skip(): void {
    this.#pacer.skip();
  }

  close(): void {
    this.#visit++;
  }

  async #playAct(): Promise<void> {
    if (!this.act) return;
    const [{ beats: events, scene }, visit, status] = [this.act, this.#visit, this.status];
    const isStepDone = this.#act === this.step.acts.length - 1;
    this.notice = null;
    if (events.length) {
      // A draft's preview stays up until the first event replaces it.
      this.facts = status;
      this.settled = false;
      await tick();
    }
    for (const [index, event] of events.entries()) {
      if (visit !== this.#visit) return;
      const [next, own] = [events[index + 1], event.line.actor === LEARNER];
      this.watching = !own;
      await this.showEvent(event, next, this.#pacer.hurried);
      await this.#pacer.pause(eventDelay(event, next, own, this.tutorial.names.length));
    }
    if (visit !== this.#visit) return;
    [this.zones, this.facts] = [scene.zones, scene.status];
    if (!isStepDone) {
      this.#act++;
      this.watching = false;
      this.#pacer.stopSkipping();
      this.settled = true;
      return;
    }
    if (this.tutorial.steps[this.at + 1]?.jumps) await this.#pacer.pause(PAUSE_BEFORE_JUMP);
    if (visit === this.#visit) this.goTo(this.at + 1);
  }
}
