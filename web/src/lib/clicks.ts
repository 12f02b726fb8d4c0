/** The second half of a double click would land on whatever takes the button's place. */
export const once = (action: () => unknown) => (event: MouseEvent) => event.detail < 2 && action();

const SETTLING = 300;

/** A capturing listener, so that a double tap doesn't answer the next question too. */
export function ignoreDoubleTap() {
  let tapped = -SETTLING;
  return (event: MouseEvent) => {
    const isRepeat = event.detail > 1 && event.timeStamp - tapped < SETTLING;
    tapped = event.timeStamp;
    if (isRepeat) event.stopPropagation();
  };
}
