import type { Choice, Prompt } from "../../protocol";

const FOCUS = "by_hand:";
const PICK = /^by_hand\/(\w+)\/\d+(?::(.*))?$/s;

/** One of the controls. `face` is the name of a card's. */
export type Control = { thing: string; kind: string; face?: string; label: string; note: string };

/** The name of the card whose words are being played by hand, if the prompt is for that. Empty while one is chosen. */
export const playedByHand = (prompt: Prompt | null) =>
  prompt?.focus.startsWith(FOCUS) ? prompt.focus.slice(FOCUS.length) : null;

export function controlsOf(choices: Choice[]): Control[] {
  return choices.flatMap(({ picks: [thing], label, then }) => {
    const found = PICK.exec(thing);
    return found ? [{ thing, kind: found[1], face: found[2], label, note: then }] : [];
  });
}

/** The draft before its last answer, which is none if that was the action. */
export function draftBefore(draft: string): string {
  const words = draft.split(" ").slice(0, -1);
  return words.length > 1 ? words.join(" ") : "";
}
