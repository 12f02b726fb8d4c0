import { Refused } from "../../lib/api";
import type { DeckRun, DeckRuns, DeckWatch } from "../../protocol";
import { leaveDeckTests, watchDeckTests, type Box, type Counts } from "../requests";
import { spelt } from "../saved";

export type Kind = keyof DeckRuns;
type Subject = { box: Box; cards: Counts };
type Order = Pick<Partial<DeckWatch>, "start" | "stop">;

const POLL_DELAY = 500;
const NONE: DeckRuns = { test: null, suggest: null };

export const isOpen = (run: DeckRun | null) => run?.state === "waiting" || run?.state === "running";

/** The tests of the deck in the builder. The server keeps them by the deck's cards, so an undo finds them again. */
export class DeckTester {
  readonly #tab = crypto.getRandomValues(new Uint32Array(3)).join("-");
  readonly #subject: () => Subject;
  #answer: { about: string; runs: DeckRuns; problems: Partial<Record<Kind, string>> } | null =
    $state.raw(null);
  #asking = Promise.resolve();
  #timer = 0;
  #isClosed = false;
  /** The one whose button was pressed, until the server has answered. */
  starting: Kind | null = $state(null);
  isOutOfReach = $state(false);

  constructor(subject: () => Subject) {
    this.#subject = subject;
  }

  /** It differs for any two decks that could test differently. */
  get about(): string {
    const { box, cards } = this.#subject();
    return JSON.stringify([box, spelt(cards)]);
  }

  /** Never those of an earlier version of the deck. */
  get runs(): DeckRuns {
    return this.#answer?.about === this.about ? this.#answer.runs : NONE;
  }

  problemOf(kind: Kind): string {
    return (this.#answer?.about === this.about && this.#answer.problems[kind]) || "";
  }

  async start(kind: Kind): Promise<void> {
    this.starting = kind;
    await this.refresh({ start: kind });
    if (this.starting === kind) this.starting = null;
  }

  /** Tells the server which deck is shown, so that it drops the work on any other. One request at a time. */
  refresh(order: Order = {}): Promise<void> {
    const about = this.about;
    return (this.#asking = this.#asking.then(async () => {
      if (!this.#isClosed && about === this.about) await this.#ask(about, order);
    }));
  }

  get hasAsked(): boolean {
    return this.#answer !== null;
  }

  close(): void {
    this.#isClosed = true;
    clearTimeout(this.#timer);
    void this.#asking.then(() => void (this.hasAsked && leaveDeckTests(this.#tab)));
  }

  async #ask(about: string, order: Order): Promise<void> {
    clearTimeout(this.#timer);
    const { box, cards } = this.#subject();
    const before = this.#answer?.about === about ? this.#answer : { runs: NONE, problems: {} };
    let { runs } = before;
    const problems: Partial<Record<Kind, string>> = {
      ...before.problems,
      ...(order.start && { [order.start]: "" }),
    };
    try {
      runs = await watchDeckTests(box, { tab: this.#tab, cards, ...order });
      this.isOutOfReach = false;
    } catch (error) {
      const isFinal = error instanceof Refused && error.status === 404;
      if (order.start) problems[order.start] = (error as Error).message;
      else this.isOutOfReach = !isFinal;
      if (isFinal) runs = NONE;
    }
    this.#answer = { about, runs, problems };
    if (isOpen(runs.test) || isOpen(runs.suggest))
      this.#timer = window.setTimeout(() => this.refresh(), POLL_DELAY);
  }
}
