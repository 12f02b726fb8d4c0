/** The second half of a double click would land on whatever takes the button's place. */
export const once = (action: () => unknown) => (event: MouseEvent) => event.detail < 2 && action();
