import type { About, Field } from "../protocol";

export type Options = Record<string, unknown>;

/** The rules that suit this many players. Who starts is no choice in a study. */
export function fieldsFor(about: About, players: number): Field[] {
  const fits = (item: { players: number[] | null }) => item.players?.includes(players) ?? true;
  return about.fields
    .filter((field) => fits(field) && field.control !== "seat")
    .map((field) => ({ ...field, choices: field.choices.filter(fits) }));
}

/** Every field's value: what was chosen, if the number of players still allows it, or else the usual. */
export function valuesOf(fields: Field[], chosen: Options): Options {
  return Object.fromEntries(
    fields.map(({ key, control, choices, default: usual }) => {
      const value = chosen[key];
      if (control === "one") return [key, choices.some((each) => each.value === value) ? value : usual];
      return [key, value ?? (control === "many" ? [] : usual)];
    }),
  );
}

export const differences = (from: Options, to: Options): Options =>
  Object.fromEntries(
    Object.entries(to).filter(([key, value]) => JSON.stringify(value) !== JSON.stringify(from[key])),
  );
