/** The cards of a set that the score pad asks about. */
import type { CardFace, GalleryRow } from "../../../protocol";
import { isPlant, isUsualPlant, isVictory } from "../words";

export class Box {
  /** The built-in ones too, which can be counted even if the set leaves them out. */
  prizes: CardFace[];
  helpers: CardFace[];
  goals: CardFace[];
  /** One of each group of the further category's Plants that score alike. */
  further: CardFace[];
  /** Whether any card is the sheet's own, and so might win or lose points outright. */
  hasEffects: boolean;
  #rows: GalleryRow[];

  constructor(builtIn: GalleryRow[], rows: GalleryRow[]) {
    const faces = (from: GalleryRow[]) => from.map((row) => row.face!);
    const own = faces(rows);
    this.#rows = rows;
    this.prizes = oneOfEach([...own, ...faces(builtIn)].filter(isVictory));
    this.helpers = own.filter((card) => card.kind === "helper");
    this.goals = own.filter((card) => card.kind === "goal");
    this.further = oneOfEach(own.filter((card) => isPlant(card) && !isUsualPlant(card)));
    this.hasEffects = rows.some(
      ({ face, change, cells }) =>
        !isUsualPlant(face!) && (change === "new" || cells.some(({ column }) => column === "effect")),
    );
  }

  copies(name: string): number {
    return this.#rows.find((row) => row.name === name)?.copies ?? 0;
  }
}

const oneOfEach = (cards: CardFace[]) =>
  cards.filter((card, index) => cards.findIndex(({ group }) => group === card.group) === index);

export const cardCalled = (cards: CardFace[], name: string) => cards.find((card) => card.name === name);

// Every card's words are ours, printed from its effect, so these phrases don't vary.
export const holdsCounters = (card: CardFace) => /\bcounters? (on|from) this\b/.test(card.text);
export const scoresByItsPlace = (card: CardFace) =>
  /\bput this on\b/i.test(card.text) && card.text.includes("End of the Season");
