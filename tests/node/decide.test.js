// `decide` against `solve`, and how far it sieves.

import assert from "node:assert/strict";
import test from "node:test";
import { finish, freshInstance } from "../../benches/instance.js";
import { decide, solve } from "../../dist/takeaway.mjs";
import { seeded } from "../support/random.js";

const LARGEST = 40_000_000;
const whole = await freshInstance();
const losing = whole.ask("sequence", { upTo: LARGEST });

function shared({ winningMoves: _, winningMovesAreComplete: _all, milliseconds: __, reused: ___, ...rest }) {
  return rest;
}

for (let seed = 1; seed <= 8; seed++) {
  test(`it agrees with solve through cancels and any block size, seed ${seed}`, async () => {
    const { below, pick } = seeded(seed * 104_729);
    const instance = await freshInstance(seed % 2 ? undefined : 200 + below(3_000));
    for (let round = 1; round <= 12; round++) {
      const bound = Math.floor((LARGEST * round) / 12);
      const abandoned = instance.start(pick(["decide", "solve"]), { n: below(bound) });
      for (let slices = below(40); slices > 0 && !abandoned.run(below(3) / 4); ) slices--;
      abandoned.free();
      const isLosing = round % 4 === 0;
      const n = isLosing ? losing.findLast((position) => position <= bound) : below(bound);
      const question = { n, ...(round % 3 === 0 && { opening: [(1 + below(Math.sqrt(n) - 1)) ** 2] }) };
      const decision = instance.ask("decide", question);
      assert.deepEqual(shared(decision), shared(whole.ask("solve", question)), JSON.stringify(question));
      if (isLosing) assert.equal(decision.firstPlayerWins, false);
    }
  });
}

test("it answers every kind of game as solve does", async () => {
  for (const question of [
    { game: "divisor", n: 2 ** 53 - 1 },
    { game: "nim", piles: [3, 4, 5], misere: true },
    { game: "1-1000", n: 1e15 },
    { game: "x <= n/2", n: 300 },
    { game: "power(x, 3)", n: 3_000_001 },
    { game: "prime", n: 1_000 },
    { n: 3_000_000, misere: true },
    { n: 1_234_567, solver: "bottom-up", order: "largest-first" },
  ])
    assert.deepEqual(shared(await decide(question)), shared(await solve(question)));
});

test("it stops at the smallest losing position that a move leads to", async () => {
  for (const [n, smallest] of [
    [123_456_789, 801_164],
    [1_000_000_000, 13_097_775],
    [2_147_483_647, 1_941_247],
    [10_000_000_001, 23_586_077],
  ]) {
    const job = (await freshInstance()).start("decide", { n });
    let searched = 0;
    const { Ok } = finish(job, 0, () => {
      searched = job.searched() ?? searched;
    });
    assert.deepEqual([Ok.firstPlayerWins, Ok.line[1], Ok.line.at(-1)], [true, smallest, 0]);
    assert.ok(searched > smallest / 2 && searched <= smallest, `${n} searched ${searched}`);
  }
});

test("its progress says how far it has looked, and promises no end", async () => {
  const [controller, reports] = [new AbortController(), []];
  const onProgress = (progress) => reports.push(progress) === 8 && controller.abort();
  await assert.rejects(decide({ n: 4_294_967_295 }, { signal: controller.signal, onProgress }), { name: "AbortError" });
  assert.ok(reports.every(({ secondsLeft, searched }) => secondsLeft === null && typeof searched === "number"));
  assert.ok(reports.at(-1).searched > reports[0].searched);
});

test("solve points to it where only decide reaches", async () => {
  await assert.rejects(solve({ n: 2 ** 33 }), { limit: 2 ** 32, message: /decide goes up to 1,000,000,000,000/ });
  await assert.rejects(solve({ n: 1e13 }), ({ message }) => !message.includes("decide"));
  await assert.rejects(decide({ n: 1e8 + 1, misere: true }), { code: "too-large", limit: 1e8 });
});

test("a figure's list judges only the moves that the search has passed", async () => {
  const [instance, n] = [await freshInstance(), 39_999_999];
  const [early, judged] = [instance.ask("options", { n }), whole.ask("options", { n, judged: true })];
  const known = early.moves.filter(({ wins }) => wins !== null);
  assert.deepEqual([early.winning, early.moves.length], [null, judged.moves.length]);
  assert.ok(known.length < early.moves.length && known.some(({ wins }) => wins));
  assert.deepEqual(known, judged.moves.slice(-known.length));
});
