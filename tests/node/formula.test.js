// A formula as the game, against a brute force.

import assert from "node:assert/strict";
import test from "node:test";
import { freshInstance } from "../../benches/instance.js";
import { moves, sequence, solve } from "../../dist/takeaway.mjs";
import { movesOf, pileSolver, randomRule, range, spell, tablesOf } from "../support/formulas.js";
import { seeded } from "../support/random.js";

const engine = await freshInstance();
const listed = (question) => [...engine.ask("sequence", question)];
const refusalOf = (operation, question) => engine.start(operation, question).run(Number.POSITIVE_INFINITY).Err;

/** Random rules, each with its moves up to `last` or its first fault. */
function rules(seed, count, last) {
  const random = seeded(seed);
  return range(1, count).map((round) => {
    const tree = randomRule(random, round % 3 ? ["x", "n"] : ["x"], 2 + random.below(3));
    // Without the brackets, `x = 5` and `x = 1-3` are lists with a label.
    return { game: `(${spell(tree, random)})`, ...movesOf(tree, last) };
  });
}

const LAST = 40;
const RULES = rules(13, 900, LAST);
const SOUND = RULES.filter(({ moves }) => moves);

test("the random rules include faulty, empty, sparse and dense ones", () => {
  const counts = SOUND.map(({ moves }) => moves.flat().length);
  const kinds = [(count) => count === 0, (count) => count > 0 && count < 200, (count) => count > 600];
  const sizes = [RULES.length - SOUND.length, ...kinds.map((kind) => counts.filter(kind).length)];
  assert.ok(Math.min(...sizes) > 25, `${sizes}`);
});

test("winners, lengths and nim-values, in normal and misère play", () => {
  for (const { game, moves } of SOUND) {
    for (const misere of [false, true]) {
      const { losing, lengths, nim } = tablesOf(moves, misere);
      assert.deepEqual(listed({ game, misere, upTo: LAST }), losing, game);
      assert.deepEqual(listed({ game, misere, upTo: LAST, of: "length" }), lengths, game);
      if (!misere) assert.deepEqual(listed({ game, upTo: LAST, of: "nim" }), nim, game);
    }
  }
});

test("piles of several hundred, asked in any order", () => {
  const { below } = seeded(3);
  for (const { game, moves } of rules(14, 30, 300).filter(({ moves }) => moves)) {
    const { wins, lengths, nim } = tablesOf(moves);
    for (const n of [below(300), 257, below(300), 64, 300]) {
      const { firstPlayerWins, length } = engine.ask("solve", { game, n });
      const takes = engine.ask("moves", { game, n }).map(({ take }) => take);
      assert.deepEqual([firstPlayerWins, length, takes], [wins[n], lengths[n], moves[n]], `${game} at ${n}`);
    }
    assert.deepEqual(listed({ game, upTo: 300, of: "nim" }), nim, game);
  }
});

test("every solver gives the winner, the winning moves and a legal line of the right length", () => {
  const { below, pick } = seeded(4);
  const used = new Set();
  for (const { game, moves } of SOUND.slice(0, 400)) {
    const [misere, order] = [below(2) === 0, pick(["smallest-first", "largest-first"])];
    const { wins, lengths } = tablesOf(moves, misere);
    for (const solver of ["auto", ...engine.ask("describe", { game, misere, n: 1 }).solvers]) {
      const n = below(solver === "recursive" ? 16 : LAST + 1);
      const question = { game, misere, order, solver, n };
      const { firstPlayerWins, winningMoves, line } = engine.ask("solve", question);
      const isLegal = line.slice(1).every((to, index) => moves[line[index]].includes(line[index] - to));
      assert.deepEqual(
        [firstPlayerWins, engine.ask("cost", question).firstPlayerWins, winningMoves, line.length - 1, isLegal],
        [wins[n], wins[n], moves[n].filter((take) => !wins[n - take]), lengths[n], true],
        JSON.stringify(question),
      );
      used.add(solver);
    }
  }
  assert.deepEqual([...used].sort(), ["auto", "bottom-up", "nim-values", "recursive", "sieve", "top-down"]);
});

test("several piles, against playing them out", () => {
  const { below } = seeded(5);
  for (const { game, moves } of SOUND.slice(0, 200)) {
    const piles = range(0, 1 + below(2)).map(() => below(11));
    const { firstPlayerWins, winningMoves } = engine.ask("solve", { game, piles });
    assert.deepEqual({ firstPlayerWins, winningMoves }, pileSolver(moves)(piles), `${game} at ${piles}`);
  }
});

