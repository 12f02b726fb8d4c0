import type { Touch, Tutorial } from "../protocol";
import { BoardContext, getTable } from "../table/context.svelte";
import { Gesture } from "../table/gesture.svelte";
import { Course } from "./course.svelte";

/** Of all that the rules allow, only the lesson's next touch is lit. */
class CoachedGesture extends Gesture {
  #course: Course;

  constructor(course: Course) {
    super(course);
    this.#course = course;
  }

  get wanted(): Touch | undefined {
    return this.#course.act?.touches[this.midway ? this.picked.length : 0];
  }

  protected allows = (thing: string) => thing === this.wanted?.thing;

  touch(thing: string, card: string | null = null): boolean {
    if (thing === this.wanted?.thing) this.#course.notice = null;
    if (super.touch(thing, card)) return true;
    if (!card || !this.#course.settled || this.wanted) return false;
    this.#course.tell("There is nothing to play just yet. Press Next.");
    return true;
  }

  putBack(): void {
    this.#course.tell("In a real game you can choose what pays. For now, press Pay.");
  }
}

export class LessonContext extends BoardContext {
  sitting: Course;
  gesture: CoachedGesture;

  constructor(tutorial: Tutorial, at: number) {
    super();
    this.sitting = new Course(tutorial, at);
    this.gesture = new CoachedGesture(this.sitting);
  }

  get people(): number[] {
    return [this.sitting.shown!.seat];
  }

  get awaited(): null {
    return null;
  }
}

export const getLesson = () => getTable() as LessonContext;
