import { previewSheet, type Sheet } from "../lib/api";
import type { Preview } from "../protocol";

/** How each file was last asked to be read, so that an edited one is read in the same way. */
const uses: Record<string, Preview["use"] | undefined> = {};

/** The sheet that was last uploaded, until it is kept or put aside. */
export class SheetUpload {
  read: { sheet: Sheet; preview: Preview; at: number } | null = $state.raw(null);
  problem = $state("");
  busy = $state(false);

  #game: string;
  #mostBytes: number;
  #asked = 0;

  constructor(game: string, mostBytes: number) {
    this.#game = game;
    this.#mostBytes = mostBytes;
  }

  take(files: File[]): Promise<void> {
    return this.#show(async () => {
      const [file] = files;
      if (files.length > 1) throw new Error("A set is one file. Upload one at a time.");
      if (file.size > this.#mostBytes)
        throw new Error(`${file.name} is too large. A sheet may be at most ${megabytes(this.#mostBytes)}.`);
      // Read now: the browser refuses a file that has been saved again since it was picked.
      const data = await file.arrayBuffer().catch(() => {
        throw new Error(`${file.name} could not be read. It may be a folder, or have been moved.`);
      });
      return { game: this.#game, fileName: file.name, data, use: uses[`${this.#game}/${file.name}`] };
    });
  }

  readAs(use: Preview["use"]): Promise<void> {
    const { sheet } = this.read!;
    uses[`${this.#game}/${sheet.fileName}`] = use;
    return this.#show(async () => ({ ...sheet, use }));
  }

  clear(): void {
    this.#asked++;
    [this.read, this.problem, this.busy] = [null, "", false];
  }

  async #show(getSheet: () => Promise<Sheet>): Promise<void> {
    const asked = ++this.#asked;
    [this.problem, this.busy] = ["", true];
    try {
      const sheet = await getSheet();
      const preview = await previewSheet(sheet);
      if (asked === this.#asked) this.read = { sheet, preview, at: Date.now() };
    } catch (error) {
      // The last preview goes too, or it would pass for this file's.
      if (asked === this.#asked) [this.read, this.problem] = [null, (error as Error).message];
    }
    if (asked === this.#asked) this.busy = false;
  }
}

const megabytes = (bytes: number) => `${Math.floor(bytes / 1e6)} MB`;
