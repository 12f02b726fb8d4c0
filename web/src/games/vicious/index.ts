import type { GameUi } from "..";
import type { ViciousStatus } from "../../protocol";
import Board from "./Board.svelte";
import Face from "./Face.svelte";
import Hand from "./Hand.svelte";
import { isPlant, isVictoryPile } from "./words";

export const vicious: GameUi = {
  Board,
  Hand,
  Face,
  rules: () => import("../../../../docs/vicious-gardens.md"),
  headline(status) {
    const { round, turn, token, victories_to_end: goal } = status as ViciousStatus;
    if (turn === null) return "The season is over";
    return `Round ${round} · ${token === null ? `ends at ${goal} Victor${goal > 1 ? "ies" : "y"}` : "last turns"}`;
  },
  flips: isVictoryPile,
  isPlain: isPlant,
  spotlight: "in_play",
  samples: [
    ["fruit", "Sly Strawberry"],
    ["produce", "Cunning Carrot"],
    ["flower", "Vain Sunflower"],
    ["specialist", "Pollinator"],
    ["herb", "Lazy Lavender"],
    ["produce", "Portly Pumpkin"],
    ["fruit", "Pompous Pear"],
  ],
};
