import type { Component } from "svelte";
import type { About, CardFace, SetSummary } from "../protocol";
import { marvin } from "./marvin";
import { nabis } from "./nabis";
import { plain } from "./plain";
import { vicious } from "./vicious";

/** `from` is the zone that a card is shown in or leaving, for cards that look different there. */
export type FaceProps = { card: CardFace; from?: string };

/** What the deck builder needs of a game whose players bring decks. */
export type DeckUi = {
  Pip: Component<{ color: string; count?: number | "X" }>;
  /** Attributes that give an element `--hue`, `--wash` and `--frame` for these colours. */
  tint: (colors: string[]) => Record<string, string | undefined>;
  /** A card as a screen reader says it. */
  describe: (card: CardFace) => string;
};

/** `sets` are this browser's, and `setId` is the one that the address names. */
export type RealTableProps = { about: About; sets: SetSummary[]; setId?: string };

/** What a game brings to the shared table. */
export type GameUi = {
  Board: Component;
  Hand: Component;
  Face: Component<FaceProps>;
  rules: () => Promise<{ default: string }>;
  /** The manual of its effect language, if its cards have one. */
  effects?: () => Promise<{ default: string }>;
  /** The game in a few lines, for someone's first turn. */
  quickStart: string[];
  /** A few words for the top bar, from the game's status. */
  headline: (status: unknown) => string;
  /** Whether a card turns over on its way from one zone to another. */
  flips: (source: string, target: string) => boolean;
  /** Whether a card needs no text, so that it can be laid out small. */
  isPlain: (card: CardFace) => boolean;
  /** Whether hands are face up, so that the hand is shown to everyone. */
  openHands?: boolean;
  /** Whether cards in hand and questions need reading, so that they get more room. */
  wordy?: boolean;
  /** A card's numbers in words, if their own names would not do. */
  figures?: (card: CardFace) => string[];
  /** The zone in which a card lies while it is being played. */
  spotlight: string;
  decks?: DeckUi;
  /** Pages for owners of the box: a score pad, and a form for the printed costs. */
  realTable?: Record<"score" | "costs", () => Promise<{ default: Component<RealTableProps> }>>;
  /** Cards for the home page to show off. */
  samples: Array<[kind: string, name: string]>;
};

const OWN_UIS = new Map(Object.entries({ vicious, marvin, nabis }));

/** A game that brings no board of its own is played on the plain one. */
export const uiOf = (game: string): GameUi => OWN_UIS.get(game) ?? plain(game);
