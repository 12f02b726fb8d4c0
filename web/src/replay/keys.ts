import type { Playback } from "./playback.svelte";

export const KEYS = [
  ["Space or K", "Play or pause"],
  ["← →", "Back or forward a step"],
  ["↑ ↓", "Back or forward a turn"],
  ["Home, End", "Go to the start or the end"],
  ["Tab", "Go to anything, to read it"],
];

const ACTIONS: Record<string, ((playback: Playback) => void) | undefined> = {
  " ": (playback) => playback.toggle(),
  k: (playback) => playback.toggle(),
  arrowleft: (playback) => playback.step(-1),
  arrowright: (playback) => playback.step(1),
  arrowup: (playback) => playback.turn(-1),
  arrowdown: (playback) => playback.turn(1),
  home: (playback) => playback.jump(0),
  end: (playback) => playback.jump(playback.timeline.last),
};

export function handleKey(playback: Playback, event: KeyboardEvent): void {
  const action = ACTIONS[event.key.toLowerCase()];
  if (!action || event.altKey || event.metaKey || event.ctrlKey) return;
  const target = event.target as Element;
  const isTaken = target.matches("select") || (event.key === " " && target.matches("button"));
  if (isTaken || document.querySelector("dialog[open]")) return;
  event.preventDefault();
  action(playback);
}
