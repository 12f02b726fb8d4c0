import type { Replay } from "../protocol";
import { BoardContext, getTable } from "../table/context.svelte";
import { Gesture, type Player } from "../table/gesture.svelte";
import { Playback } from "./playback.svelte";
import type { Viewer } from "./reel";
import { Hindsight } from "./review/hindsight.svelte";

/** Nothing is asked of someone who watches, so every touch reads a card and none plays it. */
const ONLOOKER: Player = {
  prompt: null,
  shown: null,
  postpones: () => false,
  move() {},
  draft() {},
  undo() {},
  tell() {},
};

export class ReplayContext extends BoardContext {
  id: string;
  sitting: Playback;
  hindsight: Hindsight;
  gesture = new Gesture(ONLOOKER);

  /** `query` is that of a link to a moment. What makes no sense in it counts as left out. */
  constructor(id: string, replay: Replay, query: URLSearchParams) {
    super();
    this.id = id;
    const viewers: Viewer[] = ["spectator", ...replay.seats.keys()];
    const viewer = viewers.find((each) => String(each) === query.get("side")) ?? "all";
    this.sitting = new Playback(replay, viewer, (parseInt(query.get("line") ?? "") || 1) - 1);
    this.hindsight = new Hindsight(id, this.sitting);
  }

  /** Only the first step of a better way is sure to be on the table as it stands. */
  hinted = () => this.hindsight.current?.better[0]?.picks ?? [];

  /** Anyone may be watching, so everyone goes by name. */
  get people(): number[] {
    return [];
  }

  get awaited(): null {
    return null;
  }

  /** The address of what is on screen. */
  get path(): string {
    const { at, viewer } = this.sitting;
    return `/replay/${this.id}?line=${at + 1}&side=${viewer}${this.hindsight.isOpen ? "&review" : ""}`;
  }
}

export const getReplay = () => getTable() as ReplayContext;
