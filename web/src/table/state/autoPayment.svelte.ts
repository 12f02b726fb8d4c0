import type { Request, Update } from "../../protocol";

type Move = Extract<Request, { type: "move" }>;

/** Makes a routine payment as it is proposed, and goes back to it for whoever would pay another way. */
export class AutoPayment {
  /** The move that led to the payment, and the revision that paying led to. */
  #made: { opener: Move; revision: number } | null = $state.raw(null);
  #isChanging = false;

  canChange(revision: number | undefined): boolean {
    return this.#made !== null && this.#made.revision === revision;
  }

  /** The undo that follows is followed by the opening move, and the payment is then asked for. */
  change(isChanging: boolean): void {
    this.#isChanging = isChanging;
  }

  /** The move to send at once, now that `update` has answered `sent`. */
  next(sent: Request, { revision, prompt, mid_action }: Update): Move | null {
    const wasChanging = this.#isChanging;
    if (wasChanging && sent.type === "undo" && prompt && !mid_action)
      return { ...this.#made!.opener, revision };
    this.#isChanging = false;
    if (wasChanging || sent.type !== "move" || !prompt?.routine) return null;
    this.#made = prompt.choices.length > 1 ? { opener: sent, revision: revision + 1 } : null;
    return { type: "move", revision, moves: prompt.choices[0].moves, touched: null };
  }
}
