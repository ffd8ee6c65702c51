// A project that uses the npm package, however that is installed.

import assert from "node:assert/strict";
import { readFileSync, symlinkSync } from "node:fs";
import { basename, join } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";
import { PNG } from "pngjs";
import { SHIPPED } from "../../scripts/languages.js";
import { root } from "../../scripts/shell.js";
import { newPage, shows } from "./browser.js";
import { project, recipe, runIn } from "./workshop.js";

const TSC = join(root, "node_modules/typescript/bin/tsc");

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
    "languages.ts": SHIPPED.flatMap((code) => [code, `${code}.js`])
      .map((file, index) => `export * as language${index} from "takeaway-games/lang/${file}";`)
      .join("\n"),
    "post.md": "~~~takeaway\nshow: line\nalt: A game\n~~~\n",
    "plugins.ts": `import markdownIt from "markdown-it";
      import { remark } from "remark";
      import markdownItTakeaway from "takeaway-games/markdown-it";
      import remarkTakeaway from "takeaway-games/remark";
      const post = "~~~takeaway\\nshow: line\\nalt: A game\\n~~~";
      console.log(String(await remark().use(remarkTakeaway, { width: 400 }).process(post)));
      console.log(markdownIt().use(markdownItTakeaway, { width: 400 }).render(post));
      // @ts-expect-error There is no such format.
      remark().use(remarkTakeaway, { format: "jpeg" });`,
    "index.html": '<!doctype html><meta charset="utf-8"><script src="app.js" defer></script>',
  });
}

/** Packs the built package into a folder, and gives the file's path. */
export function pack(folder) {
  return join(folder, runIn(root, "npm", ["pack", "--silent", "--pack-destination", folder]).split("\n").at(-1));
}

/** Runs a program of the project with nothing but Node on its PATH: no Rust, and no browser. */
function runWithNodeAlone(t, folder, program, args) {
  const PATH = project(t);
  symlinkSync(process.execPath, join(PATH, "node"));
  return runIn(folder, program, args, { env: { PATH } });
}

function assertCommandWorks(t, folder) {
  const takeaway = (words) => runWithNodeAlone(t, folder, join(folder, "node_modules/.bin/takeaway"), words.split(" "));
  assert.equal(takeaway("solve 7"), "Bob wins with best play.\n7 → 3 → 2 → 1 → 0");
  assert.match(takeaway("check --answers WLW"), /^No mistakes in 3 answers/);
  assert.match(takeaway("render 2 --show stage --lang ru --format gif"), /^GIF89a/);
  takeaway("markdown post.md -o out/post.md");
  const [, name] = /^!\[A game\]\((.*)\)\n\n\[\/\/\]: .*\n$/.exec(readFileSync(join(folder, "out/post.md"), "utf8"));
  assert.equal(PNG.sync.read(readFileSync(join(folder, "out", name))).width, 680);
}

/** The project needs remark and markdown-it too. */
export function assertPluginsWork(t, folder) {
  runIn(folder, "node", [TSC, "--strict", "--module", "nodenext", "plugins.ts"]);
  assert.match(
    runWithNodeAlone(t, folder, "node", ["plugins.js"]),
    /^!\[A game\]\(data:image\/png;base64,iVBOR\S+\)\s+<p><img src="data:image\/png;base64,iVBOR\S+" alt="A game"/,
  );
}

/** Each is named with and without its `.js`. TypeScript, Node and a bundler must all find the one file. */
async function assertLanguagesResolve(folder) {
  runIn(folder, "node", [TSC, "--strict", "--module", "nodenext", "languages.ts"]);
  runIn(folder, "node", ["languages.js"]);
  const options = { absWorkingDir: folder, entryPoints: ["languages.ts"], bundle: true, write: false, metafile: true };
  const bundled = Object.keys((await build(options)).metafile.inputs).map((path) => basename(path));
  assert.deepEqual(bundled, [...SHIPPED.map((code) => `${code}.js`), "languages.ts"]);
}

/** Asserts that such a project runs in Node, has the command, passes the type checker, and works as a bundle. */
export async function assertPackageWorks(t, folder) {
  assert.equal(runIn(folder, "node", ["example.js"]), "false 7 → 3 → 2 → 1 → 0");
  assert.equal(runIn(folder, "node", ["entries.js"]), "7,3,2,1,0 {}");
  assertCommandWorks(t, folder);
  await assertLanguagesResolve(folder);
  runIn(folder, "node", [TSC, "--strict", "--noEmit", "--module", "nodenext", "app.ts"]);
  await build({ absWorkingDir: folder, entryPoints: ["app.ts"], bundle: true, outfile: "app.js" });
  const page = await newPage(t);
  await page.goto(pathToFileURL(join(folder, "index.html")).href);
  await shows(page, "line", "7 → 3 → 2 → 1 → 0");
}