test("a fault is refused with the first n and x at which it happens", () => {
  for (const { game, fault } of RULES.filter(({ fault }) => fault)) {
    const { key, message = "" } = refusalOf("solve", { game, n: LAST }) ?? {};
    assert.match(message, new RegExp(`${fault.pattern}.*n = ${fault.n} and x = ${fault.x}\\.`), `${game}: ${message}`);
    assert.equal(key, "game");
    assert.equal(refusalOf("solve", { game, n: fault.n - 1 }), undefined, `${game} below its fault`);
  }
});

test("the formulas for the two main games agree with the built-in ones", () => {
  for (const [name, game, upTo] of [
    ["square", "square(x)", 50_000],
    ["square", "isqrt(x)^2 == x and x <= n", 1_500],
    ["divisor", "n % x == 0 and x < n", 1_500],
  ]) {
    for (const question of [{}, { misere: true }, { of: "nim" }, { of: "length" }, { of: "length", misere: true }]) {
      // The divisor game has no pile of 0.
      const fromOne = (text) =>
        listed({ ...question, game: text, upTo }).filter((value, n) => (question.of ? n : value) > 0);
      assert.deepEqual(fromOne(game), fromOne(name), game);
    }
    assert.deepEqual(engine.ask("solve", { game, n: upTo }).line, engine.ask("solve", { game: name, n: upTo }).line);
  }
});

test("the losing positions of the well-known formulas", async () => {
  for (const [game, loses] of [
    ["x <= n/2", (n) => (n & (n + 1)) === 0],
    ["n % x == 0 and 1 < x < n", (n) => n % 2 === 1 || [0, 2, 8, 32, 128, 512].includes(n)],
    ["x in digits(n)", (n) => n % 10 === 0],
  ])
    assert.deepEqual(await sequence({ game, upTo: 1_500 }), range(0, 1_500).filter(loses), game);
});

test("a formula that ends like a labelled list is a formula, and a labelled list stays a list", () => {
  for (const [text, game] of [
    ["x == n or x == 1", "x == n or x == 1"],
    ["n mod x = 1", "n % x == 1"],
    ["x*x = 4", "x*x == 4"],
    ["x ≥ n or x = 2", "x >= n or x == 2"],
    ["n == 5", "n == 5"],
    ["x = 5", "5"],
    ["x = 1-3", "1,2,3"],
    ["**Moves:** k = 1, 2", "1,2"],
  ])
    assert.equal(engine.ask("describe", { game: text, n: 1 }).game, game);
});

test("a congruence holds where its modulus divides the difference, however it is written", () => {
  const { below, pick } = seeded(7);
  const n = 30;
  for (let round = 0; round < 600; round++) {
    const [fixed, size] = [below(20) - 6, 1 + below(9)];
    const [left, leftAt] = pick([
      ["x", (x) => x],
      ["2x + 1", (x) => 2 * x + 1],
      ["n - x", (x) => n - x],
    ]);
    const [right, value] = pick([
      [`${fixed}`, fixed],
      [`2^3 + ${size}`, 8 + size],
      ["n + 1", n + 1],
    ]);
    const [modulus, modulusAt] = pick([
      [`${size}`, () => size],
      ["x + 1", (x) => x + 1],
    ]);
    const sign = pick(["=", "==", "≡", "\\equiv", "!=", "≠", "≢"]);
    const bracketed = [`(mod ${modulus})`, `\\pmod{${modulus}}`];
    const mayBeRemainder = right.includes("n") && !/≡|≢|equiv/.test(sign);
    const ending = pick(mayBeRemainder ? bracketed : [...bracketed, `mod ${modulus}`, `MODULO ${modulus}`]);
    const game = `${left} ${sign} ${right} ${ending}${pick(["", " and x > 0"])}`;
    assert.deepEqual(
      engine.ask("moves", { game, n }).map(({ take }) => take),
      range(1, n).filter((x) => ((leftAt(x) - value) % modulusAt(x) === 0) !== /!=|≠|≢/.test(sign)),
      game,
    );
  }
});

test("a congruence is spelled with remainders, and a remainder or a plain quotient stays what it is", () => {
  for (const [text, game] of [
    ["x = 1 mod 3", "x % 3 == 1"],
    ["x ≡ 1, -1 (mod 5)", "x % 5 in {1, 4}"],
    ["n = 0 mod x", "n % x == 0"],
    ["0 = n mod x", "0 == n % x"],
    ["x mod 2 = n mod 3", "x % 2 == n % 3"],
    ["x mod 3 = 4 mod 3", "x % 3 % 3 == 1"],
    ["x = (n mod 3)", "x == n % 3"],
    ["x <= n mod 3", "x <= n % 3"],
    ["x <= 100/3", "x <= 100/3"],
    ["x <= n*1/2", "x <= n*1/2"],
    ["x <= 2 n and\nx > 1", "x <= 2*n and x > 1"],
  ])
    assert.equal(engine.ask("describe", { game: text, n: 1 }).game, game);
});

