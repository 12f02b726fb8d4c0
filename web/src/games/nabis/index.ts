import type { GameUi } from "..";
import type { NabisStatus } from "../../protocol";
import Board from "./Board.svelte";
import Face from "./Face.svelte";
import Hand from "./Hand.svelte";
import Pip from "./Pip.svelte";
import { stepOf } from "./steps";
import { describe, figures, tint } from "./words";

export const nabis: GameUi = {
  Board,
  Hand,
  Face,
  rules: () => import("../../../../docs/rules/nabis.md"),
  effects: () => import("../../../../docs/reference/effects-nabis.md"),
  quickStart: [
    "Add one Canna a turn. It pays for the cards that light up.",
    "Touch your fighters to attack. Bring your opponent to 0 HP to win.",
    "Striped Treatments can be played on either turn.",
  ],
  headline(status) {
    const { turn, turns_taken: taken, phase } = status as NabisStatus;
    if (turn === null) return "The duel is over";
    return phase === "redraw" ? "Opening hands" : `Turn ${taken + 1} · ${stepOf(phase)}`;
  },
  flips: (source) => source.startsWith("held/"),
  isPlain: () => false,
  wordy: true,
  figures,
  spotlight: "in_play",
  decks: { Pip, tint, describe },
  samples: [
    ["nabis-canna", "Sativa"],
    ["nabis-plant", "Venus Flytrap"],
    ["nabis-pest", "Stag Beetle"],
    ["nabis-heirloom", "Glass Cloche"],
    ["nabis-plant", "Water Lily"],
    ["nabis-plant", "Chilli Pepper"],
    ["nabis-canna", "Indica"],
  ],
};
