// The package and the crate as git dependencies. These see the last commit, not the working tree.

import assert from "node:assert/strict";
import { join } from "node:path";
import test from "node:test";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";
import { root } from "../../scripts/shell.js";
import { newPage, shows } from "../support/browser.js";
import { project, recipe, runIn } from "../support/workshop.js";

const DOC = "docs/functions.md";
const repository = pathToFileURL(root).href.replace(/\/$/, "");

test("the package installs from a git URL, and works in Node, in TypeScript and in a bundle", async (t) => {
  const folder = project(t, {
    "package.json": '{ "type": "module" }',
    "example.js": recipe(DOC, "js"),
    "app.ts": `import { solve } from "takeaway-games";
      import "takeaway-games/element";
      const game = document.body.appendChild(document.createElement("takeaway-game"));
      game.addEventListener("takeaway-step", ({ detail }) => detail.step.toFixed());
      solve({ n: "17" }).then(({ line }) => { game.n = line[4] ?? 0; });
      // @ts-expect-error A question needs n or piles.
      const unanswerable = () => solve({ game: "square" });`,
    "index.html": '<!doctype html><meta charset="utf-8"><script src="app.js" defer></script>',
  });
  runIn(folder, "npm", ["install", "--no-audit", `git+${repository}`]);
  assert.equal(runIn(folder, "node", ["example.js"]), "false 7 → 3 → 2 → 1 → 0");
  runIn(folder, "node", [
    join(root, "node_modules/typescript/bin/tsc"),
    "--strict",
    "--noEmit",
    "--module",
    "nodenext",
    "app.ts",
  ]);
  await build({ absWorkingDir: folder, entryPoints: ["app.ts"], bundle: true, outfile: "app.js" });
  const page = await newPage(t);
  await page.goto(pathToFileURL(join(folder, "index.html")).href);
  await shows(page, "line", "7 → 3 → 2 → 1 → 0");
});

test("the crate works as a git dependency", (t) => {
  const folder = project(t, {
    "Cargo.toml": '[package]\nname = "user"\nedition = "2024"\n',
    "src/main.rs": recipe(DOC, "rust"),
  });
  runIn(folder, "cargo", ["add", "takeaway", "--git", repository]);
  assert.equal(runIn(folder, "cargo", ["run", "--quiet"]), "false");
});

test("the example program answers as a judge expects", () => {
  const answer = (input) => runIn(root, "cargo", ["run", "--quiet", "--example", "judge"], { input });
  assert.deepEqual([answer("7\n"), answer("100,000\n")], ["false", "true"]);
});
