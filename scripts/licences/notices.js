// The notices of everything that ends up inside the built scripts.

import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { WASM_TARGET } from "../setup.js";
import { output, root } from "../shell.js";

/** @typedef {{ name: string, copyrights: string[] }} Work */

/** Every wasm links these, and Cargo lists none. The lines are from COPYRIGHT-library.html, which comes with Rust. */
const STANDARD_LIBRARY = [
  { name: "the Rust standard library", copyrights: ["Copyright (c) The Rust Project Developers"] },
  { name: "dlmalloc", copyrights: ["Copyright (c) 2014 Alex Crichton"] },
  { name: "hashbrown", copyrights: ["Copyright (c) 2016 Amanieu d'Antras"] },
];
/** Bundled with the element: each package, and its name in a notice. */
export const IN_FIGURES = { preact: "Preact", "@dagrejs/dagre": "dagre", "@dagrejs/graphlib": "graphlib" };
/** Bundled with www/picture. A test compares this with what the bundler takes. */
export const IN_PICTURES = [
  "gifenc",
  "css-select",
  "css-what",
  "nth-check",
  "boolbase",
  "domutils",
  "domhandler",
  "domelementtype",
  "dom-serializer",
  "entities",
];
/** The opening of the MIT, ISC and BSD terms. */
const PERMISSIVE = /Permission is hereby granted|Permission to use, copy|Redistribution and use in source/;
const UNICODE =
  "Rust's character tables are Copyright (c) 1991-2024 Unicode, Inc., under the Unicode License V3 (see licences.txt).";

/** @param {string} folder */
function licenceIn(folder) {
  const file = readdirSync(folder).find((entry) => /^LICENSE(-MIT)?(\.md|\.txt)?$/.test(entry));
  if (!file) throw new Error(`${folder} has no licence file.`);
  return readFileSync(join(folder, file), "utf8");
}

/** @type {(licence: string) => string} */
const termsOf = (licence) => licence.slice(licence.indexOf("Permission is hereby granted")).trim();
const MIT = termsOf(licenceIn(root));

/**
 * One copy of the terms serves every work, so a work with other terms stops the build.
 * @type {(name: string, folder: string) => Work}
 */
function workIn(name, folder) {
  const licence = licenceIn(folder);
  if (termsOf(licence).replace(/\s/g, "") !== MIT.replace(/\s/g, "")) throw new Error(`${name} is not MIT-licensed.`);
  return { name, copyrights: licence.match(/^Copyright .*/gm) ?? [] };
}

function linkedCrates() {
  const locked = ["--locked", "--all-features"];
  const tree = ["tree", ...locked, `--target=${WASM_TARGET}`, "--edges=normal,no-proc-macro", "--prefix=none"];
  const names = new Set((output("cargo", tree) ?? "").split("\n").map((line) => line.split(" ")[0]));
  const metadata = output("cargo", ["metadata", ...locked, "--format-version=1", `--filter-platform=${WASM_TARGET}`]);
  /** @type {{ name: string, manifest_path: string }[]} */
  const crates = JSON.parse(metadata ?? "").packages;
  return crates
    .filter(({ name }) => names.has(name) && name !== "takeaway")
    .map((crate) => workIn(crate.name, dirname(crate.manifest_path)));
}

/** @param {Work[]} works */
function noticeOf(works) {
  /** @type {Map<string, string[]>} */
  const namesByHolder = new Map();
  for (const { name, copyrights } of works) {
    const holder = copyrights.join("; ") || "Copyright (c) their authors";
    namesByHolder.set(holder, [...(namesByHolder.get(holder) ?? []), name]);
  }
  const credits = [...namesByHolder].map(([holder, names]) => `${names.join(", ")}: ${holder}`);
  return `${credits.join("\n")}\n\nMIT License\n\n${MIT}`;
}

/** The libraries in the renderer. Their terms differ, so each text is given whole, under all who share it. */
function pictureLibraries() {
  /** @type {Map<string, string[]>} */
  const namesByText = new Map();
  for (const name of IN_PICTURES) {
    const text = licenceIn(join(root, "node_modules", name)).trim();
    if (!PERMISSIVE.test(text)) throw new Error(`${name} has no permissive licence.`);
    namesByText.set(text, [...(namesByText.get(text) ?? []), name]);
  }
  return [...namesByText].map(([text, names]) => `${names.join(", ")}:\n${text}`).join("\n\n");
}

/** The notice for each kind of script, by what is in it besides our own code; and the text of licences.txt. */
export function notices() {
  const own = workIn("Takeaway", root);
  const libraries = Object.entries(IN_FIGURES).map(([id, name]) => workIn(name, join(root, "node_modules", id)));
  const wasm = [...STANDARD_LIBRARY, ...linkedCrates()];
  const all = `${noticeOf([own, ...libraries, ...wasm])}\n\n${UNICODE}`;
  const pictures = pictureLibraries();
  return {
    own: noticeOf([own]),
    withWasm: `${noticeOf([own, ...wasm])}\n\n${UNICODE}`,
    withPicture: `${noticeOf([own, ...libraries])}\n\n${pictures}`,
    all,
    ofPackage: `${all}\n\n${pictures}`,
    file: `${all}\n\n${pictures}\n\n${readFileSync(new URL("unicode-3.0.txt", import.meta.url), "utf8")}`,
  };
}
