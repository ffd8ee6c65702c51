// The pattern of winners, as the sentences that a reader gets.

import assert from "node:assert/strict";
import test from "node:test";
import { freshInstance } from "../../benches/instance.js";
import { importSource } from "../../scripts/source.js";

const { tell } = await importSource("words/say.ts", "words/en/all.ts");
const engine = await freshInstance();
const [PROVED, SEEN] = [null, 1000];

for (const [question, seen, words] of [
  [{ game: "1,2,6" }, PROVED, "The player to move loses exactly when n mod 7 is 0 or 3."],
  [{ game: "1..3", misere: true }, PROVED, "The player to move loses exactly when n mod 4 is 1."],
  [{ game: "1..5000" }, PROVED, "The player to move loses exactly when n mod 5,001 is 0."],
  [{ game: "divisor" }, PROVED, "The player to move loses exactly when n is odd."],
  [{ game: "nim" }, PROVED, "The player to move loses only at n = 0."],
  [{ game: "100" }, PROVED, "From n = 0 on, the winners repeat every 200 positions, of which 100 are losing."],
  [
    { game: "2,4,7" },
    PROVED,
    "Exceptions aside, the player to move loses exactly when n mod 3 is 0. They also lose at n = 1. They win after all at n = 3.",
  ],
  [{ game: "x in digits(n)" }, SEEN, "The player to move loses exactly when n mod 10 is 0."],
  [{ game: "powers-of-2" }, SEEN, "The player to move loses exactly when n mod 3 is 0."],
  [
    { game: "x <= n/2" },
    SEEN,
    "The player to move loses only at n = 0, 1, 3, 7, …. From 0 on, each is one less than a power of 2.",
  ],
  [
    { game: "2x < n" },
    SEEN,
    "The player to move loses only at n = 0, 1, 2, 4, 8, …. From 1 on, these are the powers of 2.",
  ],
  [
    { game: "n % x == 0 and 1 < x < n" },
    SEEN,
    "Exceptions aside, the player to move loses exactly when n is odd. They also lose at n = 0, 2, 8, 32, 128, …. From 2 on, each is 4 times the one before.",
  ],
  [{ game: "x > n" }, SEEN, "The player to move always loses."],
  [{ game: "x == n and n >= 20" }, SEEN, "From n = 20 on, the player to move always wins."],
  [{ game: "square" }, SEEN, ""],
  [{ game: "prime" }, SEEN, ""],
]) {
  test(JSON.stringify(question), () => {
    const finding = engine.ask("finding", { ...question, upTo: 30 });
    assert.deepEqual([tell(...finding.sentences), finding.seen], [words, seen]);
  });
}

test("a pattern is also a guess, about the side that its sentence speaks of", () => {
  for (const [game, guess] of [
    ["1,2,6", "loses when n % 7 in {0, 3}"],
    ["divisor", "loses when n % 2 == 1"],
    ["nim", "loses when n == 0"],
    ["100", "loses when 0 <= n % 200 <= 99"],
    ["2,4,7", "loses when n % 3 == 0 and not (n == 3) or n == 1"],
    ["x <= n/2", "loses when power(n + 1, 2)"],
    ["n % 5 == 0 and x == 1", "n % 5 == 0 and not (n == 0)"],
    ["square", null],
  ])
    assert.equal(engine.ask("finding", { game, upTo: 30 }).guess, guess);
});

test("a formula's pattern is sought as far as the map goes", () => {
  const { seen, guess } = engine.ask("finding", { game: "x <= 2 or x == 3 and n > 50000", upTo: 100_000 });
  assert.deepEqual([seen, guess], [100_000, null]);
});
