import type { GameUi } from "..";
import type { MarvinStatus } from "../../protocol";
import Board from "./Board.svelte";
import Face from "./Face.svelte";
import Hand from "./Hand.svelte";

export const marvin: GameUi = {
  Board,
  Hand,
  Face,
  rules: () => import("../../../../docs/rules/marvins-gardens.md"),
  effects: () => import("../../../../docs/reference/effects-marvin.md"),
  quickStart: [
    "Your hand gives purchase and combat. Spend them on the Zone.",
    "Buy cards for your deck, and beat threats for trophies. Both carry honey.",
    "Teal cards act on your garden. Most honey wins, once the Gnome is bought or the deck runs out.",
  ],
  headline(status) {
    const { round, turn, last_turn: last, garden_deck: left } = status as MarvinStatus;
    if (turn === null) return "The contest is over";
    return `Round ${round} · ${last ? "last turn" : `${left} card${left > 1 ? "s" : ""} to come`}`;
  },
  flips: () => false,
  isPlain: () => false,
  openHands: true,
  spotlight: "in_play",
  samples: [
    ["ally", "Hedgehog Sentry"],
    ["tool", "Watering Can"],
    ["threat", "Tunnelling Mole"],
    ["gnome", "Golden Gnome"],
    ["boon", "Busy Beehive"],
    ["ally", "Barn Owl"],
    ["threat", "Hedge Dragon"],
  ],
};
