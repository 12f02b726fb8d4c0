import { svelte } from "@sveltejs/vite-plugin-svelte";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import process from "node:process";
import { marked } from "marked";
import { defineConfig } from "vite";

// Links between the docs lead nowhere on the page, so only their words are kept.
marked.use({
  renderer: {
    link({ href, tokens }) {
      return /^#|\.md(#|$)/.test(href) && this.parser.parseInline(tokens);
    },
  },
});

/** The rules pages are the files in docs/, rendered when the page is built. */
const markdown = {
  name: "markdown",
  transform: (text, id) => (id.endsWith(".md") ? `export default ${JSON.stringify(marked(text))};` : null),
};

/** What is bundled into the page must travel with its licence. */
const licences = {
  name: "licences",
  generateBundle() {
    const source = [
      "@fontsource-variable/fraunces/LICENSE",
      "@fontsource-variable/nunito-sans/LICENSE",
      "svelte/LICENSE.md",
      "uqr/LICENSE",
    ]
      .map((file) => `${file}\n\n${readFileSync(`node_modules/${file}`, "utf8")}`)
      .join("\n\n");
    this.emitFile({ type: "asset", fileName: "assets/licences.txt", source });
  },
};

/** The colours are Python's. A meta tag can't read a CSS variable, so index.html is given its value. */
const palette = {
  name: "palette",
  buildStart: () => void execFileSync(process.env.PYTHON || "python3", ["../tools/palette_css.py"]),
  transformIndexHtml: (html) =>
    html.replace(
      /var\((--[\w-]+)\)/,
      (_, name) => readFileSync("src/palette.css", "utf8").match(`${name}:(.+?);`)[1],
    ),
};

const server = "http://127.0.0.1:8000";

export default defineConfig({
  plugins: [palette, svelte(), markdown, licences],
  // Nothing is inlined, because the content security policy allows no data: addresses.
  build: { outDir: "../src/potager/server/page", emptyOutDir: true, assetsInlineLimit: 0 },
  server: { proxy: { "/api": { target: server, ws: true }, "/art": server }, fs: { allow: [".."] } },
});
