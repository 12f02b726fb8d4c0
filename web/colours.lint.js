// Refuses a colour that is written out in the folders that are named. ESLint can't, as it reads no CSS.
import names from "color-name";
import { readdirSync, readFileSync } from "node:fs";
import process from "node:process";

const LITERAL =
  /(?<![\w{&]|href=")#([\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})(?![\w(-]| =)|\b(rgba?|hsla?|hwb|(ok)?l(ab|ch))\(/gi;
// Only in a declaration, since "green" is also a word of the games.
const NAMED = new RegExp(
  `(?<=:[^;{}"]*)(?<![\\w.#-])(${Object.keys(names).join("|")})(?![\\w(-])(?=[^;{}]*[;}])`,
  "gi",
);

const files = process.argv
  .slice(2)
  .flatMap((folder) => readdirSync(folder, { recursive: true }).map((file) => `${folder}/${file}`));
for (const file of files) {
  if (!/\.(svelte|css|ts)$/.test(file) || file === "src/palette.css") continue;
  const text = readFileSync(file, "utf8");
  const styleAt = file.endsWith(".css") ? 0 : text.indexOf("<style");
  const named = styleAt < 0 ? [] : [...text.matchAll(NAMED)].filter(({ index }) => index > styleAt);
  for (const { 0: colour, index } of [...text.matchAll(LITERAL), ...named]) {
    const line = text.slice(0, index).split("\n").length;
    console.error(`${file}:${line}: ${colour} is a colour. Use a variable from src/potager/art/palette.py.`);
    process.exitCode = 1;
  }
}
