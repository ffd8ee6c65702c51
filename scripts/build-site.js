// Writes dist/: the scripts, their types and the pages.

import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { writeLightBuild } from "./build-light.js";
import { writePackage } from "./build-package.js";
import { writePages } from "./build-pages.js";
import { pictureFiles, writeFonts } from "./build-picture.js";
import {
  asComment,
  COMMON,
  engineFiles,
  MARKUP,
  modulesOf,
  STYLE_SHEETS,
  squeezed,
  tidied,
  wasmLiteral,
} from "./bundling.js";
import { englishMessages, languageScript, SHIPPED } from "./languages.js";
import { notices } from "./licences/notices.js";
import { DECLARATIONS } from "./package-entries.js";
import { root, runInstalled, say } from "./shell.js";
import { arranged } from "./shrinking/arrange.js";

/** The most that dist/takeaway.js may weigh, in gzipped bytes. A test holds it there. Never raise it. */
export const SIZE_CEILING = 340_000;
const dist = join(root, "dist");
const NOTICES = notices();

/** @type {import("esbuild").Plugin} Has the Embed dialog use the engine that its page already runs. */
const BORROWED_ENGINE = {
  name: "borrowed-engine",
  setup(plugin) {
    const path = join(root, "www", "site", "dialog", "borrowed.ts");
    plugin.onResolve({ filter: /\/engine\/(client|problem)\.js$/ }, () => ({ path }));
  },
};

/** @type {(notice: keyof typeof NOTICES) => { js: string }} */
const banner = (notice) => ({ js: asComment(NOTICES[notice]) });

/** @param {import("esbuild").Plugin[]} plugins */
async function writeScripts(plugins) {
  /** @type {import("esbuild").BuildOptions[]} */
  const targets = [
    { entryPoints: ["www/api.ts"], outfile: "dist/takeaway.mjs", format: "esm", banner: banner("withWasm") },
    // For benches/instance.js, which drives the wasm without the runner.
    { entryPoints: ["www/engine/parts.ts", "www/engine/rows.ts"], outdir: "build", format: "esm" },
    {
      entryPoints: ["www/site/start.ts", "www/site/page.ts", "www/site/embed.ts", "www/site/lesson.ts"],
      outdir: "dist",
      banner: banner("own"),
    },
    {
      entryPoints: ["www/site/dialog/dialog.tsx"],
      outdir: "dist",
      plugins: [BORROWED_ENGINE, ...plugins],
      banner: banner("withPicture"),
    },
    ...SHIPPED.map((code) => languageScript(code, asComment(`Model-translated.\n${NOTICES.own}`))),
    { entryPoints: ["www/site/page.css", "www/site/embed.css"], outdir: "dist" },
  ];
  await Promise.all(targets.map((target) => build({ ...COMMON, plugins, ...target })));
}

/** Only this script has a ceiling, so only its wasm is packed in the way that is smaller but slower to undo. */
async function writeOneFile() {
  const plugins = [...(await engineFiles("decode", "packedWasm")), MARKUP, STYLE_SHEETS];
  const bundle = await modulesOf({ script: "www/script.ts" }, plugins);
  const { output } = await bundle.generate({
    inlineDynamicImports: true,
    generatedCode: { preset: "es2015", symbols: false },
    freeze: false,
  });
  // Inside a named function, the script can hand the Embed dialog its own text, even on file://.
  const minified = await squeezed(
    `(function takeawayScript(){${asComment(NOTICES.all)}"use strict";${output[0].code}})();`,
  );
  const script = await tidied(arranged(minified));
  // The wasm goes in last, and at the start, so that it parts no two pieces of text that gzip should see together.
  const wasm = wasmLiteral("decoder.deflated", "takeaway.packed");
  const code = script.replace('"use strict";', `$&const packedWasm=${wasm};`);
  // A page that declares no encoding reads its scripts as Latin-1, and minifiers leave tagged templates unescaped.
  const spell = (/** @type {string} */ unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
  writeFileSync(join(dist, "takeaway.js"), code.replace(/[\u0080-\uffff]/g, spell));
}

function writeTypes() {
  const emit = ["--noEmit", "false", "--noCheck", "--declaration", "--emitDeclarationOnly", "--outDir", "build/types"];
  for (const project of ["www", "www/node"]) runInstalled("typescript/bin/tsc", ["--project", project, ...emit]);
  for (const name of DECLARATIONS) {
    cpSync(join(root, "build", "types", `${name}.d.ts`), join(dist, "types", `${name}.d.ts`));
  }
  for (const name of ["react.d.ts", "vue.d.ts"])
    cpSync(join(root, "www", "frameworks", name), join(dist, "types", "frameworks", name));
  writeFileSync(join(dist, "types", "language.d.ts"), "export {};\n");
  // What an import of the frameworks' types loads at run time.
  writeFileSync(join(dist, "esm", "empty.js"), "export {};\n");
  writeFileSync(join(dist, "takeaway.d.mts"), 'export * from "./types/api.js";\n');
}

export async function buildSite() {
  rmSync(dist, { recursive: true, force: true });
  mkdirSync(dist);
  const plugins = [
    ...(await engineFiles("inflate", wasmLiteral("takeaway.deflated"))),
    MARKUP,
    STYLE_SHEETS,
    pictureFiles(),
  ];
  await writeScripts(plugins);
  await writePackage(plugins, NOTICES);
  await writeLightBuild(plugins, NOTICES);
  await writeOneFile();
  writeTypes();
  writeFonts();
  await writePages();
  writeFileSync(join(dist, "licences.txt"), NOTICES.file);
  writeFileSync(join(dist, "lang", "en.json"), `${JSON.stringify(await englishMessages(), null, 2)}\n`);
  say(`dist/takeaway.js is ${(scriptSize() / 1000).toFixed(1)} KB gzipped; its ceiling is ${SIZE_CEILING / 1000} KB.`);
}

export function scriptSize() {
  return gzipSync(readFileSync(join(dist, "takeaway.js"))).length;
}
