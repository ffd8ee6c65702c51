// What the page's scripts get from the built wasm, beyond the public functions.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { inflateSync } from "node:zlib";
import { freshInstance } from "../../benches/instance.js";
import { SIZE_CEILING, scriptSize } from "../../scripts/build-site.js";
import { importSource } from "../../scripts/source.js";

const built = (name) => readFileSync(new URL(`../../build/${name}`, import.meta.url));

async function refusalOf(operation, question) {
  return (await freshInstance()).start(operation, question).run(Number.POSITIVE_INFINITY).Err;
}

test("the packed copy unpacks to the wasm, byte for byte", async () => {
  const { fromLanes } = await importSource("engine/lanes.ts");
  const lanes = Uint8Array.from(inflateSync(built("takeaway.packed")));
  assert.ok(built("takeaway.wasm").equals(fromLanes(lanes.buffer)));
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
