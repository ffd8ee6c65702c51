// Each file that people copy alone carries the notices of what is inside it.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { build } from "esbuild";
import { ENTRIES } from "../../scripts/package-entries.js";
import { root } from "../../scripts/shell.js";
import { dist, downloaded, openSite, press } from "../support/browser.js";

const OWN = ["The Takeaway contributors", "Permission is hereby granted", "WITHOUT WARRANTY OF ANY KIND"];
const WASM = [
  "Rust Project Developers",
  "dlmalloc",
  "Alex Crichton",
  "hashbrown",
  "d'Antras",
  "serde",
  "Unicode, Inc.",
];
const LIBRARIES = ["Preact", "Jason Miller", "dagre", "graphlib", "Chris Pettitt"];
const ALL = [...OWN, ...WASM, ...LIBRARIES];

const read = (name) => readFileSync(join(dist, name), "utf8");
const within = (folder) => readdirSync(join(dist, folder)).map((name) => `${folder}/${name}`);
const missing = (text, notices) => notices.filter((notice) => !text.includes(notice));

test("the built scripts have their notices", () => {
  const files = [
    ["takeaway.js", ALL],
    ["takeaway.mjs", [...OWN, ...WASM]],
    ["page.js", OWN],
    ["dialog.js", [...OWN, ...LIBRARIES, "gifenc", "css-select"]],
    ["licences.txt", [...ALL, "UNICODE LICENSE V3"]],
    ["light/takeaway.js", ALL],
    ["light/licences.txt", [...ALL, "UNICODE LICENSE V3"]],
    // A chunk cannot be used without an entry.
    ...Object.keys(ENTRIES).map((name) => [`esm/${name}.js`, ALL]),
    ...within("lang").flatMap((name) => (name.endsWith(".js") ? [[name, OWN]] : [])),
  ];
  for (const [name, notices] of files) assert.deepEqual(missing(read(name), notices), [], name);
});

test("every crate whose code is in the wasm is named", () => {
  const wasm = new WebAssembly.Module(readFileSync(join(root, "build", "wasm", "takeaway_bg.wasm")));
  const functions = Buffer.from(WebAssembly.Module.customSections(wasm, "name")[0]).toString("latin1");
  // Paths within names only: the byte before a name is its length, and may be any character.
  const crates = new Set([...functions.matchAll(/(?:<| as )([a-z_]+)(?:\[\w+\])?::/g)].map(([, crate]) => crate));
  assert.ok(crates.has("dlmalloc") && crates.has("takeaway"));
  for (const known of ["takeaway", "core", "alloc", "std", "compiler_builtins", "__rustc"]) crates.delete(known);
  const named = read("takeaway.mjs").split("*/")[0].replaceAll("-", "_");
  assert.deepEqual(missing(named, [...crates]), []);
});

test("an app's minified bundle keeps them", async () => {
  const entryPoints = [join(dist, "esm", "define.js")];
  const { outputFiles } = await build({ entryPoints, bundle: true, minify: true, write: false });
  assert.deepEqual(missing(outputFiles[0].text, ALL), []);
});

test("the Embed dialog's script and one-file page have them", async (t) => {
  const page = await openSite(t);
  await press(page, "Embed");
  for (const button of ["Download takeaway.js", "Download one HTML file"])
    assert.deepEqual(missing(String(await downloaded(page, button)), ALL), [], button);
});
