// The shipped wasm's fast path, SIMD kernel included, against a plain sieve written here.

import assert from "node:assert/strict";
import test from "node:test";
import { freshInstance } from "../../benches/instance.js";
import { seeded } from "../support/random.js";

const LARGEST = 12_000_000;

function plainSieve(last) {
  const wins = new Uint8Array(last + 1);
  const losing = [];
  for (let position = 0; position <= last; position++) {
    if (wins[position]) continue;
    losing.push(position);
    for (let root = 1; position + root * root <= last; root++) wins[position + root * root] = 1;
  }
  return Float64Array.from(losing);
}

const expected = plainSieve(LARGEST);

for (let seed = 1; seed <= 16; seed++) {
  test(`random limits, block size and pause points, seed ${seed}`, async () => {
    const { below } = seeded(seed * 7919);
    const instance = await freshInstance(1 + below(2 ** (4 + (seed % 10))));
    for (let round = 0; round < 3; round++) {
      const abandoned = instance.start("solve", { n: below(LARGEST) });
      for (let slices = below(60); slices > 0 && !abandoned.run(below(3) / 4); ) slices--;
      abandoned.free();
      const upTo = below(LARGEST);
      assert.deepEqual(
        instance.ask("sequence", { upTo }),
        expected.filter((position) => position <= upTo),
      );
    }
  });
}

test("after a large solve, a smaller n uses the kept work", async () => {
  const instance = await freshInstance();
  assert.equal(instance.ask("solve", { n: 5_000_000 }).reused, false);
  assert.equal(instance.ask("solve", { n: 4_000_000 }).reused, true);
});
