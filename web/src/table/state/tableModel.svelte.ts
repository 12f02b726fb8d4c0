import type { UpdateEvent, CardFace, Line, Prompt, Welcome } from "../../protocol";
import { Flights } from "./flights.svelte";

const MAX_SPOKEN = 30;

export type Zones = Record<string, string[] | undefined>;
/** Who plays, and with what. */
export type GameInfo = Pick<Welcome, "game" | "title" | "seats" | "names" | "cards" | "set_name">;
/** `seat` is whose eyes the table is seen with. */
export type Viewpoint = { seat: number | null };

export const sentence = (line: Line) =>
  line.words.map((word) => (typeof word === "string" ? word : word.card)).join("");

/** What a board draws, whether it comes from a table in play or from a record. It knows no rule. */
export abstract class TableModel<Intro extends GameInfo = GameInfo, Shown extends Viewpoint = Viewpoint> {
  welcome: Intro | null = $state.raw(null);
  /** What was last shown to its end. */
  shown: Shown | null = $state.raw(null);
  zones: Zones = $state.raw({});
  log: Line[] = $state.raw([]);
  spoken: Array<{ id: number; text: string }> = $state.raw([]);
  notice: { text: string } | null = $state.raw(null);
  /** Whether the events being shown are somebody else's. */
  watching = $state(false);
  flights = new Flights();

  abstract settled: boolean;
  abstract prompt: Prompt | null;
  abstract status: unknown;

  /** The game's public facts, as of the last event. */
  protected facts: unknown = $state.raw(null);
  #said = 0;
  #cards = $derived(Object.fromEntries(this.welcome?.cards.map((card) => [card.name, card]) ?? []));

  card(name: string): CardFace {
    return this.#cards[name];
  }

  cardsIn(zone: string): CardFace[] {
    return (this.zones[zone] ?? []).map((name) => this.card(name));
  }

  tell(text: string): void {
    this.notice = { text };
    this.say(text);
  }

  /** For screen readers. */
  say(text: string): void {
    this.spoken = [...this.spoken.slice(-MAX_SPOKEN), { id: this.#said++, text }];
  }

  protected async showEvent(
    event: UpdateEvent,
    next: UpdateEvent | undefined,
    hurried: boolean,
  ): Promise<void> {
    const { line } = event;
    if (line.words.length) {
      this.log = [...(line.continues ? this.log.slice(0, -1) : this.log), line];
      if (!next?.line.continues) this.say(sentence(line));
    }
    const change = () => {
      this.zones = shifted(this.zones, event);
      this.facts = event.status;
    };
    if (hurried) change();
    else await this.flights.around(event.shifts, change);
  }
}

/** Zones that this seat can't see into, such as decks, aren't listed and are left alone. */
export function shifted(zones: Zones, event: UpdateEvent): Zones {
  const after = { ...zones };
  for (const [card, source, target] of event.shifts) {
    const index = after[source]?.lastIndexOf(card);
    after[source] &&= after[source].filter((_, other) => other !== index);
    after[target] &&= [...after[target], card];
  }
  return after;
}
