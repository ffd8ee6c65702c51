// Every character of a typed value is used or refused, whichever key it is given for.

import assert from "node:assert/strict";
import test from "node:test";
import { finish, freshInstance } from "../../benches/instance.js";
import { range } from "../support/formulas.js";
import { seeded } from "../support/random.js";

const engine = await freshInstance();
const { below, pick } = seeded(26);
const LETTERS = [..."abcdefghijklmnopqrstuvwxyzLNRñя万"];

/** What `text` is read as, or its refusal. */
function read(key, text) {
  const question = { game: "nim", ...(key !== "piles" && { n: 9_000 }), [key]: text };
  const { Ok, Err } = finish(
    key === "guess" ? engine.start("check", { guess: text, upTo: 300 }) : engine.start("describe", question),
  );
  if (Err) return { refusal: Err };
  return { value: key === "guess" ? [Ok.wrong, Ok.firstWrong] : Ok[key === "n" || key === "piles" ? "position" : key] };
}

const SAMPLES = {
  game: [
    ...["1, 3, 4", "{2, 5}", "1..20", "2-5, 9", "up to 2,500", "1, 3, 5 ... 9", "1 or 1e3", "3\n4\n7", "2^3, 10"],
    ...["moves: 1, 2", "Take 2 or 3 stones", "f[]={2,3}", "x = 1-3", "powers of 3", "x <= n/2", "x = 1 mod 3"],
  ],
  piles: ["3, 4, 5", "[10, 20]", "3 4 5", "4\n5", "Input: piles = [3,4]", "(12 345, 678)", "2^4, 1e2"],
  n: ["17", "1,500", "n = 17", "Input: n = 17", "2^10 - 1", "2*10^3", "1e3", "17 stones"],
  opening: ["1, 4", "take 2 3", "1\n4"],
  guess: ["n % 5 != 0", "n != 0 mod 3", "n % 7 not in {0, 2}"],
};

/** Whether one more letter has a meaning there that leaves the value as it is. */
function isHarmless(key, before, letter, after) {
  const isPlural = letter === "s" && /[a-z]{3}$/i.test(before) && !/^[a-z]/.test(after);
  const isName = /^[a-z]$/i.test(letter) && /^[a-z :]*$/i.test(before) && /^[a-z ]*[:=]/i.test(after);
  const isCall = /[sc]/.test(letter) && !/\d/.test(before) && /^ ?[({]/.test(after);
  const isSuffix = key === "n" && /[nl]/i.test(letter) && /\d$/.test(before) && /^( stones)?$/.test(after);
  const isSpanishConjunction = /[ouy]/.test(letter) && /\d/.test(before) && /\d/.test(after);
  return isSpanishConjunction || isPlural || isName || isCall || isSuffix;
}

test("no letter is dropped: one more, at any place, changes what is read or is refused", () => {
  for (const [key, samples] of Object.entries(SAMPLES))
    for (const sample of samples) {
      const { value } = read(key, sample);
      assert.notEqual(value, undefined, sample);
      for (const place of range(0, sample.length))
        for (const letter of LETTERS)
          for (const added of [letter, ` ${letter} `]) {
            const [before, after] = [sample.slice(0, place), sample.slice(place)];
            // In a guess, only the result shows what was read, and `n != 0n mod 3` has the same one.
            if (isHarmless(key, before, letter, after) || (key === "guess" && /n/i.test(letter))) continue;
            assert.notDeepEqual(read(key, before + added + after).value, value, `${key}: ${before}${added}${after}`);
          }
    }
});

test("no label is dropped: an unknown word is refused before any value, and before any of its numbers", () => {
  const word = () => `${pick(LETTERS)}${pick(LETTERS)}q${pick(["", "s", "_moves", " piles"])}`;
  for (let round = 0; round < 3_000; round++) {
    const key = pick(Object.keys(SAMPLES));
    const sample = pick(SAMPLES[key]);
    const place = pick([0, ...[...sample.matchAll(/\d+/g)].map(({ index }) => index)]);
    const text = sample.slice(0, place) + word() + pick([": ", " = ", "=", " ", "\n"]) + sample.slice(place);
    assert.equal(read(key, text).refusal?.key, key, text);
  }
});

const someNumbers = () => range(0, 1 + below(6)).map(() => 1 + below(pick([9, 99, 999])));
const asRead = { game: (numbers) => [...new Set(numbers)].sort((a, b) => a - b).join(), piles: (numbers) => numbers };

test("a judge's sizes above the values are never more moves or piles", () => {
  for (let round = 0; round < 3_000; round++) {
    const [numbers, gap, end] = [someNumbers(), pick([" ", "  ", "\t", ", ", ";"]), pick(["\n", "\r\n", " \n", " ↵ "])];
    const [count, n, row] = [numbers.length, 1 + below(999), numbers.join(gap)];
    const lines = pick([
      [count, row],
      [count, numbers.join()],
      [count, ...numbers],
      [1, count, row],
      [n + gap + count, row],
      [count + gap + n, ...numbers],
    ]);
    const text = pick(["", "Input\n", "Input:\n"]) + lines.join(end) + pick(["", end]);
    for (const key of ["game", "piles"])
      assert.match(
        read(key, text).refusal?.message ?? "",
        /may count the numbers|may give sizes|several numbers/,
        text,
      );
  }
});

test("a column, a spreadsheet's row and a wrapped list are read whole", () => {
  for (let round = 0; round < 1_000; round++) {
    const numbers = someNumbers();
    const wrapped = numbers.reduce((text, number) => text + pick([", ", ",\n", ",\r\n  "]) + number);
    const column = numbers[0] === numbers.length - 1 ? [] : [numbers.join("\n"), `${numbers.join("\r\n")}\r\n`];
    for (const text of [...column, numbers.join("\t"), wrapped, `[\n\t${numbers.join(",\n\t")},\n]`])
      for (const key of ["game", "piles"]) assert.deepEqual(read(key, text), { value: asRead[key](numbers) }, text);
  }
});

test("a refusal of a list or a number quotes only what was typed", () => {
  const pieces = ["1", "3", "20", "500", ",", ", ", " - ", "..", "...", " to ", "up to", ": ", "Max", "L=", "Q", "²"];
  const more = [" ", "\n", "{", "}", "、", "，", "或", " stones", "\\,", "１", "."];
  let quotes = 0;
  for (let round = 0; round < 10_000; round++) {
    const text = range(0, below(5))
      .map(() => pick(pick([pieces, pieces, more])))
      .join("");
    for (const key of ["game", "piles", "n", "opening"]) {
      const { kind, values } = read(key, text).refusal?.sentences[0] ?? {};
      // A formula is quoted with a mark at the place of the fault.
      if (!values?.text || kind === "refusal.unreadableFormula") continue;
      assert.ok(text.includes(values.text), `${key} ${JSON.stringify(text)} is quoted as ${values.text}`);
      quotes++;
    }
  }
  assert.ok(quotes > 10_000);
  assert.match(read("piles", "up to: 3").refusal.message, /^With “up to:” before it/);
});

test("the largest move is known where the rule has one", () => {
  for (const [game, largest] of [
    ["1..2, 500", 500],
    ["up to 2,500", 2_500],
    ["prime(x) and x < 100", 97],
    ["x < 1", null],
    ["x < 60 and 9/(x - 50) < 1", null],
    ["x <= n/2", null],
    ["square", null],
    ["nim", null],
  ])
    assert.equal(engine.ask("preview", { game, n: 7 }).largest, largest, game);
});
