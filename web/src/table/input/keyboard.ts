import type { LiveTableContext } from "../context.svelte";

export const KEYS = [
  ["← → ↑ ↓", "Go to the next thing that can be played"],
  ["Enter or Space", "Play it"],
  ["Tab", "Go to anything, to read it"],
  ["Esc", "Cancel, or leave the chat"],
  ["U", "Undo"],
  ["H", "Ask for a hint"],
  ["S", "Skip to your turn"],
];
export const STEP_IN_KEY = ["I", "Step in, during a countdown"];

const STEPS: Record<string, number | undefined> = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };

const TEXT_FIELD = "textarea, input:not([type=checkbox], [type=radio], [type=range], [type=file])";

/** While this holds, nothing may move the focus unasked: the rest of the sentence would press buttons. */
export const isTyping = () => document.activeElement?.matches(TEXT_FIELD) ?? false;

/** Whether the person gets about by keys, which writing is no sign of. Kept across pages. */
let byKeyboard = false;
addEventListener(
  "keydown",
  ({ key }) => (byKeyboard = /^(Tab|Arrow|Enter|Escape)/.test(key) || (byKeyboard && !isTyping())),
  true,
);
addEventListener("pointerdown", () => (byKeyboard = false), true);

const scope = () => document.querySelector("dialog[open]") ?? document;
const litElements = () => [...scope().querySelectorAll<HTMLElement>("[data-lit]")];

/** The arrows go from one lit thing to the next. Returns whether the key is left for the table. */
export function stepFocus(event: KeyboardEvent): boolean {
  if (
    event.altKey ||
    event.metaKey ||
    event.ctrlKey ||
    isTyping() ||
    event.target instanceof HTMLInputElement
  )
    return false;
  const step = STEPS[event.key];
  const lit = litElements();
  if (!step || !lit.length) return scope() === document;
  event.preventDefault();
  const index = lit.indexOf(document.activeElement as HTMLElement);
  lit[index < 0 ? 0 : (index + step + lit.length) % lit.length].focus();
  return false;
}

export function handleKey(table: LiveTableContext, event: KeyboardEvent): void {
  if (event.key === "Escape" && isTyping() && !event.isComposing && scope() === document) {
    (event.target as HTMLElement).blur();
    return focusDecision();
  }
  if (!stepFocus(event)) return;
  if (event.key === "Escape") {
    if (table.cardPreview) table.cardPreview = null;
    if (table.model.hintState.shown) table.model.closeHint();
    else table.gesture.cancel();
  } else if (event.key.toLowerCase() === "h") {
    table.model.askHint();
  } else if (event.key.toLowerCase() === "u") {
    table.model.undo();
  } else if (event.key.toLowerCase() === "i") {
    table.model.stepIn();
  } else if (event.key.toLowerCase() === "s" && table.model.watching) {
    table.model.skip();
  }
}

/** After a move, the focused card may be gone. Go to where the next decision is. */
export function focusDecision(): void {
  if (!byKeyboard || isTyping()) return;
  if (scope() !== document || document.activeElement?.matches("[data-lit]:not([data-picked])")) return;
  const lit = litElements();
  const first = lit.find((element) => element.matches("[data-first]"));
  (first ?? lit.find((element) => element.closest("[data-hand]")) ?? lit[0])?.focus();
}
