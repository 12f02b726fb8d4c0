import type { Hinted, HintStep, Request } from "../../protocol";

type Table = { revision: () => number | undefined; send: (request: Request) => void };

/** A chance as people say it. Nothing is called certain. */
export const percent = (chance: number) =>
  chance < 0.01 ? "under 1%" : chance > 0.99 ? "over 99%" : `${Math.round(chance * 100)}%`;

/** The hint that this screen has asked for. It belongs to one revision, and goes when that does. */
export class HintState {
  #table: Table;
  #askedAt = $state(-1);
  #hint: Hinted | null = $state.raw(null);

  constructor(table: Table) {
    this.#table = table;
  }

  get isAwaited(): boolean {
    return this.#askedAt === this.#table.revision();
  }

  get shown(): Hinted | null {
    return this.#hint?.revision === this.#table.revision() ? this.#hint : null;
  }

  /** The steps whose things are lit. */
  get steps(): HintStep[] {
    return this.shown?.steps ?? [];
  }

  reaches(revision: number): boolean {
    return this.#hint?.revision === revision;
  }

  ask(): void {
    if (this.isAwaited) return;
    this.#askedAt = this.#table.revision()!;
    this.#table.send({ type: "hint", revision: this.#askedAt });
  }

  /** Returns whether it is still wanted. */
  take(hint: Hinted): boolean {
    if (hint.revision !== this.#askedAt || !this.isAwaited) return false;
    this.#askedAt = -1;
    this.#hint = hint;
    return true;
  }

  /** Whoever makes the first step by hand is shown the rest. */
  follow(moves: string[]): void {
    const hint = this.shown;
    const goesOn = hint && hint.steps.length > 1 && hint.steps[0].moves.join("\n") === moves.join("\n");
    this.#askedAt = -1;
    this.#hint = goesOn ? { ...hint, revision: hint.revision + 1, steps: hint.steps.slice(1) } : null;
  }

  stopWaiting(): void {
    this.#askedAt = -1;
  }

  close(): void {
    this.#askedAt = -1;
    this.#hint = null;
  }
}
