// Which folders of src/ may import which. docs/architecture.md says what each is for.
import { readdirSync } from "node:fs";

/** A folder imports only from its own row and those below it. */
const LAYERS = [
  ["pages"],
  ["lab"],
  ["sets", "replay", "learn"],
  ["table", "games", "online", "daily", "history", "lookup", "decks"],
  ["shell", "cards"],
  ["lib"],
];

const foldersIn = (path) =>
  readdirSync(new URL(path, import.meta.url), { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map((entry) => entry.name);

const unplaced = foldersIn("src").filter((folder) => !LAYERS.flat().includes(folder));
if (unplaced.length) throw new Error(`Give src/${unplaced[0]} a row in imports.config.js.`);

/** A selector can't hold a slash. Unlike no-restricted-imports, it also sees `import()`. */
function ban(path, message) {
  const source = `[source.value=/^\\.+(/\\.\\.)*/${path}(/|$)/]`.replace(/(?<!=)\/(?!])/g, "\\x2f");
  return {
    selector: `:matches(ImportDeclaration, ImportExpression, ExportNamedDeclaration)${source}`,
    message,
  };
}

const games = foldersIn("src/games");
const anyBoard = ban(`games/(${games.join("|")})`, "Reach a game's parts through uiOf.");
const layerOf = (folder) => LAYERS.findIndex((row) => row.includes(folder));
const upwards = (folder) =>
  LAYERS.slice(0, layerOf(folder))
    .flat()
    .map((above) => ban(above, `${folder}/ lies below ${above}/, so it can't import from there.`));
const only = (files, bans) => ({ files: [files], rules: { "no-restricted-syntax": ["error", ...bans] } });

export const importRules = [
  only("src/*", [anyBoard]),
  ...LAYERS.flat().map((folder) => only(`src/${folder}/**`, [anyBoard, ...upwards(folder)])),
  ...games.map((game) => {
    const others = games.filter((other) => other !== game).join("|");
    return only(`src/games/${game}/**`, [
      ban(`(${others})`, "No game imports another."),
      ...upwards("games"),
    ]);
  }),
];
