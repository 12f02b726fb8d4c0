import { writeStored } from "../../../lib/storage";
import type { About, PadResult } from "../../../protocol";
import type { Box } from "./box";
import { bareGarden, BIRD_BATH, entryOf, namesOn, PAD_KEY, loadPad, TOKEN } from "./pad";
import type { Garden, Marker, Pad } from "./pad";
import { countUp } from "./requests";
import { removeGarden, tapMarker, tapOnlyOne } from "./taps";

const MAX_UNDONE = 200;

/** The score pad in use. Each change is stored at once, and can be undone. The server does the counting. */
export class Scoring {
  pad: Pad;
  /** It stays up while the next is on its way, so that the page doesn't flicker. */
  result: PadResult | null = $state.raw(null);
  isCounting = $state(false);
  problem = $state("");
  isStored = $state(true);
  #about: About;
  #earlier: Array<{ pad: Pad; seat: number }> = $state.raw([]);
  #seat = $state(0);
  #asked = 0;

  constructor(about: About) {
    this.#about = about;
    this.pad = $state.raw(loadPad());
  }

  get names(): string[] {
    return namesOn(this.pad);
  }

  /** The garden that is being entered. */
  get seat(): number {
    return Math.min(this.#seat, this.pad.gardens.length - 1);
  }

  set seat(seat: number) {
    this.#seat = seat;
  }

  get canUndo(): boolean {
    return this.#earlier.length > 0;
  }

  /** The ways to form teams, for so many gardens. */
  get teamChoices() {
    const { choices } = this.#about.fields.find((field) => field.key === "teams")!;
    return choices.filter(({ players }) => players?.includes(this.pad.gardens.length) ?? true);
  }

  get teams(): number {
    return this.teamChoices.some(({ value }) => value === this.pad.teams) ? this.pad.teams : 0;
  }

  change(edit: (pad: Pad) => void): void {
    const pad = structuredClone(this.pad);
    edit(pad);
    if (JSON.stringify(pad) === JSON.stringify(this.pad)) return;
    this.#earlier = [...this.#earlier.slice(-MAX_UNDONE), { pad: this.pad, seat: this.seat }];
    this.#keep(pad);
  }

  /** It turns to the garden that changes, so that nothing is undone out of sight. */
  undo(): void {
    const last = this.#earlier.at(-1);
    if (!last) return;
    this.#earlier = this.#earlier.slice(0, -1);
    this.seat = last.seat;
    this.#keep(last.pad);
  }

  changeGarden(edit: (garden: Garden) => void): void {
    this.change((pad) => edit(pad.gardens[this.seat]));
  }

  setPlants(index: number, plants: number): void {
    this.changeGarden((garden) => (garden.plots[index].plants = plants));
  }

  /** Puts a marker on a Plot or a Victory Card, or takes it off. */
  mark(on: "plots" | "victory", index: number, marker: Marker): void {
    this.change((pad) => tapMarker(pad.gardens[this.seat][on][index], marker, pad.stacked));
  }

  placeBirdBath(index: number, isOnlyOne: boolean): void {
    this.change((pad) => {
      const plot = pad.gardens[this.seat].plots[index];
      if (isOnlyOne) tapOnlyOne(pad, { thing: BIRD_BATH, seat: this.seat, plot: index });
      else plot.bird_bath = !plot.bird_bath;
    });
  }

  placeToken(seat: number): void {
    this.change((pad) => tapOnlyOne(pad, { thing: TOKEN, seat }));
  }

  holder(name: string): number {
    return this.pad.gardens.findIndex((garden) => garden.victory.some((won) => won.name === name));
  }

  /** Gives this garden a Victory Card, whoever had it, or gives it back. */
  claim(name: string): void {
    this.change((pad) => tapOnlyOne(pad, { thing: name, seat: this.seat }));
  }

  addGarden(): void {
    this.change((pad) => pad.gardens.push(bareGarden()));
    this.seat = this.pad.gardens.length - 1;
  }

  removeGarden(): void {
    this.change((pad) => removeGarden(pad, this.seat));
  }

  /** For the next game, with the same people and rules. */
  clear(): void {
    this.change((pad) => {
      pad.gardens = pad.gardens.map((garden) => bareGarden(garden.name));
      [pad.token, pad.faceDown, pad.takenFrom] = [null, 0, []];
    });
    this.seat = 0;
  }

  async count(cardSet: string | null, box: Box): Promise<void> {
    const [asking, entry] = [++this.#asked, entryOf({ ...this.pad, teams: this.teams }, cardSet, box)];
    this.isCounting = true;
    const outcome = await countUp(entry).catch((error: Error) => error);
    if (asking !== this.#asked) return;
    if (outcome instanceof Error) this.fail(outcome);
    else [this.result, this.problem, this.isCounting] = [outcome, "", false];
  }

  fail(error: Error): void {
    [this.result, this.problem, this.isCounting] = [null, error.message, false];
  }

  #keep(pad: Pad): void {
    this.pad = pad;
    this.isStored = writeStored(PAD_KEY, pad);
  }
}
