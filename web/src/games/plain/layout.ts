import type { Zones } from "../../table/state/tableModel.svelte";

export const MAX_IN_A_ROW = 12;
export const MAX_KNOWN_IN_A_ROW = 3;
/** More cards than this overlap, unless one can be played. */
export const MAX_SIDE_BY_SIDE = 4;

/** About how many cards wide a zone is drawn. */
export function widthOf(zones: Zones, zone: string): number {
  const [seen, known] = [zones[zone]?.length ?? 0, zones[`known/${zone}`]?.length ?? 0];
  if (!seen || seen > MAX_IN_A_ROW) return 1 + 0.8 * (known > MAX_KNOWN_IN_A_ROW ? 1 : known);
  return seen > MAX_SIDE_BY_SIDE ? 3 : 1.1 * seen;
}
