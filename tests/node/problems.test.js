// The manual's table of well-known problems: each text to type gives what the table says of it.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { solve } from "../../dist/takeaway.mjs";
import { published } from "../support/published.js";
import { seeded } from "../support/random.js";

const twos = (n) => Math.log2(n & -n);
const isPowerOfTwo = (n) => (n & (n - 1)) === 0;

/** Every way of parting so many stones in two. */
const pairs = (count) => Array.from({ length: count + 1 }, (_, left) => [left, count - left]);

/** `partsOf` gives the two parts that each move leaves of a pile. */
function splitValues(partsOf) {
  const values = [0];
  for (let n = 1; n <= 64; n++) {
    const reached = partsOf(n).map(([left, right]) => values[left] ^ values[right]);
    values.push([...Array(64).keys()].find((value) => !reached.includes(value)));
  }
  return (n) => values[n];
}

/** For each text, a pile's nim-value; or for a game that is set on one pile, a number that is 0 where it loses. */
const VALUES = {
  square: (n) => published.squareNim.terms[n],
  divisor: twos,
  "1..3": (n) => n % 4,
  "1,3,4": (n) => Number(n % 7 !== 0 && n % 7 !== 2),
  "1,2,6": (n) => Number(n % 7 !== 0 && n % 7 !== 3),
  "n % x == 0 and 1 < x < n": (n) => Number(n % 2 === 0 && !(isPowerOfTwo(n) && twos(n) % 2 === 1)),
  nim: (n) => n,
  "3..5": (n) => Math.floor((n % 8) / 3),
  "x <= n/2": (n) => published.atMostHalfNim.terms[n],
  "x in digits(n)": (n) => n % 10,
  kayles: splitValues((n) => [1, 2].flatMap((take) => pairs(n - take))),
  dawson: splitValues((n) => (n < 3 ? [[0, 0]] : [[n - 2, 0], ...pairs(n - 3)])),
  "flip-game": splitValues((n) => pairs(n - 2)),
  grundy: splitValues((n) => pairs(n).filter(([left, right]) => left && right && left !== right)),
  "fibonacci-nim": (n) => Number(![1, 2, 3, 5, 8, 13, 21, 34, 55].includes(n)),
};

/** Whether the first player wins, where the piles are tied together. */
const TIED = {
  wythoff: ([a, b]) => Math.min(a, b) !== Math.floor((Math.abs(a - b) * (1 + Math.sqrt(5))) / 2),
  staircase: (stairs) => stairs.reduce((sum, stair, index) => sum ^ (index % 2 ? stair : 0), 0) !== 0,
  "one-from-each": (piles) => piles.some((pile) => pile % 2 === 1),
};

const section = readFileSync(new URL("../../docs/games.md", import.meta.url), "utf8").split("## Well-known")[1];
const rows = [...section.matchAll(/^\| (.+?) +\| `(.+?)`.*?\| (One|Two|Several|Either|The board) /gm)];

test("the table has a row for each text", () =>
  assert.deepEqual([...new Set(rows.map((row) => row[2]))].sort(), Object.keys({ ...VALUES, ...TIED }).sort()));

for (const [, problem, game, kind] of rows) {
  test(problem, async () => {
    const { below } = seeded(13);
    for (let n = 1; n <= 64; n++) {
      const piles = [n, 1 + below(64), 1 + below(64)].slice(0, { One: 1, Either: 1, Two: 2 }[kind]);
      const wins = TIED[game]?.(piles) ?? piles.reduce((all, pile) => all ^ VALUES[game](pile), 0) !== 0;
      const typed = kind === "The board" ? piles.map((pile) => "+".repeat(pile)).join("-") : piles;
      const { firstPlayerWins } = await solve(piles.length > 1 ? { game, piles: typed } : { game, n });
      assert.equal(firstPlayerWins, wins, String(piles));
    }
  });
}
