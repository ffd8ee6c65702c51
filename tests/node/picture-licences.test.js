// The libraries and fonts that ship for pictures come with their licences.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { build } from "esbuild";
import { IN_FIGURES, IN_PICTURES } from "../../scripts/licences/notices.js";
import { ENTRIES } from "../../scripts/package-entries.js";
import { root } from "../../scripts/shell.js";

const read = (...path) => readFileSync(join(root, ...path), "utf8");

test("IN_FIGURES and IN_PICTURES name every library that is bundled into the package", async () => {
  const { dependencies } = JSON.parse(read("package.json"));
  const { metafile } = await build({
    absWorkingDir: root,
    entryPoints: ENTRIES,
    bundle: true,
    format: "esm",
    platform: "neutral",
    mainFields: ["module", "main"],
    external: ["node:*", "build:*", ...Object.keys(dependencies)],
    outdir: "unwritten",
    write: false,
    metafile: true,
  });
  const bundled = Object.values(metafile.outputs)
    .flatMap(({ inputs }) => Object.keys(inputs))
    .flatMap((path) => /.*node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(path)?.[1] ?? []);
  assert.deepEqual([...new Set(bundled)].sort(), [...IN_PICTURES, ...Object.keys(IN_FIGURES)].sort());
});

test("the renderer's modules and licences.txt have each library's licence, whole", () => {
  for (const name of IN_PICTURES) {
    const file = readdirSync(join(root, "node_modules", name)).find((entry) => entry.startsWith("LICENSE"));
    for (const built of ["esm/render.js", "esm/render-node.js", "licences.txt"])
      assert.ok(read("dist", built).includes(read("node_modules", name, file).trim()), `${name} in ${built}`);
  }
});

test("each font's licence lies beside it", () => {
  const terms = { arimo: /Open Font License/, "charis-sil": /Open Font License/, dejavu: /Bitstream/ };
  for (const [family, words] of Object.entries(terms)) assert.match(read(`dist/fonts/licence-${family}.txt`), words);
});
