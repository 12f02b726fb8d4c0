import type { Touch, Tutorial } from "../protocol";
import { BoardContext, getTable } from "../table/context.svelte";
import { Gesture } from "../table/input/gesture.svelte";
import { TutorialModel } from "./tutorialModel.svelte";

/** Of all that the rules allow, only the tutorial's next touch is lit. */
class GuidedGesture extends Gesture {
  #model: TutorialModel;

  constructor(model: TutorialModel) {
    super(model);
    this.#model = model;
  }

  get wanted(): Touch | undefined {
    return this.#model.act?.touches[this.midway ? this.picked.length : 0];
  }

  protected allows = (thing: string) => thing === this.wanted?.thing;

  touch(thing: string, card: string | null = null): boolean {
    if (thing === this.wanted?.thing) this.#model.notice = null;
    if (super.touch(thing, card)) return true;
    if (!card || !this.#model.settled || this.wanted) return false;
    this.#model.tell("There is nothing to play just yet. Press Next.");
    return true;
  }

  putBack(): void {
    this.#model.tell("In a real game you can choose what pays. For now, press Pay.");
  }
}

export class TutorialContext extends BoardContext {
  model: TutorialModel;
  gesture: GuidedGesture;

  constructor(tutorial: Tutorial, at: number) {
    super();
    this.model = new TutorialModel(tutorial, at);
    this.gesture = new GuidedGesture(this.model);
  }

  get people(): number[] {
    return [this.model.shown!.seat];
  }

  get awaited(): null {
    return null;
  }
}

export const getTutorial = () => getTable() as TutorialContext;
