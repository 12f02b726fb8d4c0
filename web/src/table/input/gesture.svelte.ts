import type { Choice, Prompt } from "../../protocol";
import type { LiveTable } from "../state/liveTable.svelte";

export const BUTTON = "button:";

export type MoveReceiver = Pick<LiveTable, "prompt" | "move" | "draft" | "undo" | "postpones" | "tell"> & {
  shown: { mid_action: boolean } | null;
};

const count = (things: string[], thing: string) => things.filter((other) => other === thing).length;
const unique = (things: string[]) => things.filter((thing, index) => things.indexOf(thing) === index);

/** How many of `picks` a choice also has. */
const overlap = (picks: string[], choice: Choice) =>
  unique(picks).reduce((sum, thing) => sum + Math.min(count(picks, thing), count(choice.picks, thing)), 0);

/** Joins touches into one of the choices that the server offered. */
export class Gesture {
  #model: MoveReceiver;
  #touched: string | null = null;
  /** These outlast a lost connection, after which the same prompt comes back. */
  #made: { prompt: Prompt; picks: string[] } | null = $state.raw(null);

  constructor(model: MoveReceiver) {
    this.#model = model;
  }

  get #prompt() {
    return this.#model.prompt;
  }

  /** Starts afresh with each prompt: empty, or with the proposed payment. */
  get picked(): string[] {
    if (this.#made?.prompt === this.#prompt) return this.#made.picks;
    return this.#prompt?.gather ? this.#prompt.choices[0].picks : [];
  }

  set picked(picks: string[]) {
    this.#made = this.#prompt && { prompt: this.#prompt, picks };
  }

  #open = $derived.by(() => {
    const choices = this.#prompt?.choices ?? [];
    if (this.#prompt?.gather) return choices;
    return choices.filter((choice) => this.picked.every((thing, index) => choice.picks[index] === thing));
  });

  /** The things that can be touched next. */
  lit = $derived(
    unique(
      this.#open.flatMap((choice) =>
        this.#prompt?.gather ? choice.picks : choice.picks[this.picked.length],
      ),
    ).filter((thing) => this.allows(thing)),
  );

  /** A tutorial allows less than the rules do. */
  protected allows: (thing: string) => boolean = () => true;

  /** In a gathering, the choice that the picks add up to. */
  complete = $derived(
    this.#open.find(
      (choice) =>
        choice.picks.length === this.picked.length && overlap(this.picked, choice) === this.picked.length,
    ),
  );

  /** Whether each thing that is lit on the table only begins as some button does. */
  buttonsSuffice = $derived.by(() => {
    const isButton = (choice: Choice) => choice.picks[this.picked.length]?.startsWith(BUTTON);
    const begun = this.#open.filter(isButton).flatMap((choice) => choice.moves.slice(0, 1));
    return this.#open.every((choice) => isButton(choice) || begun.includes(choice.moves[0]));
  });

  midway = $derived(!this.#prompt?.gather && this.picked.length > 0);
  question = $derived(this.midway ? this.#open[0].then : (this.#prompt?.ask ?? ""));

  /** The lit things that are a zone, or cards in it. */
  litIn(zone: string): string[] {
    return this.lit.filter((thing) => thing === zone || thing.startsWith(`${zone}:`));
  }

  pickedIn(zone: string): number {
    return this.picked.filter((thing) => thing === zone || thing.startsWith(`${zone}:`)).length;
  }

  /** What touching this would do, if that is one thing. */
  label(thing: string): string {
    if (this.#prompt?.gather) return "";
    const choices = this.#open.filter((choice) => choice.picks[this.picked.length] === thing);
    return choices.length === 1 ? choices[0].label : "";
  }

  /** Returns false if the touch meant nothing. `card` is the very card that was touched. */
  touch(thing: string, card: string | null = null): boolean {
    const prompt = this.#prompt;
    if (!prompt) return false;
    // A draft's confirming button changes its words with every touch.
    const confirms = (prompt.draft || prompt.preview) && thing === prompt.choices[0].picks[0];
    const later = () => this.touch(confirms ? (this.#prompt?.choices[0].picks[0] ?? thing) : thing, card);
    if (this.#model.postpones(later)) return true;
    if (this.lit.includes(thing)) {
      if (prompt.gather) this.#gather(thing);
      else this.#step(thing, card);
    } else if (this.midway && this.picked.includes(thing)) {
      this.picked = [];
    } else if (prompt.reasons[thing]) {
      this.#model.tell(prompt.reasons[thing]);
    } else if (this.midway) {
      this.#model.tell(this.question);
    } else {
      return false;
    }
    return true;
  }

  putBack(thing: string): void {
    const index = this.picked.lastIndexOf(thing);
    this.picked = this.picked.filter((_, other) => other !== index);
  }

  confirm(): void {
    if (this.complete) this.#model.move(this.complete.moves, null);
  }

  /** Drops the picks so far, or else the open draft, or else the action that is under way. */
  cancel(): void {
    if (this.#model.postpones(() => this.cancel())) return;
    if (this.midway) this.picked = [];
    else if (this.#prompt?.draft) this.#draft("");
    else if (this.#model.shown?.mid_action) this.#model.undo();
  }

  #draft(draft: string): void {
    if (!draft) this.#made = null;
    this.#model.draft(draft);
  }

  #step(thing: string, card: string | null): void {
    if (!this.picked.length || card) this.#touched = card;
    const depth = this.picked.length;
    const [first, ...others] = this.#open.filter((choice) => choice.picks[depth] === thing);
    // A card with one use needs no second touch, but a button doesn't choose a card for you.
    const decided = first.picks.length === depth + 1 || (!others.length && !thing.startsWith(BUTTON));
    if (!decided) this.picked = [...this.picked, thing];
    else if (first.draft !== null) this.#draft(first.draft);
    else this.#model.move(first.moves, this.#touched);
  }

  /** Adds one more of a thing, swapping others out if need be. If no more can be used, one goes back. */
  #gather(thing: string): void {
    const wanted = [...this.picked, thing];
    const fitting = this.#open.filter((choice) => count(choice.picks, thing) >= count(wanted, thing));
    if (!fitting.length) return this.putBack(thing);
    if (fitting.some((choice) => overlap(wanted, choice) === wanted.length)) {
      this.picked = wanted;
      return;
    }
    const closest = fitting.reduce((best, each) =>
      overlap(wanted, each) > overlap(wanted, best) ? each : best,
    );
    this.picked = closest.picks;
  }
}
