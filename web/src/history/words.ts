import { capital, plural } from "../lib/words";
import type { Result } from "../protocol";
import { spellDay } from "../daily/days";

const MARKS = { won: "🌻", drawn: "🌿", lost: "🥀" };
const VERBS = { won: "Won", drawn: "Drew", lost: "Lost" };

/** A level is in lower case, and the rules' own rival has a name. */
export const rivalWords = (rival: string) => (rival === capital(rival) ? rival : `the ${capital(rival)} bot`);

/** NABIS can end below nought, where a dash would read as a minus. */
export const scoreWords = ({ score, rival_score }: Result) =>
  `${score} to ${rival_score}`.replaceAll("-", "−");

export const outcomeWords = (result: Result) =>
  result.resigned ? "Resigned" : `${VERBS[result.outcome]} ${scoreWords(result)}`;

export const effortWords = ({ daily }: Result) =>
  `${plural(daily!.turns, "turn")} · no hints · ${daily!.undos ? plural(daily!.undos, "undo") : "no undos"}`;

/** It names no card and no move. */
export const shareWords = (result: Result, title: string, streak: number, origin: string) =>
  [
    `Potager daily deal, ${spellDay(result.daily!.day, { dateStyle: "medium" })}`,
    title,
    `${MARKS[result.outcome]} ${outcomeWords(result)} against ${rivalWords(result.rival)}`,
    effortWords(result),
    ...(streak > 1 ? [`🔥 ${streak} days in a row`] : []),
    `${origin}/daily`,
  ].join("\n");
