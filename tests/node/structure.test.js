// The rules of docs/architecture.md that a compiler cannot check.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, posix } from "node:path";
import test from "node:test";
import { freshInstance } from "../../benches/instance.js";
import { root } from "../../scripts/shell.js";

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
  const { games } = (await freshInstance()).ask("describe", { n: 7 });
  const compared = new RegExp(`\\bgame\\b[^\\n,:;]{0,8}"(${games.map(({ game }) => game).join("|")})"`);
  assert.match('game === "nim"', compared);
  assert.deepEqual(
    sources.flatMap(([path, text]) => (compared.test(text) ? path : [])),
    [],
  );
});
