/** A fighter slides between its Garden and the lane. */
import { prefersReducedMotion } from "svelte/motion";
import { crossfade } from "svelte/transition";
import { pace } from "../../table/state/pace.svelte";
import type { Stack } from "./arrangement";

const [send, receive] = crossfade({});
const how = ({ seat, key }: Stack) => ({
  key: `${seat}/${key}`,
  duration: prefersReducedMotion.current || !pace.factor ? 0 : 240,
});

export const leave = (node: Element, stack: Stack) => send(node, how(stack));
export const arrive = (node: Element, stack: Stack) => receive(node, how(stack));
