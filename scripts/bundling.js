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
  // The layout needs only the core of graphlib, whose main file would bring all its algorithms.
  alias: { "build:glue": "./build/wasm/glue.js", "@dagrejs/graphlib": "./node_modules/@dagrejs/graphlib/lib/index.js" },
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
 * Terser saves 4% more than esbuild, and each finds a little that the other misses.
 * @param {string} script
 */
export async function squeezed(script, isModule = false) {
  const first = await transform(script, { minify: true, target: TARGET, legalComments: "inline" });
  const { code = "" } = await minify(first.code, { ecma: 2020, module: isModule, compress: { passes: 2 } });
  return code;
}

/** @type {(script: string) => Promise<string>} Gives short names afresh and joins declarations, but moves nothing. */
export async function tidied(script) {
  const { code = "" } = await minify(script, { ecma: 2020, compress: { defaults: false, join_vars: true } });
  return code;
}

/**
 * Entry points, compiled by esbuild for Rollup to put together. At an `import()`, esbuild alone would cut
 * many more chunks than are needed, or in one file wrap every module in a function.
 * @param {Record<string, string>} entryPoints the source of each, by its name
 * @param {import("esbuild").Plugin[]} plugins
 * @param {string[]} external
 */
export async function modulesOf(entryPoints, plugins, external = []) {
  const { outputFiles = [] } = await build({
    ...COMMON,
    entryPoints,
    external,
    plugins,
    format: "esm",
    splitting: true,
    minify: false,
    // Only while it bundles does esbuild write constants in at their uses, and `let` for `const`.
    minifySyntax: true,
    outdir: "build",
    write: false,
  });
  const pieces = new Map(outputFiles.map(({ path, text }) => [basename(path), text]));
  return rollup({
    input: Object.keys(entryPoints).map((name) => `${name}.js`),
    external: (path) => !pieces.has(path.replace("./", "")),
    preserveEntrySignatures: "allow-extension",
    plugins: [{ name: "pieces", resolveId: (path) => basename(path), load: (name) => pieces.get(name) }],
  });
}

/** @type {(files: RegExp, id: string, graph: import("rollup").ManualChunkMeta) => boolean} Not through an `import()`. */
export function needs(files, id, { getModuleIds, getModuleInfo }) {
  const needed = new Set([...getModuleIds()].filter((one) => files.test(one)));
  for (const one of needed) for (const other of getModuleInfo(one)?.importedIds ?? []) needed.add(other);
  return needed.has(id);
}

/** The panels of the commonest figure, by the names of their files. */
const SIMPLE_FIGURE = /^(stage|caption|game)-[A-Z\d]{8}\.js$/;

/**
 * Left alone, the simple figure would fetch two dozen tiny chunks that it shares with one panel or another.
 * They are joined into two: those that a solver's code also needs, and those that only a game does.
 * @type {import("rollup").GetManualChunk}
 */
export function joinedChunk(id, graph) {
  if (needs(/^live-figure-/, id, graph)) return "live-figure";
  if (!id.startsWith("chunk-") || !needs(SIMPLE_FIGURE, id, graph)) return;
  return needs(/^(code|run)-/, id, graph) ? "shared-by-most" : "shared-by-games";
}

/** @typedef {"inflate" | "decode"} Unpacker The module of www/engine that is to be `build:unpack`. */

/** @type {(unpacker: Unpacker) => import("esbuild").Plugin} */
const unpackingBy = (unpacker) => ({
  name: "unpacker",
  setup: (plugin) =>
    plugin.onResolve({ filter: /^build:unpack$/ }, () => ({ path: join(root, "www", "engine", `${unpacker}.ts`) })),
});

/** @param {Unpacker} unpacker */
export async function workerScript(unpacker = "inflate") {
  const plugins = [unpackingBy(unpacker)];
  const { outputFiles } = await build({ ...COMMON, entryPoints: ["www/engine/worker.ts"], plugins, write: false });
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

/** @type {(...names: string[]) => string} Files of build/wasm as a string literal, in base 64 with spaces between. */
export const wasmLiteral = (...names) => `"${names.map((name) => wasmFile(name).toString("base64")).join(" ")}"`;

/** @type {(unpacker: Unpacker, wasm: string) => Promise<import("esbuild").Plugin[]>} `wasm` is an expression. */
export async function engineFiles(unpacker, wasm) {
  const files = supplied({
    "build:wasm": `export default ${wasm};`,
    "build:worker": exporting(await workerScript(unpacker)),
    "build:engine-id": exporting(hashOf(wasmFile("takeaway.wasm"))),
  });
  return [files, unpackingBy(unpacker)];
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

/** @type {import("esbuild").Plugin} Compiles markup to `h("p", null, a, b)`, which is shorter than `{ children: [a, b] }`. */
export const MARKUP = {
  name: "markup",
  setup(plugin) {
    const start = `/* @jsxRuntime classic @jsx jsxElement @jsxFrag JsxFragment */ import { h as jsxElement, Fragment as JsxFragment } from "preact";`;
    plugin.onLoad({ filter: /\.tsx$/ }, ({ path }) => ({
      contents: start + readFileSync(path, "utf8"),
      loader: "tsx",
    }));
  },
};
