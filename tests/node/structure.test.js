// The rules of docs/architecture.md that a compiler cannot check.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, posix } from "node:path";
import test from "node:test";
import { freshInstance } from "../../benches/instance.js";
import { root } from "../../scripts/shell.js";
import { namedGames } from "../support/games.js";

const LAYERS = ["node", "site", "picture", "element", "panels", "ui", "stage", "listings", "model", "words", "engine"];
/** The functions' messages are English, and this list of them imports nothing. */
const ENGINE_SENTENCES = "words/en/engine.js";

const sources = readdirSync(join(root, "www"), { recursive: true })
  .filter((path) => /\.tsx?$/.test(path))
  .map((path) => [path.replaceAll("\\", "/"), readFileSync(join(root, "www", path), "utf8")]);
const layerOf = (path) => LAYERS.indexOf(path.split("/")[0]);

test("imports run down the layers and never up", () => {
  const imports = sources.flatMap(([path, text]) =>
    [...text.matchAll(/from "(\.\.?\/.*)"/g)].map(([, target]) => [path, posix.join(dirname(path), target)]),
  );
  assert.ok(imports.length > sources.length);
  const upward = imports.filter(([from, to]) => layerOf(to) >= 0 && layerOf(to) < layerOf(from));
  assert.deepEqual(
    upward.filter(([, to]) => to !== ENGINE_SENTENCES),
    [],
  );
});

test("only www/node imports Node's modules, or the packages that run only there", () => {
  const { dependencies } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
  const needsNode = (text) => ["node:", ...Object.keys(dependencies)].some((name) => text.includes(`from "${name}`));
  const folders = sources.flatMap(([path, text]) => (needsNode(text) ? path.split("/")[0] : []));
  assert.deepEqual([...new Set(folders)], ["node"]);
});

test("no TypeScript compares a game's name", async () => {
  const games = namedGames(await freshInstance());
  const compared = new RegExp(`\\bgame\\b[^\\n,:;]{0,8}"(${games.join("|")})"`);
  assert.match('game === "nim"', compared);
  assert.deepEqual(
    sources.flatMap(([path, text]) => (compared.test(text) ? path : [])),
    [],
  );
});

test("a module imports the English of each sentence that it names, since the light build loads no other", () => {
  const ALWAYS_LOADED = /\/(all|engine|figure|numerals|picture|site)\.ts$/;
  const catalogues = sources.filter(([path]) => path.startsWith("words/en/") && !ALWAYS_LOADED.test(path));
  const needs = catalogues.flatMap(([catalogue, english]) => {
    const keys = Array.from(english.matchAll(/^ {2}"([\w.-]+)":/gm), ([, key]) => key);
    const names = (text) =>
      keys.some((key) => text.includes(`"${key}"`)) ||
      [...text.matchAll(/`([a-zA-Z]+\.[\w.]*)\$\{/g)].some(([, start]) => keys.some((key) => key.startsWith(start)));
    const users = sources.filter(([path, text]) => !path.startsWith("words/en/") && names(text));
    return users.map(([path, text]) => [path, catalogue, text.includes(`${catalogue.replace(/^words|ts$/g, "")}js";`)]);
  });
  assert.ok(needs.length > 50);
  assert.deepEqual(
    needs.filter(([, , isImported]) => !isImported),
    [],
  );
});

test("no script of a page calls what the oldest browsers of the manual lack", () => {
  const NEWER = /\.(toSorted|toReversed|toSpliced|groupBy|withResolvers|fromAsync|isWellFormed|canParse)\(/;
  const scripts = readdirSync(join(root, "dist"), { recursive: true }).filter((path) =>
    /^(light.)?[^\\/]+js$/.test(path),
  );
  assert.ok(scripts.includes("takeaway.js") && scripts.length > 20);
  assert.deepEqual(
    scripts.flatMap((path) => NEWER.exec(readFileSync(join(root, "dist", path), "utf8"))?.[1] ?? []),
    [],
  );
});

/** From the top down. The crate's root only gathers them. */
const CRATE_LAYERS = `binding queries solvers question game formula input keys position arithmetic
  pace memory refusal phrase error limits`.split(/\s+/);

test("the crate's modules use only those below them", () => {
  const files = readdirSync(join(root, "src"), { recursive: true }).filter((path) => /(?<!^lib)\.rs$/.test(path));
  const uses = files.flatMap((path) => {
    const text = readFileSync(join(root, "src", path), "utf8");
    // `crate::game::…`, and each item of `crate::{limits, pace::…}`.
    const used = [...text.matchAll(/\bcrate::(?:(\w+)|\{([^;]*))/g)].flatMap(
      ([, one, list]) => one ?? list.match(/\w+/g),
    );
    return used.filter((name) => CRATE_LAYERS.includes(name)).map((name) => [path, name]);
  });
  const layerOfFile = (path) => CRATE_LAYERS.indexOf(/^\w+/.exec(path)[0]);
  assert.ok(uses.length > files.length);
  assert.deepEqual(
    files.filter((path) => layerOfFile(path) < 0),
    [],
  );
  assert.deepEqual(
    uses.filter(([path, name]) => CRATE_LAYERS.indexOf(name) < layerOfFile(path)),
    [],
  );
});
