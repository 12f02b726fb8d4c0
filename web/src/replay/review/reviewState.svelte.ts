import type { GameReview, Mistake, Reviewing } from "../../protocol";
import { askForReview } from "../api";
import type { Playback } from "../playback.svelte";

const POLL_INTERVAL = 600;
/** Of everyone's mistakes together, so many are listed. */
const MAX_LISTED = 6;

/** A replay's review: how far it has got, whose mistakes are listed, and which one is on the table. */
export class ReviewState {
  news: Reviewing | null = $state.raw(null);
  problem = $state("");
  isOpen = $state(false);
  /** Null for everyone. */
  whose: number | null = $state(null);

  #id: string;
  #playback: Playback;
  #picked: Mistake | null = $state.raw(null);
  #timer: ReturnType<typeof setTimeout> | undefined;
  #isAsking = false;

  constructor(id: string, playback: Playback) {
    this.#id = id;
    this.#playback = playback;
    const { seats } = playback.welcome!;
    const people = [...seats.keys()].filter((seat) => !seats[seat].bot);
    if (typeof playback.viewer === "number") this.whose = playback.viewer;
    else if (people.length === 1) this.whose = people[0];
  }

  get review(): GameReview | null {
    return this.news?.review ?? null;
  }

  get listed(): Mistake[] {
    const all = this.review?.mistakes ?? [];
    return all.filter(({ seat }) => this.whose === null || seat === this.whose).slice(0, MAX_LISTED);
  }

  /** The mistake that is about to be made, where the replay stands. */
  get current(): Mistake | null {
    const { at, playing, settled } = this.#playback;
    if (playing || !settled) return null;
    return [this.#picked, ...this.listed].find((each) => each?.line === at + 1) ?? null;
  }

  /** Sets the table as the player saw it. */
  show(mistake: Mistake): void {
    this.#picked = mistake;
    this.#playback.pause();
    this.#playback.watchAs(mistake.seat);
    this.#playback.jump(mistake.line - 1);
  }

  start(): void {
    if (this.#isAsking || this.review) return;
    [this.#isAsking, this.problem, this.news] = [true, "", null];
    void this.#ask();
  }

  stop(): void {
    this.#isAsking = false;
    clearTimeout(this.#timer);
  }

  async #ask(): Promise<void> {
    try {
      this.news = await askForReview(this.#id);
      this.problem = this.news.refusal;
    } catch (error) {
      this.problem = (error as Error).message;
    }
    if (this.problem || this.review) this.stop();
    else if (this.#isAsking) this.#timer = setTimeout(() => this.#ask(), POLL_INTERVAL);
  }
}
