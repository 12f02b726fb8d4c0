import { createContext } from "svelte";
import type { Stack } from "./arrangement";

/** Opens a card for reading. The board keeps it open, since the card may move or leave meanwhile. */
export const [getReader, setReader] = createContext<(stack: Stack) => void>();
