import type { GameUi } from "..";
import type { ViciousStatus } from "../../protocol";
import Board from "./Board.svelte";
import Face from "./Face.svelte";
import Hand from "./Hand.svelte";
import { isUsualPlant, isVictoryPile, PAST_EVENTS } from "./words";

export const vicious: GameUi = {
  Board,
  Hand,
  Face,
  rules: () => import("../../../../docs/rules/vicious-gardens.md"),
  effects: () => import("../../../../docs/reference/effects-vicious.md"),
  quickStart: [
    "Plant from your hand. Each Plant scores 1.",
    "Spend planted cards on Victory Cards, worth 8, and on Specialists, who meddle.",
    "When someone has enough Victory Cards, the season ends and the best score wins.",
  ],
  headline(status) {
    const {
      round,
      turn,
      token,
      team_victories: teams,
      victories_to_end: goal,
      effects,
    } = status as ViciousStatus;
    if (turn === null) return "The season is over";
    if (token !== null || effects?.is_last_round) return `Round ${round} · last turns`;
    if (teams.length) return `Round ${round} · Victories ${teams.join("–")} of ${goal}`;
    return `Round ${round} · ends at ${goal} Victor${goal > 1 ? "ies" : "y"}`;
  },
  flips: (source, target) => isVictoryPile(source) || target === PAST_EVENTS,
  isPlain: isUsualPlant,
  spotlight: "in_play",
  realTable: {
    score: () => import("./real-table/ScorePad.svelte"),
    costs: () => import("./real-table/PrintedCosts.svelte"),
  },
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
