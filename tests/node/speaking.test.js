// Sentences and numbers in each language, without a browser.

import assert from "node:assert/strict";
import test from "node:test";
import { freshInstance } from "../../benches/instance.js";
import { addLanguage, solve } from "../../dist/takeaway.mjs";
import { englishMessages, SHIPPED, translation } from "../../scripts/languages.js";
import { importSource } from "../../scripts/source.js";

const words = await importSource(
  ...["say", "en/all", "language", "numbers", "reading"].map((name) => `words/${name}.ts`),
);
const { say, tell, speaking, languageFor, Reading, digits, compact, positionText } = words;
const engine = await freshInstance();
const english = await englishMessages();
for (const code of SHIPPED) await import(`takeaway-games/lang/${code}`);

const forEngine = (question, language) => Object.assign(new Reading(), { language }).forEngine(question);
/** A question as a figure in this language reads it, or its refusal. */
function read(question, tag) {
  const reading = Object.assign(new Reading(), { language: languageFor(tag) });
  const job = engine.start("describe", reading.forEngine({ game: "1,2", ...question }));
  let outcome;
  while (!outcome) outcome = job.run(8);
  job.free();
  return outcome.Err ? reading.asWritten(outcome.Err, question) : outcome.Ok;
}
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
  for (const tag of ["en", "es", "es-MX", "ru", "zh", "zh-TW", "zh-HK"]) {
    const solved = async (question) => solve(forEngine(question, languageFor(tag)));
    for (const n of [7, 1000, 12_345, 100_200, 1_500_000, 2_000_000_000]) {
      assert.equal((await solved({ game: "1,2", n: inLanguage(tag, () => digits(n)) })).line[0], n, tag);
      if (n >= 1e6) {
        const rounded = Number(n.toPrecision(2));
        assert.equal((await solved({ game: "1,2", n: inLanguage(tag, () => compact(rounded)) })).line[0], rounded, tag);
      }
    }
    const piles = [12_345, 678, 1500];
    assert.deepEqual((await solved({ game: "nim", piles: inLanguage(tag, () => positionText(piles)) })).line[0], piles);
    for (const moves of [
      [1, 3, 8],
      [2, 4500],
      [1, 300, 12_500, 40_000],
    ]) {
      const printed = languageFor(tag).alternatives.format(inLanguage(tag, () => moves.map(digits)));
      const { winningMoves } = await solved({ game: printed, n: moves.at(-1) });
      assert.deepEqual(winningMoves, (await solve({ game: moves, n: moves.at(-1) })).winningMoves, printed);
    }
  }
});

const NUMERALS = {
  en: { "10k": 1e4, "1.5 million": 15e5, "1,500 million": 15e8, "1.125M": 1_125_000, "n = 2 Billion": 2e9 },
  es: {
    "1.500 millones": 15e8,
    "1 500 millones": 15e8,
    "1.500,25 millones": 1_500_250_000,
    "1,5 millones": 15e5,
    "1.5 millones": 15e5,
    "0,125 millones": 125_000,
    "1 MILLÓN": 1e6,
    "1 millon": 1e6,
    "3 mill.": 3e6,
    "100k": 1e5,
    mil: 1000,
    "mil millones": 1e9,
    "2 millardos": 2e9,
    "2 mil 500 millones": 25e8,
    "2 millones 500 mil": 25e5,
    "un billón": 1e12,
    dieciséis: 16,
    "novecientos treinta y un mil veintitrés": 931_023,
    "9.007,199254740991 billones": 2 ** 53 - 1,
  },
  "es-MX": { "1,500 millones": 15e8, "1.5 millones": 15e5, "10 mil": 1e4 },
  ru: {
    "1,5 млн": 15e5,
    "1.5 млн": 15e5,
    "1 500 тыс.": 15e5,
    "1\u00a0500\u00a0млн": 15e8,
    "10тыс": 1e4,
    "100к": 1e5,
    "21 тысячу": 21_000,
    Миллион: 1e6,
    "2 млн 500 тыс. 7": 2_500_007,
    "3 миллиарда": 3e9,
    "две тысячи сто двадцать три": 2123,
    ноль: 0,
  },
  ...Object.fromEntries(
    ["zh", "zh-TW", "zh-HK", "zh-Hans-CN"].map((tag) => [
      tag,
      {
        "10万": 1e5,
        "10萬": 1e5,
        "１０万": 1e5,
        "10 万": 1e5,
        "10w": 1e5,
        "1千": 1000,
        "3百": 300,
        "3千万": 3e7,
        "1.5億": 15e7,
        "1,500万": 15e6,
        "2万亿": 2e12,
        "1万5千": 15_000,
        "1亿2000万": 12e7,
        "2万5000": 25_000,
        十五: 15,
        百万: 1e6,
        兩千: 2000,
        一万零五: 10_005,
        一万零五百: 10_500,
        九千八百七十六万五千四百三十二: 98_765_432,
        壹佰贰拾叁: 123,
        〇: 0,
        "输入：n = 10万": 1e5,
        "示例一：n = 7": 7,
      },
    ]),
  ),
};

