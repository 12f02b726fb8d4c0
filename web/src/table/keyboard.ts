import type { TableContext } from "./context.svelte";

export const KEYS = [
  ["← → ↑ ↓", "Go to the next thing that can be played"],
  ["Enter or Space", "Play it"],
  ["Tab", "Go to anything, to read it"],
  ["Esc", "Cancel"],
  ["U", "Undo"],
  ["H", "Ask for a hint"],
  ["S", "Skip to your turn"],
];
export const STEP_IN_KEY = ["I", "Step in, during a countdown"];

const STEPS: Record<string, number | undefined> = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };

/** Kept across pages, so that a table knows how it was reached. */
let byKeyboard = false;
addEventListener("keydown", () => (byKeyboard = true), true);
addEventListener("pointerdown", () => (byKeyboard = false), true);

const scope = () => document.querySelector("dialog[open]") ?? document;
const litElements = () => [...scope().querySelectorAll<HTMLElement>("[data-lit]")];

/** The arrows go from one lit thing to the next. Returns whether the key is left for the table. */
export function stepFocus(event: KeyboardEvent): boolean {
  if (event.altKey || event.metaKey || event.ctrlKey || event.target instanceof HTMLInputElement)
    return false;
  const step = STEPS[event.key];
  const lit = litElements();
  if (!step || !lit.length) return scope() === document;
  event.preventDefault();
  const index = lit.indexOf(document.activeElement as HTMLElement);
  lit[index < 0 ? 0 : (index + step + lit.length) % lit.length].focus();
  return false;
}

export function handleKey(table: TableContext, event: KeyboardEvent): void {
  if (!stepFocus(event)) return;
  if (event.key === "Escape") {
    if (table.peek) table.peek = null;
    if (table.sitting.hinting.shown) table.sitting.closeHint();
    else table.gesture.cancel();
  } else if (event.key.toLowerCase() === "h") {
    table.sitting.askHint();
  } else if (event.key.toLowerCase() === "u") {
    table.sitting.undo();
  } else if (event.key.toLowerCase() === "i") {
    table.sitting.stepIn();
  } else if (event.key.toLowerCase() === "s" && table.sitting.watching) {
    table.sitting.skip();
  }
}

/** After a move, the focused card may be gone. Go to where the next decision is. */
export function focusDecision(): void {
  if (!byKeyboard) return;
  if (scope() !== document || document.activeElement?.matches("[data-lit]:not([data-picked])")) return;
  const lit = litElements();
  const first = lit.find((element) => element.matches("[data-first]"));
  (first ?? lit.find((element) => element.closest("[data-hand]")) ?? lit[0])?.focus();
}
