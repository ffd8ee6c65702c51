// Rules and guesses in plain English, and refusals that give the real cause and the way on.

import assert from "node:assert/strict";
import test from "node:test";
import { finish, freshInstance } from "../../benches/instance.js";

const engine = await freshInstance();
const refusal = (operation, question) => finish(engine.start(operation, question)).Err ?? {};

test("a rule in words is the formula that it says", () => {
  for (const [words, formula] of [
    ["x is prime", "prime(x)"],
    ["X is a prime number", "prime(x)"],
    ["x is a perfect square", "square(x)"],
    ["x is not a cube", "not cube(x)"],
    ["x is even", "x % 2 == 0"],
    ["x is odd and x < n", "x % 2 == 1 and x < n"],
    ["n - x is an odd number", "(n - x) % 2 == 1"],
    ["x divides n and x < n", "n % x == 0 and x < n"],
    ["x divides n + 1", "(n + 1) % x == 0"],
    ["x is a divisor of n", "n % x == 0"],
    ["x is a factor of (n + 1)", "(n + 1) % x == 0"],
    ["n is divisible by x", "n % x == 0"],
    ["x is a multiple of 3 or x is 1", "x % 3 == 0 or x == 1"],
    ["x is a power of 2", "power(x, 2)"],
    ["x is a digit of n", "x in digits(n)"],
    ["x mod 7 is 0 or 3", "x % 7 in {0, 3}"],
    ["x mod 7 is 1, 2, or 4 and x < n", "x % 7 in {1, 2, 4} and x < n"],
    ["x mod 7 is not 0 or 3", "not (x % 7 in {0, 3})"],
    ["x mod 7 is neither 0 nor 3", "not (x % 7 in {0, 3})"],
    ["x is 1 or 5 < x", "x == 1 or 5 < x"],
    ["x is n/2", "x == n/2"],
  ])
    assert.equal(engine.ask("describe", { game: words, n: 7 }).game, formula, words);
});

test("a guess says where the first player wins, unless it says that they lose", () => {
  for (const [game, guess] of [
    ["divisor", "n is even"],
    ["divisor", "wins when n is even"],
    ["divisor", "loses when n is odd"],
    ["divisor", "The first player wins exactly when n is not odd."],
    ["1..3", "n is not a multiple of 4"],
    ["1..3", "loses when 4 divides n"],
    ["1,3,4", "The player to move loses exactly when n mod 7 is 0 or 2."],
    ["1,3,4", "Loses\u00a0when n mod 7 is 0 or n mod 7 is 2\r\n"],
    ["1..5000", "loses when n mod 5,001 is 0"],
  ])
    assert.equal(engine.ask("check", { game, guess }).holdsForAll, true, guess);
  assert.equal(engine.ask("check", { game: "divisor", guess: "n is odd" }).wrong, 1_000);
});

test("words that are unknown or in doubt are refused, with advice for a rule or for a guess", () => {
  for (const [key, text, advice] of [
    ["game", "x is fibonacci", /write just “fibonacci”/],
    ["game", "x is a triangular number", /write just “triangular”/],
    ["game", "x is a proper divisor of n", /write just “divisor”/],
    ["game", "x is small", /Write “x is” and then odd/],
    ["game", "x even", /Write “x is” and then odd/],
    ["game", "x does not divide n", /“x divides n”/],
    ["game", "x is a power of 2 - 1", /Brackets were expected/],
    ["game", "x is 1,500", /group digits with _/],
    ["game", "x is 1-3", /range or a subtraction/],
    ["guess", "n is fibonacci", /Write “n is” and then odd/],
    ["guess", "odd(n)", /Write “n is” and then odd/],
    ["guess", "4 | n", /n % 4 == 0/],
    ["guess", "4 does not divide n", /n % 4 == 0/],
    ["guess", "sqrt(n) > 3", /square\(n\)/],
    ["guess", "digits(n) > 3", /7 in digits\(n\)/],
    ["guess", "Bob wins when n is odd", /“bob” is not known/],
    ["guess", "loses when n % 2", /character 6: “n % 2▸”/],
    ["guess", "n is a multiple of 4 + 1", /Brackets were expected/],
    ["guess", "n is a multiple of 4 or 6", /A comparison/],
    ["guess", "n is 0 or 2 mod 7", /what “mod” applies to/],
    ["guess", "n is 0 or n = 2 mod 7", /what “mod” applies to/],
    ["guess", "n mod 500 is 1,100 or 200", /group digits with _/],
    ["guess", "n is 1, 3, 7, …", /was expected/],
    ["guess", "n mod 7 is 0 or 2. This is proved", /the end was expected/],
  ]) {
    const error = key === "game" ? refusal("describe", { game: text, n: 7 }) : refusal("check", { guess: text });
    assert.deepEqual([error.code, error.key], ["invalid-input", key], text);
    assert.match(error.message, advice);
    if (key === "guess") assert.doesNotMatch(error.message, /\bx\b/);
  }
});

test("a pile past the limit names a solver only if the question does", () => {
  for (const [question, limit, ending] of [
    [
      { misere: true, n: 1e9 },
      1e8,
      "in misère play this game is solved up to 100,000,000. Try a smaller number, or normal play, which goes up to 1,000,000,000,000.",
    ],
    [{ misere: true, n: 1e13 }, 1e8, "in misère play this game is solved up to 100,000,000. Try a smaller number."],
    [{ game: "prime", misere: true, n: 1e9 }, 2e5, "this game is solved up to 200,000. Try a smaller number."],
    [
      { game: "gcd(x, n) == 1", solver: "auto", n: 1e9 },
      3e4,
      "this game is solved up to 30,000. Try a smaller number.",
    ],
    [
      { solver: "top-down", n: 1e9 },
      1e6,
      "for this game the top-down solver goes up to 1,000,000. Use auto, which goes up to 1,000,000,000,000.",
    ],
  ]) {
    const error = refusal("decide", question);
    assert.deepEqual([error.code, error.key, error.limit], ["too-large", "n", limit]);
    assert.equal(error.message, `${question.n.toLocaleString("en-US")} is too large: ${ending}`);
  }
});

test("several numbers as n are called that, and a misspelt number is not", () => {
  for (const n of ["3,5,7", "3, 5, 7", "3 5 7", "[3, 5, 7]", "10;20", "100, 200"]) {
    const { code, key, message } = refusal("solve", { game: "nim", n });
    assert.deepEqual([code, key], ["invalid-input", "n"]);
    assert.equal(
      message,
      `“${n}” looks like several numbers, but n is one pile. For several piles, use “piles” in place of n.`,
    );
  }
  for (const n of ["1,0000", "7 cats", "9,999,999,999,999,999"])
    assert.match(refusal("solve", { game: "nim", n }).message, /Use a whole number/);
});
