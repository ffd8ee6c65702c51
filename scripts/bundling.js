// What every bundle is made with: the bundler's options, and the modules that www/engine/build.d.ts declares.

import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { build, transform } from "esbuild";
import { rollup } from "rollup";
import { minify } from "terser";
import { root } from "./shell.js";

const TARGET = ["es2022", "safari16.4"];

/** @type {import("esbuild").BuildOptions} */
export const COMMON = {
  absWorkingDir: root,
  bundle: true,
  minify: true,
  target: TARGET,
  legalComments: "none",
  tsconfig: "www/tsconfig.json",
  platform: "neutral",
  mainFields: ["module", "main"],
  format: "iife",
  alias: { "build:glue": "./build/wasm/glue.js" },
  logLevel: "warning",
};

/** @type {(name: string) => Buffer} */
export const wasmFile = (name) => readFileSync(join(root, "build", "wasm", name));

/** @type {(notice: string) => string} Minifiers and bundlers keep a comment that starts this way. */
export const asComment = (notice) => `/*! ${notice}\n*/`;

/** @param {(string | Uint8Array)[]} contents */
export function hashOf(...contents) {
  return contents
    .reduce((hash, one) => hash.update(one), createHash("sha256"))
    .digest("hex")
    .slice(0, 8)
    .toUpperCase();
}

/**
 * Terser saves another 2% of what every embed loads.
 * @param {string} script
 */
export async function squeezed(script, isModule = false) {
  const { code = "" } = await minify(script, { ecma: 2020, module: isModule, compress: { passes: 2 } });
  return code;
}

/**
 * An entry point of www, compiled by esbuild for Rollup to put together. At an `import()`, esbuild alone would cut
 * many more chunks than are needed, or in one file wrap every module in a function.
 * @param {string} entry
 * @param {import("esbuild").Plugin[]} plugins
 */
export async function modulesOf(entry, plugins) {
  const external = ["build:light"];
  const { outputFiles = [] } = await build({
    ...COMMON,
    entryPoints: [`www/${entry}.ts`],
    external,
    plugins,
    format: "esm",
    splitting: true,
    minify: false,
    outdir: "build",
    write: false,
  });
  const pieces = new Map(outputFiles.map(({ path, text }) => [basename(path), text]));
  return rollup({
    input: `${entry}.js`,
    external,
    preserveEntrySignatures: "allow-extension",
    plugins: [{ name: "pieces", resolveId: (path) => basename(path), load: (name) => pieces.get(name) }],
  });
}

export async function workerScript() {
  const { outputFiles } = await build({ ...COMMON, entryPoints: ["www/engine/worker.ts"], write: false });
  return squeezed(outputFiles?.[0]?.text ?? "");
}

/**
 * Supplies modules by their names, from the text of each.
 * @type {(sources: Record<string, string>) => import("esbuild").Plugin}
 */
export const supplied = (sources) => ({
  name: "supplied",
  setup(plugin) {
    plugin.onResolve({ filter: /^build:/ }, ({ path }) => (path in sources ? { path, namespace: "supplied" } : null));
    plugin.onLoad({ filter: /./, namespace: "supplied" }, ({ path }) =>
      path in sources ? { contents: sources[path] ?? "" } : null,
    );
  },
});

/** @type {(value: unknown) => string} */
export const exporting = (value) => `export default ${JSON.stringify(value)};`;

export async function engineFiles() {
  return supplied({
    "build:wasm": exporting(wasmFile("takeaway.deflated").toString("base64")),
    "build:worker": exporting(await workerScript()),
    "build:engine-id": exporting(hashOf(wasmFile("takeaway.wasm"))),
  });
}

/** @type {import("esbuild").Plugin} Turns a sheet of www/styles into a module that hands it to ui/styles.ts. */
export const STYLE_SHEETS = {
  name: "style-sheets",
  setup(plugin) {
    const folder = join(root, "www", "styles");
    const order = [...readFileSync(join(folder, "element.css"), "utf8").matchAll(/[\w-]+\.css/g)].flat();
    plugin.onLoad({ filter: /www.styles.[\w-]+\.css$/ }, async ({ path }) => {
      const place = order.indexOf(basename(path));
      if (place < 0) throw new Error(`www/styles/element.css does not list ${basename(path)}.`);
      const { code } = await transform(readFileSync(path), { loader: "css", minify: true, target: TARGET });
      const contents = `import { addStyles } from "../ui/styles.js"; addStyles(${place}, ${JSON.stringify(code.trim())});`;
      return { contents, loader: "js", resolveDir: folder };
    });
  },
};
