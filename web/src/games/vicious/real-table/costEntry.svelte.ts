import { Refused } from "../../../lib/api";
import { removeStored, isRecord, noteUsualSet, readStored, writeStored } from "../../../lib/storage";
import { countCopies } from "../../../lib/words";
import type { CardFace, GalleryRow, SetSummary, TypedCosts } from "../../../protocol";
import { CATEGORIES } from "../words";
import { checkCosts, keepCosts } from "./requests";

export const ICONS = [...CATEGORIES, "any"];
export const MAX_ICONS = 12;
export const GROUPS = { victory: "Victory Cards", specialist: "Specialists", vicious: "Vicious Victories" };

/** How many of each icon. A free card has no entry at all. */
export type Cost = Record<string, number>;

const costOf = (card: CardFace): Cost => Object.fromEntries(countCopies(card.cost));
export const iconsOf = (cost: Cost) => ICONS.flatMap((icon) => Array<string>(cost[icon] ?? 0).fill(icon));
const spelt = (cost: Cost) =>
  ICONS.flatMap((icon) => (cost[icon] ? `${cost[icon]} ${icon}` : [])).join(", ") || "free";
/** Icons that were all tapped down to 0 are no cost yet. A card is free only if someone says so. */
const isBlank = (cost: Cost) => Object.keys(cost).length > 0 && !iconsOf(cost).length;
const isCost = (value: unknown): value is Cost =>
  isRecord(value) &&
  Object.values(value).every((n) => typeof n === "number" && Number.isInteger(n) && n >= 0 && n <= MAX_ICONS);

/** The printed costs, as they are typed. Until they are in a set, the browser keeps each tap. */
export class CostEntry {
  /** Those whose costs are our stand-ins, with those costs. */
  cards: CardFace[];
  set: SetSummary | undefined = $state.raw();
  at = $state(0);
  faults: Record<string, string> = $state.raw({});
  problem = $state("");
  isSaving = $state(false);
  isStored = $state(true);
  #saved: Record<string, Cost> = $state.raw({});
  #unsaved: Record<string, Cost> = $state.raw({});
  #key: string;
  #checks = 0;

  constructor(builtIn: GalleryRow[], own: GalleryRow[], set: SetSummary | undefined) {
    const faceOf = (name: string) => own.find((card) => card.name === name)?.face;
    const ours = builtIn.map((card) => card.face!).filter((card) => card.stand_in && faceOf(card.name));
    this.cards = Object.keys(GROUPS).flatMap((kind) =>
      ours.filter((card) => card.kind === kind).sort((a, b) => a.name.localeCompare(b.name)),
    );
    const printed = this.cards.map(({ name }) => faceOf(name)!).filter((card) => !card.stand_in);
    this.set = set;
    this.#saved = Object.fromEntries(printed.map((card) => [card.name, costOf(card)]));
    this.#key = keyFor(set);
    const stored = readStored<unknown>(this.#key, null);
    const { costs, at } = isRecord(stored) ? stored : { costs: null, at: null };
    const typed = Object.entries(isRecord(costs) ? costs : {});
    this.#unsaved = Object.fromEntries(
      typed.filter(([name, cost]) => isCost(cost) && this.#placeOf(name) >= 0),
    ) as Record<string, Cost>;
    this.at = this.#placeOf(at) >= 0 ? this.#placeOf(at) : (this.#nextToDo(0) ?? 0);
    if (this.unsaved) void this.#check();
  }

  get card(): CardFace {
    return this.cards[this.at];
  }

  get done(): number {
    return this.cards.filter((card) => this.cost(card)).length;
  }

  get unsaved(): number {
    return Object.keys(this.#typed).length;
  }

  /** What the card's rows of icons show. */
  get counts(): Cost {
    return this.#unsaved[this.card.name] ?? this.#saved[this.card.name] ?? {};
  }

  get #typed(): Record<string, Cost> {
    return Object.fromEntries(Object.entries(this.#unsaved).filter(([, cost]) => !isBlank(cost)));
  }

  /** The next card that has no printed cost yet, going round past the last. */
  get next(): number | undefined {
    const next = this.#nextToDo(this.at + 1);
    return next === this.at ? undefined : next;
  }

  cost(card: CardFace): Cost | undefined {
    return this.#typed[card.name] ?? this.#saved[card.name];
  }

  /** The first tap on a card starts from nothing, and not from our stand-in. */
  setIcon(icon: string, count: number): void {
    if (count !== (this.counts[icon] ?? 0)) this.#type({ ...this.counts, [icon]: count });
  }

  makeFree(): void {
    this.#type({});
  }

  takeOurs(): void {
    this.#type(costOf(this.card));
  }

  turnTo(at: number): void {
    this.at = at;
    this.#store();
  }

  /** Returns whether the set was saved. If a card is at fault, it turns to that card. */
  async save(): Promise<boolean> {
    if (this.isSaving) return false;
    [this.isSaving, this.problem] = [true, ""];
    const sent = this.#typed;
    try {
      const { faults, kept } = await keepCosts(this.#request()).catch((error) => {
        if (!(error instanceof Refused && error.status === 404)) throw error;
        this.set = undefined; // It was deleted meanwhile.
        return keepCosts(this.#request());
      });
      this.faults = faults;
      if (kept) this.#noteSaved(kept, sent);
      else this.turnTo(Math.max(0, this.#placeOf(Object.keys(faults)[0])));
      return kept !== null;
    } catch (error) {
      this.problem = (error as Error).message;
      return false;
    } finally {
      this.isSaving = false;
    }
  }

  #noteSaved(set: SetSummary, sent: Record<string, Cost>): void {
    this.set = set;
    this.#saved = { ...this.#saved, ...sent };
    const since = Object.entries(this.#unsaved).filter(([name, cost]) => cost !== sent[name]);
    this.#unsaved = Object.fromEntries(since);
    noteUsualSet(set.game, set.id);
    removeStored(this.#key);
    this.#key = keyFor(set);
    this.#store();
  }

  #type(cost: Cost): void {
    this.#unsaved = { ...this.#unsaved, [this.card.name]: cost };
    this.#store();
    void this.#check();
  }

  /** If the server is out of reach, typing goes on, and saving checks again. */
  async #check(): Promise<void> {
    const checking = ++this.#checks;
    const checked = await checkCosts(this.#request()).catch(() => null);
    if (checking === this.#checks) this.faults = checked?.faults ?? {};
  }

  /** A set that is here keeps its other costs, which another device may have changed. */
  #request(): TypedCosts {
    const costs = Object.entries(this.set ? this.#typed : { ...this.#saved, ...this.#typed });
    return {
      game: "vicious",
      card_set: this.set?.id ?? null,
      costs: Object.fromEntries(costs.map(([name, cost]) => [name, spelt(cost)])),
    };
  }

  #store(): void {
    this.isStored = writeStored(this.#key, { costs: this.#unsaved, at: this.card.name });
  }

  #placeOf(name: unknown): number {
    return this.cards.findIndex((card) => card.name === name);
  }

  #nextToDo(from: number): number | undefined {
    const places = this.cards.map((_, step) => (from + step) % this.cards.length);
    return places.find((at) => !this.cost(this.cards[at]));
  }
}

const keyFor = (set?: SetSummary) => `printed-costs.vicious.${set?.id ?? "new"}`;