test("a number is read in each of its language's words and scripts", () => {
  for (const [tag, samples] of Object.entries(NUMERALS))
    for (const [n, value] of Object.entries(samples)) assert.equal(read({ n }, tag).position, value, `${tag}: ${n}`);
  assert.equal(read({ n: "2兆" }, "zh-TW").position, 2e12);
});

test("every number up to 20,000 is read in Chinese numerals", () => {
  const inChinese = (n) =>
    [...String(n)]
      .map(
        (digit, at, { length }) => "零一二三四五六七八九"[digit] + (+digit ? " 十百千万"[length - 1 - at].trim() : ""),
      )
      .join("")
      .replace(/零+/g, "零")
      .replace(/零$/, "")
      .replace(/^一十/, "十");
  for (let n = 1; n <= 20_000; n++) assert.equal(forEngine({ n: inChinese(n) }, languageFor("zh")).n, String(n));
});

test("number words are read in piles, moves and formulas too", () => {
  for (const [tag, piles, position] of [
    ["zh", "1万、2万，三", [1e4, 2e4, 3]],
    ["zh", "1,5万", [1, 5e4]],
    ["zh", "20万 10万", [2e5, 1e5]],
    ["es", "2 mil, 1.500 millones y 3", [2000, 15e8, 3]],
    ["ru", "3 5 тыс., семь миллионов", [3, 5000, 7e6]],
    ["en", "10k 20k", [1e4, 2e4]],
  ])
    assert.deepEqual(read({ game: "nim", piles }, tag).position, position, piles);
  for (const [tag, game, plain] of [
    ["zh", "1..1万", "1..10000"],
    ["zh", "一、三或四", "1,3,4"],
    ["ru", "1..2 тыс.", "1..2000"],
    ["es", "x <= n/2 and x < 5 mil", "x <= n/2 and x < 5000"],
    ["zh", "x <= 2k", "x <= 2k"],
  ])
    assert.equal(read({ game, n: 9 }, tag).game, read({ game: plain, n: 9 }, "en").game, game);
  assert.deepEqual(read({ game: "nim", n: "2万", opening: ["1万"] }, "zh").opening, [1e4]);
});

test("a numeral with two readings is refused with both", () => {
  for (const [tag, question, message] of [
    ["es", { n: "1,500 millones" }, "“1,500 millones” could be 1,500,000 or 1,500,000,000."],
    ["ru", { n: "1,234 млн" }, "“1,234 млн” could be 1,234,000 or 1,234,000,000."],
    ["ru", { n: "1.500 тыс" }, "“1.500 тыс” could be 1,500 or 1,500,000."],
    ["zh", { n: "1万5" }, "“1万5” could be 10,005 or 15,000."],
    ["zh", { n: "1兆" }, "“1兆” could be 1,000,000 or 1,000,000,000,000."],
    ["es", { piles: "1,5 mil" }, "“1,5 mil” could be one number or two."],
    ["es", { piles: "7, 2 mil 500" }, "“2 mil 500” could be one number or two."],
    ["es", { game: "treinta y uno", n: 9 }, "“treinta y uno” could be one number or two."],
    ["ru", { piles: "3 500 тыс" }, "“3 500 тыс” could be one number or two."],
    ["zh", { piles: "1万 十" }, "“1万 十” could be one number or two."],
    ["zh", { piles: "1,500万" }, "“1,500万” could be one number or two."],
  ])
    assert.equal(read(question, tag).message?.slice(0, message.length), message);
});

test("what is no number is refused, in the words that were typed", () => {
  for (const [tag, texts] of Object.entries({
    es: ["millones", "2 mil 3 mil", "dos tres", "medio millón", "1,2345 mil", "90.000 billones", "-5 mil", "12.345 z"],
    ru: ["млн", "5 тыс тыс", "двадцать тридцать", "1 биллион", "1,5 млн 3 тыс"],
    zh: ["万万", "二三十", "一〇〇", "一百,二百", "1,二百", "1e3万", "10²万", ".5万", "1.23456万", "1,5万", "10万多"],
    en: ["10万", "2 millones", "two million"],
  }))
    for (const n of texts) {
      const { message, sentences } = read({ n }, tag);
      assert.ok(message?.startsWith(`“${n}” is `), `${n}: ${message}`);
      assert.equal(sentences[0].values.text, n);
    }
  // Its first end may be 1 or 1万.
  assert.equal(read({ game: "1-5万", n: 9 }, "zh").code, "invalid-input");
  assert.match(read({ game: "nim", piles: "5, 12.345z" }, "es").message, /“12\.345z”/);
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
