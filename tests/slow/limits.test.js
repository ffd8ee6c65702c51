import assert from "node:assert/strict";
import test from "node:test";
import { sequence } from "../../dist/takeaway.mjs";
import { SLOW_LIMITS } from "../support/limits.js";
import { published } from "../support/published.js";

for (const [name, limit, call, assertRight] of SLOW_LIMITS) {
  test(`${name} is right at ${limit}`, async () => assertRight(await call(limit), limit));
}

test("the largest nim-values are the published ones", async () => {
  for (const [bound, largest] of published.squareLargestNimBelow.cases) {
    const values = await sequence({ upTo: bound - 1, of: "nim" });
    assert.equal(
      values.reduce((one, other) => Math.max(one, other)),
      largest,
    );
  }
});
