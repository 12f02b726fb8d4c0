const DATE_AND_TIME = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

export const when = (seconds: number) => DATE_AND_TIME.format(seconds * 1000);
export const some = (count: number, noun: string) => `${count} ${noun}${count === 1 ? "" : "s"}`;
export const capital = (word: string) => word.charAt(0).toUpperCase() + word.slice(1);
