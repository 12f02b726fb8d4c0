import type { Attachment } from "svelte/attachments";
import { on } from "svelte/events";
import type { FaceProps } from "../../games";
import type { BoardContext } from "../context.svelte";

const HOVER_DELAY = 380;
const PRESS_DELAY = 420;

/** Shows a card at reading size on hover, long press or keyboard focus. */
export function previewOnHover(
  table: BoardContext,
  face: () => FaceProps | undefined,
): Attachment<HTMLElement> {
  return (element) => {
    let timer = 0;
    let showing = false;
    let pressed = false;

    function show(delay: number, byPress = false) {
      clearTimeout(timer);
      timer = window.setTimeout(() => {
        const shown = face();
        if (!shown) return;
        table.cardPreview = { ...shown, beside: element.getBoundingClientRect() };
        showing = true;
        pressed = byPress;
      }, delay);
    }

    function hide() {
      clearTimeout(timer);
      if (showing) table.cardPreview = null;
      showing = false;
    }

    function click(event: Event) {
      // Lifting the finger after reading a card must not play it.
      if (pressed) event.stopImmediatePropagation();
      pressed = false;
      hide();
    }

    const listeners = [
      on(element, "pointerenter", (event) => event.pointerType === "mouse" && show(HOVER_DELAY)),
      on(element, "pointerdown", (event) => {
        pressed = false;
        if (event.pointerType !== "mouse") show(PRESS_DELAY, true);
      }),
      // Only when the reader comes here by choice, and not when a move sends the focus here.
      on(element, "keyup", (event) => /^(Tab|Arrow)/.test(event.key) && show(HOVER_DELAY)),
      on(element, "contextmenu", (event) => event.preventDefault()),
      on(element, "click", click, { capture: true }),
      ...["pointerleave", "pointercancel", "blur"].map((type) => on(element, type, hide)),
    ];
    return () => {
      hide();
      listeners.forEach((off) => off());
    };
  };
}
