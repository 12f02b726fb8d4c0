import { capital } from "../../lib/words";
import type { CardFace } from "../../protocol";

export const spoken = (key: string) => key.replaceAll("_", " ");
/** Of a zone, whoever's it is. */
export const titleOf = (zone: string) => capital(spoken(zone.split("/")[0]));

export function describe({ name, figures, text }: CardFace): string {
  const numbers = Object.entries(figures).map(([key, number]) => `${spoken(key)} ${number}`);
  return [name, ...numbers, text].filter(Boolean).join(", ");
}