test("a rule that allows no move is a game like any other", async () => {
  for (const game of ["x > n", "x < 1", "1 > 2"]) {
    const { firstPlayerWins, line, length } = await solve({ game, n: 9 });
    assert.deepEqual([firstPlayerWins, line, length, await moves({ game, n: 9 })], [false, [9], 0, []]);
    assert.equal((await solve({ game, n: 9, misere: true })).firstPlayerWins, true);
    assert.deepEqual((await solve({ game, piles: [3, 4] })).nimValues, [0, 0]);
  }
});

test("text that cannot be read is refused with the place and what was expected", async () => {
  for (const [marked, expected] of [
    ["x <= ▸", /A number, x, n, a function or “\(” was expected/],
    ["x <= n/▸*2", /A number.* was expected/],
    ["(x < n▸", /“\)” was expected/],
    ["x < n▸)", /the end was expected/],
    ["n % x▸", /A comparison .* was expected/],
    ["x < 3 and n▸", /A comparison .* was expected/],
    ["▸(x < 3) + 1 < n", /A number was expected/],
    ["x < ▸m", /“m” is not known/],
    ["x <= ▸sqrt(n)", /isqrt\(n\) for the square root/],
    ["x <= ▸floor(n/2)", /rounds down by itself/],
    ["1 ≤ x ≤ ▸⌊n/2⌋", /rounds down by itself/],
    ["(x ▸& 1) == 0", /no bit operations/],
    ["x % 7 is ▸small", /“x is” and then odd/],
    ["power(x▸)", /“,” was expected/],
    ["prime(x▸, n)", /“\)” was expected/],
    ["x in ▸n", /A set .* was expected/],
    ["x in {1, n▸", /“}” was expected/],
    ["x ▸| n", /n % x == 0/],
    ["x ≤ n ≤ ▸≤", /A number.* was expected/],
    ["x ▸does not divide n", /n % x == 0/],
    ["x in ▸divisors(n)", /n % x == 0/],
    ["x <= n▸>>1", /n\/2 for n >> 1/],
    ["n/2▸", /such as x <= n\/2/],
    ["x*x▸", /square\(x\)/],
    ["n % x in ▸(0, 3)", /n % x in \{0, 3\}, and the interval 0 <= n % x <= 3/],
    ["x < ▸k", /Both x and k/],
    ["▸x/n <= 1/2", /fraction would be rounded/],
    ["x <= ▸1/2*n", /fraction would be rounded/],
    ["x <= n^(▸1/2)", /isqrt\(n\) for a root/],
    ["x <= ▸n^1/2", /isqrt\(n\) for a root/],
    ["x <= ▸1/x*n", /fraction would be rounded/],
    ["▸3/2*x <= n", /fraction would be rounded/],
    ["x <= ▸n/(3/2)", /fraction would be rounded/],
    ["▸n/x >= 3/2", /fraction would be rounded/],
    ["x <= ▸50% n", /30n\/100/],
    ["x in {▸1-3, 5}", /range or a subtraction/],
    ["x = ▸1-3 or x = 7", /range or a subtraction/],
    ["x = n ▸mod 3", /what “mod” applies to/],
    ["1 ▸mod 3 = x", /what “mod” applies to/],
    ["0 < x = 1 ▸mod 3", /what “mod” applies to/],
    ["x = 1 or x = 2 ▸mod 5", /what “mod” applies to/],
    ["x ≡ 1▸", /“mod” was expected/],
    ["n = 21 ▸k = 3", /the end was expected/],
    ["1 <= x <= 3 ▸n <= 100", /the end was expected/],
    ["x <= 2\n▸n", /the end was expected/],
  ]) {
    const { code, key, message } = await solve({ game: marked.replace("▸", ""), n: 5 }).catch((error) => error);
    assert.deepEqual([code, key], ["invalid-input", "game"], marked);
    assert.ok(message.includes(marked.replace(" ▸", marked.endsWith("▸") ? "▸" : " ▸")), message);
    assert.match(message, expected);
  }
});

