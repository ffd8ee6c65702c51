// A project that uses the npm package, however that is installed.

import assert from "node:assert/strict";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";
import { root } from "../../scripts/shell.js";
import { newPage, shows } from "./browser.js";
import { project, recipe, runIn } from "./workshop.js";

export function projectUsingPackage(t) {
  return project(t, {
    "package.json": '{ "type": "module" }',
    "example.js": recipe("docs/functions.md", "js"),
    "entries.js": `import "takeaway-games/element";
      import * as react from "takeaway-games/react";
      import * as vue from "takeaway-games/vue";
      import { solve } from "takeaway-games";
      console.log((await solve({ n: 7 })).line.join(), { ...react, ...vue });`,
    "app.ts": `import { solve } from "takeaway-games";
      import "takeaway-games/element";
      const game = document.body.appendChild(document.createElement("takeaway-game"));
      game.addEventListener("takeaway-step", ({ detail }) => detail.step.toFixed());
      solve({ n: "17" }).then(({ line }) => { game.n = line[4] ?? 0; });
      // @ts-expect-error A question needs n or piles.
      const unanswerable = () => solve({ game: "square" });`,
    "index.html": '<!doctype html><meta charset="utf-8"><script src="app.js" defer></script>',
  });
}

/** Packs the built package into a folder, and gives the file's path. */
export function pack(folder) {
  return join(folder, runIn(root, "npm", ["pack", "--silent", "--pack-destination", folder]).split("\n").at(-1));
}

/** Asserts that such a project runs in Node, passes the type checker, and works as a bundle. */
export async function assertPackageWorks(t, folder) {
  assert.equal(runIn(folder, "node", ["example.js"]), "false 7 → 3 → 2 → 1 → 0");
  assert.equal(runIn(folder, "node", ["entries.js"]), "7,3,2,1,0 {}");
  const tsc = join(root, "node_modules/typescript/bin/tsc");
  runIn(folder, "node", [tsc, "--strict", "--noEmit", "--module", "nodenext", "app.ts"]);
  await build({ absWorkingDir: folder, entryPoints: ["app.ts"], bundle: true, outfile: "app.js" });
  const page = await newPage(t);
  await page.goto(pathToFileURL(join(folder, "index.html")).href);
  await shows(page, "line", "7 → 3 → 2 → 1 → 0");
}
