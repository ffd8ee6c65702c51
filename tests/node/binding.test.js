// What the page's scripts get from the built wasm, beyond the public functions.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join, sep } from "node:path";
import test from "node:test";
import { inflateSync } from "node:zlib";
import { freshInstance } from "../../benches/instance.js";
import { SIZE_CEILING, scriptSize } from "../../scripts/build-site.js";
import { root } from "../../scripts/shell.js";

const built = (name) => readFileSync(join(root, "build", "wasm", name));

async function refusalOf(operation, question) {
  return (await freshInstance()).start(operation, question).run(Number.POSITIVE_INFINITY).Err;
}

test("the deflated copy inflates to the wasm, byte for byte", () =>
  assert.ok(built("takeaway.wasm").equals(inflateSync(built("takeaway.deflated")))));

test("the wasm names no source file, and no folder of the machine that built it", () => {
  assert.match(built("takeaway_bg.wasm").toString("latin1"), /\w\.rs\0/);
  const text = built("takeaway.wasm").toString("latin1");
  assert.doesNotMatch(text, /\w\.rs\b/);
  for (const folder of [root, homedir() + sep]) assert.ok(!text.includes(folder), folder);
});

test("the script has not grown past its ceiling", () =>
  assert.ok(scriptSize() <= SIZE_CEILING, `${scriptSize()} bytes`));

test("a refusal is its cause and its advice, as plain objects", async () => {
  assert.deepEqual((await refusalOf("solve", { n: "seven" })).sentences, [
    { kind: "refusal.notANumber", values: { text: "seven" }, english: "“seven” is not a number." },
    {
      kind: "refusal.pileRange",
      values: { smallest: 0, limit: 2 ** 32 },
      english: "Use a whole number from 0 to 4,294,967,296.",
    },
  ]);
});

test("a value too big for a number arrives as digits", async () => {
  const { sentences } = await refusalOf("check", { answers: "WWW", from: Number.MAX_SAFE_INTEGER });
  assert.deepEqual(sentences[0].values.pile, { digits: "9007199254740993" });
});
