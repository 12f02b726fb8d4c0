import { createContext } from "svelte";
import type { DeckUi, GameUi } from "../../games";
import type { Catalogue, CatalogueCard } from "../../protocol";
import type { DeckEditor } from "./editor.svelte";

/** What every part of the builder works with. */
export type BuilderContext = DeckUi & {
  Face: GameUi["Face"];
  editor: DeckEditor;
  readonly catalogue: Catalogue;
  /** Undefined for a card that the set has lost. */
  offer: (name: string) => CatalogueCard | undefined;
  enlarge: (name: string) => void;
};

export const [getBuilder, setBuilder] = createContext<BuilderContext>();

export const totalCost = ({ cost }: Pick<CatalogueCard, "cost">) =>
  Object.values(cost ?? {}).reduce((sum, each) => sum + each, 0);
export const byCost = (a: CatalogueCard, b: CatalogueCard) => totalCost(a) - totalCost(b);
export const costWords = (cost: Record<string, number>) =>
  Object.entries(cost)
    .map(([color, amount]) => `${amount} ${color}`)
    .join(" and ") || "Free";

/** The deck's cards of one kind. Those that the set has lost have none. */
type Part = { kind: string | null; cards: Array<[name: string, copies: number]> };

export function partsOf({ editor, catalogue, offer }: BuilderContext, emptied: string[] = []): Part[] {
  const cards = Object.entries({
    ...Object.fromEntries(emptied.map((name) => [name, 0])),
    ...editor.deck.cards,
  });
  const price = (name: string) => totalCost(offer(name) ?? { cost: null });
  cards.sort(([a], [b]) => price(a) - price(b) || a.localeCompare(b));
  return [null, ...catalogue.kinds]
    .map((kind) => ({ kind, cards: cards.filter(([name]) => (offer(name)?.kind ?? null) === kind) }))
    .filter((part) => part.cards.length);
}
