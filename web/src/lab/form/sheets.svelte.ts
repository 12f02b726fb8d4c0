import { keepSet, sheetUrl, type Sheet } from "../../lib/api";
import type { LabStudy, SetSummary } from "../../protocol";
import { MAX_NAME_LENGTH } from "../../shell/cardSets";
import { studiedSheetUrl } from "../requests";

export const BUILT_IN = "built-in";
export const sourceOfSet = (id: string) => `set/${id}`;
export const sourceInStudy = (study: LabStudy, side: "cards" | "other") =>
  study[side]?.is_built_in ? BUILT_IN : `study/${study.id}/${side}`;

/** Keeps a sheet as a new set. An earlier one of its name stays, to be compared with. */
export async function keepApart(sheet: Sheet, sets: SetSummary[]): Promise<SetSummary> {
  const stem = [...sheet.fileName.replace(/(.)\.[^.]*$/, "$1").trim()].slice(0, MAX_NAME_LENGTH - 6).join("");
  let name = stem;
  for (let n = 2; sets.some((set) => set.name === name); n++) name = `${stem} (${n})`;
  return keepSet(sheet, name);
}

/** The sheets that a study can be of: the built-in one, the player's, and those of an earlier study. */
export class Sheets {
  readonly game: string;
  readonly mostBytes: number;
  #sets: SetSummary[] = $state.raw([]);
  #earlier: Array<{ source: string; label: string }> = [];

  constructor(game: string, mostBytes: number, sets: SetSummary[], earlier?: LabStudy) {
    [this.game, this.mostBytes, this.#sets] = [game, mostBytes, sets];
    for (const side of ["cards", "other"] as const) {
      const sheet = earlier?.[side];
      if (sheet && !sheet.is_built_in)
        this.#earlier.push({ source: sourceInStudy(earlier, side), label: `${sheet.name}, as studied` });
    }
  }

  get choices() {
    const kept = this.#sets.map((set) => ({ source: sourceOfSet(set.id), label: set.name }));
    return [{ source: BUILT_IN, label: "Built-in set" }, ...this.#earlier, ...kept];
  }

  downloadUrl(source: string): string {
    const [kind, id, side] = source.split("/");
    return kind === "study" ? studiedSheetUrl(id, side) : sheetUrl(this.game, id, "xlsx");
  }

  async keep(sheet: Sheet): Promise<SetSummary> {
    const set = await keepApart(sheet, this.#sets);
    this.#sets = [set, ...this.#sets];
    return set;
  }
}