test("division by zero and overflow name the n and x, and a guard prevents them", async () => {
  for (const [game, message] of [
    ["n / (x - 3) > 1", /divides by zero.*n = 3 and x = 3/],
    ["x % (n - 7) == 0", /divides by zero.*n = 7 and x = 1/],
    ["2^x > n", /overflows.*n = 53 and x = 53/],
    ["9007199254740990 + x > n", /overflows.*n = 2 and x = 2/],
    ["-9007199254740990 - x < n", /overflows.*n = 2 and x = 2/],
  ])
    await assert.rejects(solve({ game, n: 60 }), { key: "game", message });
  for (const [game, takes] of [
    ["x != 3 and n / (x - 3) > 1", range(4, 33)],
    ["x > 52 or 2^x > n", range(6, 60)],
    ["3 < x < n / (x - 3)", range(4, 9)],
  ])
    assert.deepEqual(
      (await moves({ game, n: 60 })).map(({ take }) => take),
      takes,
    );
});

test("nesting of every kind is refused past its limit, however deep", async () => {
  for (const depth of [21, 60, 100_000]) {
    for (const game of [
      `${"(".repeat(depth)}x${")".repeat(depth)} < n`,
      `${"abs(".repeat(depth)}x${")".repeat(depth)} < n`,
      `${"not ".repeat(depth)}x < n`,
      `${"-".repeat(depth)}x < n`,
      `x${"^1".repeat(depth)} < n`,
    ])
      await assert.rejects(solve({ game, n: 5 }), { code: "too-large", message: /20 levels|500 characters/ });
  }
});

test("an octal code is read as one, and not as a number or a formula", async () => {
  const games = await Promise.all(["0.07", 0.77, ".137", "·07", " 0.6 "].map((game) => solve({ game, n: 5 })));
  assert.deepEqual(
    games.map(({ game }) => game),
    ["flip-game", "kayles", "dawson", "flip-game", "0.6"],
  );
});

test("any text is read or refused, and what is read has a standard spelling that reads back", () => {
  const random = seeded(6);
  const { below, pick } = random;
  const pieces = [
    ..."xxnnk0129()(){}[],,+-*/%^<>=!&|≤≠²×…._ $;\\\n\u200b\ud800é😀",
    ..."and or not in mod digits( gcd( power( prime( isqrt( .. 1e9 1,000 9007199254740991 9007199254740992".split(" "),
  ];
  const mutated = () => {
    const characters = [...spell(randomRule(random, ["x", "n"], 3), random)];
    characters.splice(below(characters.length), below(3), ...(below(3) ? [pick(pieces)] : []));
    return characters.join("");
  };
  const outcomes = { read: 0, refused: 0 };
  for (let round = 0; round < 20_000; round++) {
    const game =
      round % 2
        ? mutated()
        : range(0, below(8))
            .map(() => pick(pieces))
            .join(pick(["", " "]));
    const job = engine.start("describe", { game, n: 1 });
    const { Ok, Err } = job.run(Number.POSITIVE_INFINITY);
    job.free();
    if (Ok) assert.equal(engine.ask("describe", { game: Ok.game, n: 1 }).game, Ok.game, game);
    else assert.equal(Err.key, "game", game);
    outcomes[Ok ? "read" : "refused"]++;
  }
  assert.ok(outcomes.read > 1_000 && outcomes.refused > 1_000);
});

test("a job on a dense rule pauses, and its progress never goes back", async () => {
  for (const [operation, question] of [
    ["solve", { game: "x <= n/2", n: 20_000 }],
    ["solve", { game: "x % 7 != 0", n: 8_000 }],
    ["sequence", { game: "x <= n - 2", upTo: 2_000, of: "nim" }],
    ["sequence", { game: "x > 1", upTo: 100_000, of: "length" }],
    ["solve", { game: "gcd(x, n) == 1", n: 2_000 }],
    ["check", { game: "x < n", guess: "n > 1", upTo: 20_000 }],
  ]) {
    const job = (await freshInstance()).start(operation, question);
    const fractions = [];
    while (!job.run(0)) fractions.push(job.fraction());
    assert.ok(fractions.length > 10 && fractions.some((fraction) => fraction > 0 && fraction < 1), question.game);
    const roundingError = 1e-9;
    const setback = fractions.findIndex((fraction, index) => fraction < fractions[index - 1] - roundingError);
    assert.equal(setback, -1, question.game);
  }
});

test("a job on a dense rule can be cancelled, and what it left behind is sound", async () => {
  for (const [game, losing] of [
    ["x <= n/2 + 0/(2n - 2x + 1)", [0, 1, 3, 7, 15, 31, 63, 127, 255, 511]],
    ["gcd(x, n) == 1", range(0, 300).map((half) => 2 * half)],
  ]) {
    const controller = new AbortController();
    const onProgress = ({ fraction }) => fraction > 0 && controller.abort();
    await assert.rejects(solve({ game, n: 30_000 }, { signal: controller.signal, onProgress }), { name: "AbortError" });
    assert.deepEqual(await sequence({ game, upTo: 600 }), losing);
  }
});
