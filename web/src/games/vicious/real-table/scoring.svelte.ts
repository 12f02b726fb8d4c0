import { remember } from "../../../lib/remembered";
import type { About, PadResult } from "../../../protocol";
import { bareGarden, entryOf, MOST_STACKED, namesOn, PAD_KEY, recallPad } from "./pad";
import type { Marked, Pad, Plot } from "./pad";
import { countUp } from "./requests";

const MOST_UNDONE = 200;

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

  constructor(about: About, prizes: string[]) {
    this.#about = about;
    this.pad = $state.raw(recallPad(prizes));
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
    this.#earlier = [...this.#earlier.slice(-MOST_UNDONE), { pad: this.pad, seat: this.seat }];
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

  setPlants(index: number, plants: number): void {
    this.change((pad) => {
      const { plots } = pad.gardens[this.seat];
      plots[index] = plants ? { ...plots[index], plants } : bareGarden().plots[index];
    });
  }

  /** Puts a marker on a Plot or a Victory Card, or takes it off. Stacked ones go round from none to most. */
  mark(on: "plots" | "victory", index: number, marker: keyof Marked): void {
    this.change((pad) => {
      const spot = pad.gardens[this.seat][on][index];
      const count = spot[marker] < (pad.stacked ? MOST_STACKED[marker] : 1) ? spot[marker] + 1 : 0;
      if (!pad.stacked) spot.pollinators = spot.pestilence = 0;
      spot[marker] = count;
      if (on === "plots") (spot as Plot).plants ||= 1;
    });
  }

  /** With only one in the set, it moves here from wherever it was. */
  placeBirdBath(index: number, isOnlyOne: boolean): void {
    this.change((pad) => {
      const plot = pad.gardens[this.seat].plots[index];
      const had = plot.bird_bath;
      if (isOnlyOne) for (const each of pad.gardens.flatMap(({ plots }) => plots)) each.bird_bath = false;
      plot.bird_bath = !had;
      plot.plants ||= 1;
    });
  }

  holder(name: string): number {
    return this.pad.gardens.findIndex((garden) => garden.victory.some((won) => won.name === name));
  }

  /** Gives this garden a Victory Card, whoever had it, or takes it away. */
  claim(name: string): void {
    const had = this.holder(name) === this.seat;
    this.change((pad) => {
      for (const garden of pad.gardens) garden.victory = garden.victory.filter((won) => won.name !== name);
      if (!had) pad.gardens[this.seat].victory.push({ name, pollinators: 0, pestilence: 0 });
    });
  }

  addGarden(): void {
    this.change((pad) => pad.gardens.push(bareGarden()));
    this.seat = this.pad.gardens.length - 1;
  }

  removeGarden(): void {
    const { seat } = this;
    this.change((pad) => {
      pad.gardens.splice(seat, 1);
      if (pad.token !== null && pad.token >= seat) pad.token = pad.token === seat ? null : pad.token - 1;
    });
  }

  /** For the next game, with the same people and rules. */
  clear(): void {
    this.change((pad) => {
      pad.gardens = pad.gardens.map((garden) => bareGarden(garden.name));
      [pad.token, pad.faceDown] = [null, 0];
    });
    this.seat = 0;
  }

  async count(cardSet: string | null): Promise<void> {
    const [asking, entry] = [++this.#asked, entryOf({ ...this.pad, teams: this.teams }, cardSet)];
    this.isCounting = true;
    const outcome = await countUp(entry).catch((error: Error) => error);
    if (asking !== this.#asked) return;
    [this.result, this.problem] = outcome instanceof Error ? [null, outcome.message] : [outcome, ""];
    this.isCounting = false;
  }

  #keep(pad: Pad): void {
    this.pad = pad;
    this.isStored = remember(PAD_KEY, pad);
  }
}
