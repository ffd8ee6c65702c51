// `decide` where it needs all the residue planes, or more.

import assert from "node:assert/strict";
import test from "node:test";
import { decide, sequence } from "../../dist/takeaway.mjs";
import { seeded } from "../support/random.js";

test("proofs that lie far up", async () => {
  assert.equal((await decide({ n: 999_999_999_999 })).line[1], 703_876_095);
  assert.equal((await decide({ n: 4_294_967_295 })).line[1], 3_133_180_070);
});

test("near a trillion it gives the first proof, and without one says that the winner is unknown", async () => {
  const losing = new Set(await sequence({ upTo: 2 ** 32 }));
  const { below } = seeded(1510);
  let unknown = 0;
  for (let round = 0; round < 100; round++) {
    const n = 1e12 - below(1e6) * 1e5 - below(1e5);
    let root = Math.floor(Math.sqrt(n));
    while (n - root * root <= 2 ** 32 && !losing.has(n - root * root)) root--;
    if (losing.has(n - root * root)) {
      assert.equal((await decide({ n })).line[1], n - root * root);
      continue;
    }
    unknown++;
    await assert.rejects(decide({ n }), { code: "too-large", key: "n", message: /is unknown.*4,294,967,296/ });
  }
  assert.ok(unknown > 5 && unknown < 40, `${unknown} of 100`);
});
