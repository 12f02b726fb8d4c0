export const STEPS = ["Draw", "Garden", "Combat", "Discard"];

/** The step of the turn that one of the server's phases belongs to. */
export function stepOf(phase: string): string {
  if (/draw/.test(phase)) return "Draw";
  if (/discard/.test(phase)) return "Discard";
  return /attackers|blockers|damage/.test(phase) ? "Combat" : "Garden";
}
