import type { Replay } from "../protocol";
import { BoardContext, getTable } from "../table/context.svelte";
import { Gesture, type MoveReceiver } from "../table/input/gesture.svelte";
import { Playback } from "./playback.svelte";
import type { Viewer } from "./timeline";
import { ReviewState } from "./review/reviewState.svelte";

/** Nothing is asked of someone who watches, so every touch reads a card and none plays it. */
const NO_INPUT: MoveReceiver = {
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
  model: Playback;
  reviewState: ReviewState;
  gesture = new Gesture(NO_INPUT);

  /** `query` is that of a link to a moment. What makes no sense in it counts as left out. */
  constructor(id: string, replay: Replay, query: URLSearchParams) {
    super();
    this.id = id;
    const viewers: Viewer[] = ["spectator", ...replay.seats.keys()];
    const viewer = viewers.find((each) => String(each) === query.get("side")) ?? "all";
    this.model = new Playback(replay, viewer, (parseInt(query.get("line") ?? "") || 1) - 1);
    this.reviewState = new ReviewState(id, this.model);
  }

  /** Only the first step of a better way is sure to be on the table as it stands. */
  hinted = () => this.reviewState.current?.better[0]?.picks ?? [];

  /** Anyone may be watching, so everyone goes by name. */
  get people(): number[] {
    return [];
  }

  get awaited(): null {
    return null;
  }

  /** The address of what is on screen. */
  get path(): string {
    const { at, viewer } = this.model;
    return `/replay/${this.id}?line=${at + 1}&side=${viewer}${this.reviewState.isOpen ? "&review" : ""}`;
  }
}

export const getReplay = () => getTable() as ReplayContext;
