import type { GameUi } from "..";
import { fetchLobby } from "../../lib/api";
import type { PrototypeStatus } from "../../protocol";
import Board from "./Board.svelte";
import Face from "./Face.svelte";
import Hand from "./Hand.svelte";

const html = (tag: string, text: string) =>
  Object.assign(document.createElement(tag), { textContent: text }).outerHTML;

async function rulesOf(game: string) {
  const { title, rules } = (await fetchLobby()).games.find((about) => about.name === game)!;
  const paragraphs = rules.length ? rules : ["Its rules have not been written down yet."];
  return { default: html("h1", title) + paragraphs.map((text) => html("p", text)).join("") };
}

/** The table of a prototype, drawn from its zones and counters alone. */
export const plain = (game: string): GameUi => ({
  Board,
  Hand,
  Face,
  rules: () => rulesOf(game),
  quickStart: [
    "Open the rules from the bar above.",
    "Touch a card, a pile or a player that is lit, or a button.",
  ],
  headline(status) {
    const { round, turn } = status as PrototypeStatus;
    return turn === null ? "The game is over" : `Round ${round}`;
  },
  wordy: true,
  flips: () => false,
  isPlain: (card) => !card.text,
  spotlight: "",
  samples: [],
});
