// Writes dist/light: www/light.ts cut into chunks at each `import()`, behind the loader of www/loader.ts.

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import {
  asComment,
  COMMON,
  exporting,
  hashOf,
  joinedChunk,
  modulesOf,
  needs,
  squeezed,
  supplied,
  wasmFile,
  workerScript,
} from "./bundling.js";
import { SHIPPED } from "./languages.js";
import { root } from "./shell.js";

/** The most that a pre-rendered `stage caption playback` may load before it steps, in gzipped bytes. Never raise it. */
export const LIGHT_CEILING = 60_000;
const ENTRY = "light.js";

/** @param {import("esbuild").Plugin[]} plugins */
async function cutIntoChunks(plugins) {
  const languages = supplied({ "build:languages": exporting(SHIPPED) });
  const bundle = await modulesOf({ light: "www/light.ts" }, [languages, ...plugins], ["build:light"]);
  const { output } = await bundle.generate({
    format: "cjs",
    plugins: [{ name: "load", renderDynamicImport: () => ({ left: "load(", right: ")" }) }],
    strict: false,
    esModule: false,
    generatedCode: { preset: "es2015", symbols: false },
    manualChunks: (id, graph) => (needs(/^light\.js$/, id, graph) ? "light" : joinedChunk(id, graph)),
    onlyExplicitManualChunks: true,
    hoistTransitiveImports: false,
    minifyInternalExports: true,
    chunkFileNames: ({ name }) => `${name.replace(/-[A-Z\d]{8}$/, "").replace(/^chunk$/, "shared")}.js`,
  });
  return output.filter((file) => file.type === "chunk");
}

/** @type {(code: string) => string} A chunk as www/loader.ts runs it. */
const asFunction = (code) => `(exports, require, load) => {${code.replace(/(?<=(?:require|load)\(['"])\.\//g, "")}}`;

/**
 * @param {import("rollup").OutputChunk[]} chunks
 * @param {string} stamp
 */
async function loaderOf(chunks, stamp) {
  const entry = /** @type {import("rollup").OutputChunk} */ (chunks.find(({ isEntry }) => isEntry));
  const isChunk = (/** @type {string} */ name) => name !== ENTRY && name.endsWith(".js");
  const imported = chunks.map(({ fileName, imports }) => [fileName, imports.filter(isChunk)]);
  const source = `export const STAMP = "${stamp}", ENTRY = "${ENTRY}", entry = ${asFunction(entry.code)};
    export const NEEDS = ${JSON.stringify(Object.fromEntries(imported.filter(([, names]) => names?.length)))};`;
  const { outputFiles } = await build({
    ...COMMON,
    entryPoints: ["www/loader.ts"],
    plugins: [supplied({ "build:chunks": source })],
    format: "esm",
    write: false,
  });
  return squeezed(outputFiles?.[0]?.text ?? "", true);
}

/**
 * The languages' scripts must be in dist already.
 * @param {import("esbuild").Plugin[]} plugins
 * @param {{ all: string, file: string }} notices
 */
export async function writeLightBuild(plugins, notices) {
  const chunks = await cutIntoChunks(plugins);
  /** @type {Record<string, string | Uint8Array>} */
  const files = { "engine.wasm": wasmFile("takeaway.wasm"), "worker.js": await workerScript() };
  for (const code of SHIPPED) files[`lang-${code}.js`] = readFileSync(join(root, "dist", "lang", `${code}.js`));
  for (const { fileName, code, isEntry } of chunks)
    if (!isEntry) files[fileName] = await squeezed(`export default ${asFunction(code)}`, true);
  const stamp = hashOf(...Object.values(files), ...chunks.map(({ code }) => code));
  const folder = join(root, "dist", "light");
  mkdirSync(folder);
  for (const [name, content] of Object.entries(files))
    writeFileSync(join(folder, name.replace(".", `-${stamp}.`)), content);
  writeFileSync(join(folder, "takeaway.js"), asComment(notices.all) + (await loaderOf(chunks, stamp)));
  writeFileSync(join(folder, "licences.txt"), notices.file);
}
