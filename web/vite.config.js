import { svelte } from "@sveltejs/vite-plugin-svelte";
import { marked } from "marked";
import { defineConfig } from "vite";

/** The rules pages are the files in docs/, rendered when the page is built. */
const markdown = {
  name: "markdown",
  transform: (text, id) => (id.endsWith(".md") ? `export default ${JSON.stringify(marked(text))};` : null),
};

const server = "http://127.0.0.1:8000";

export default defineConfig({
  plugins: [svelte(), markdown],
  // Nothing is inlined, because the content security policy allows no data: addresses.
  build: { outDir: "../src/potager/server/page", emptyOutDir: true, assetsInlineLimit: 0 },
  server: { proxy: { "/api": { target: server, ws: true }, "/art": server }, fs: { allow: [".."] } },
});
