// Writes dist/esm: the package's modules, and the chunks that they share.

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { asComment, joinedChunk, modulesOf, needs, squeezed } from "./bundling.js";
import { ENTRIES } from "./package-entries.js";
import { root } from "./shell.js";

/**
 * As in the light build, except that what the functions alone need is joined with nothing.
 * @type {import("rollup").GetManualChunk}
 */
function packageChunk(id, graph) {
  if (!id.startsWith("chunk-") || needs(/^api\.js$/, id, graph)) return;
  return needs(/^define\.js$/, id, graph) ? "shell" : joinedChunk(id, graph);
}

/**
 * @param {import("esbuild").Plugin[]} plugins
 * @param {{ all: string, ofPackage: string }} notices
 */
export async function writePackage(plugins, notices) {
  const { dependencies } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
  const bundle = await modulesOf(ENTRIES, plugins, ["node:*", ...Object.keys(dependencies)]);
  const { output } = await bundle.generate({
    generatedCode: { preset: "es2015", symbols: false },
    manualChunks: packageChunk,
    onlyExplicitManualChunks: true,
    hoistTransitiveImports: false,
    chunkFileNames: ({ name }) => `${name.replace(/-[A-Z\d]{8}$/, "")}-[hash].js`,
  });
  const folder = join(root, "dist", "esm");
  mkdirSync(folder);
  for (const { name, fileName, code, isEntry } of output.filter((file) => file.type === "chunk")) {
    // A chunk is never used without an entry. On each, the notices would outweigh the code.
    const notice = isEntry
      ? `${asComment(name === "api" || name === "define" ? notices.all : notices.ofPackage)}\n`
      : "";
    const text = (await squeezed(code, true)).replace(/^(#!.*\n)?/, (start) => start + notice);
    writeFileSync(join(folder, fileName), text, { mode: text.startsWith("#!") ? 0o777 : 0o666 });
  }
}
