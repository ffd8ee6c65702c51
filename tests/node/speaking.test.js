// Sentences and numbers in each language, without a browser.

import assert from "node:assert/strict";
import test from "node:test";
import { addLanguage, solve } from "../../dist/takeaway.mjs";
import { englishMessages, SHIPPED, translation } from "../../scripts/languages.js";
import { importSource } from "../../scripts/source.js";

const words = await importSource(...["say", "language", "numbers", "reading"].map((name) => `words/${name}.ts`));
const { say, tell, speaking, languageFor, Reading, digits, compact, positionText } = words;
const english = await englishMessages();
for (const code of SHIPPED) await import(`takeaway-games/lang/${code}`);

const forEngine = (question, language) => Object.assign(new Reading(), { language }).forEngine(question);
const inLanguage = (tag, work) => speaking(languageFor(tag), work);

test("every refusal is said in every language, with its values", () => {
  for (const [kind, text] of Object.entries(english).filter(([kind]) => kind.startsWith("refusal."))) {
    const names = [...text.matchAll(/\{([a-z]+)[:}]/g)].map(([, name]) => name);
    const values = Object.fromEntries(names.map((name) => [name, `<${name}>`]));
    for (const code of SHIPPED) {
      const said = inLanguage(code, () => tell({ kind, values, english: text }));
      assert.notEqual(said, text, `${code} ${kind}`);
      for (const value of Object.values(values)) assert.ok(said.includes(value), `${code} ${kind}`);
    }
  }
});

test("plurals are the language's own, also for a count that is already written out", () => {
  const moves = (count) => inLanguage("ru", () => say("line.moves", { count }));
  assert.deepEqual([1, 2, 5, 11, 21, "13\u00a0032"].map(moves), [
    "1 ход",
    "2 хода",
    "5 ходов",
    "11 ходов",
    "21 ход",
    "13\u00a0032 хода",
  ]);
});

test("a sentence that falls back to English has English plurals", () => {
  addLanguage("uk", { "play.undo": "Скасувати" });
  assert.deepEqual(
    inLanguage("uk", () => [say("play.undo"), say("line.moves", { count: 21 })]),
    ["Скасувати", "21 moves"],
  );
});

test("no English sentence treats You as a third person", () => {
  const people = { player: "You", winner: "You", loser: "You", second: "You", other: "You", said: "You" };
  for (const kind of Object.keys(english).filter((kind) => !/^(refusal|site)\./.test(kind))) {
    const said = say(kind, { ...people, first: /^(verdict|question)/.test(kind) ? "You" : 1, count: 2 });
    assert.doesNotMatch(said, /(?<!by )\byou(’s| (always )?(?!always)(is|has|does|[a-z]+[^s]s)\b)/i, kind);
    assert.doesNotMatch(said, /[a-z,] You/, kind);
  }
  assert.equal(say("verdict.wins", { player: "Youssef" }), "Youssef wins");
});

test("what a language prints reads back as the same numbers", async () => {
  for (const tag of ["en", "es", "es-MX", "ru", "zh"]) {
    const read = async (question) => solve(forEngine(question, languageFor(tag)));
    for (const n of [7, 1000, 12_345, 100_200, 1_500_000, 2_000_000_000]) {
      assert.equal((await read({ game: "1,2", n: inLanguage(tag, () => digits(n)) })).line[0], n, tag);
      if (n >= 1e6) {
        const rounded = Number(n.toPrecision(2));
        assert.equal((await read({ game: "1,2", n: inLanguage(tag, () => compact(rounded)) })).line[0], rounded, tag);
      }
    }
    const piles = [12_345, 678, 1500];
    assert.deepEqual((await read({ game: "nim", piles: inLanguage(tag, () => positionText(piles)) })).line[0], piles);
    for (const moves of [
      [1, 3, 8],
      [2, 4500],
      [1, 300, 12_500, 40_000],
    ]) {
      const printed = languageFor(tag).alternatives.format(inLanguage(tag, () => moves.map(digits)));
      const { winningMoves } = await read({ game: printed, n: moves.at(-1) });
      assert.deepEqual(winningMoves, (await solve({ game: moves, n: moves.at(-1) })).winningMoves, printed);
    }
  }
});

test("a dot that does not group is left for the engine to read or refuse", () => {
  for (const text of ["1..100", "1...100", "0.125", "1.250e3", "1.250 × 10^3", "7.5", "1234.567", "1.2345"])
    assert.deepEqual(forEngine({ n: text }, languageFor("es")), { n: text });
  assert.deepEqual(forEngine({ game: "2k", answers: "1.000" }, languageFor("es")), { game: "2k", answers: "1.000" });
});

test("addLanguage names what is wrong with its arguments", () => {
  assert.throws(() => addLanguage("Chinese!", {}), /“Chinese!” is not a language code/);
  assert.throws(() => addLanguage("de", "text"), /an object of sentences/);
  assert.equal(
    inLanguage("es-!!", () => say("play.undo")),
    translation("es")["play.undo"],
  );
});
