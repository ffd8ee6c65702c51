// Whatever the page prints, it reads back as the same thing.

import assert from "node:assert/strict";
import test from "node:test";
import { render } from "takeaway-games/render";
import { freshInstance } from "../../benches/instance.js";
import { check, sequence } from "../../dist/takeaway.mjs";
import { SHIPPED, translation } from "../../scripts/languages.js";
import { importSource } from "../../scripts/source.js";
import { movesOf, randomRule, spell } from "../support/formulas.js";
import { namedGames } from "../support/games.js";
import { seeded } from "../support/random.js";

const { tell, digits, positionText, shortList } = await importSource(
  "words/say.ts",
  "words/en/all.ts",
  "words/numbers.ts",
);
const engine = await freshInstance();
const { below } = seeded(1510);
const ROUNDS = 2_000;

const random = () => below(2 ** 30) / 2 ** 30;
/** Of any number of digits, and often with the zeros that look like another item. */
const sized = (largest) => {
  const number = Math.floor(largest ** random());
  return Math.max(1, random() < 0.3 ? number - (number % 1000) : number);
};
const some = (most, make) => Array.from({ length: 1 + below(most) }, make);
/** Alone, and with what a selection catches around it. */
const copies = (text) => [text, ` ${text}\n`];

test("n, in the verdict and everywhere else", () => {
  for (let round = 0; round < ROUNDS; round++) {
    const n = sized(Number.MAX_SAFE_INTEGER);
    for (const text of [...copies(positionText(n)), `n = ${digits(n)}`])
      assert.equal(engine.ask("describe", { game: "divisor", n: text }).position, n, text);
  }
});

test("piles, in the verdict, the form and the address", () => {
  for (let round = 0; round < ROUNDS; round++) {
    const piles = some(10, () => sized(random() < 0.5 ? 1e4 : 1e15));
    const printed = positionText(piles);
    const flattened = piles.length > 1 ? [printed.replaceAll("\u202f", " ")] : [];
    for (const text of [...copies(printed), ...flattened, piles.join(", "), piles.join(",")])
      assert.deepEqual(engine.ask("describe", { game: "divisor", piles: text }).position, piles, text);
  }
});

test("a list's title and rule are that list, unless they say that they leave moves out", () => {
  const stepped = () => {
    const [first, step] = [sized(1e5), sized(1e3)];
    return some(200, (_, index) => first + index * step);
  };
  let cut = 0;
  for (let round = 0; round < ROUNDS; round++) {
    const moves = [some(10, () => sized(1e6)), stepped(), [...stepped(), sized(1e6)]][round % 3];
    const { game, title, rule } = engine.ask("describe", { game: moves, n: 1 });
    const read = (text) => engine.ask("describe", { game: text, n: 1 }).game;
    for (const text of [game, game.replaceAll(",", ", ")]) assert.equal(read(text), game);
    for (const phrase of [title, rule[0]]) {
      if (!phrase.kind.endsWith("longList")) assert.equal(read(tell(phrase)), game, tell(phrase));
      else assert.throws(() => read(tell(phrase)), /is not a number|several numbers/, `${++cut}: ${tell(phrase)}`);
    }
  }
  assert.ok(cut > 0 && cut < ROUNDS);
});

test("a named game's title, and the moves that its rule lists", () => {
  const named = namedGames(engine);
  for (const game of [...named, "powers-of-3", "powers-of-10", "powers-of-100", "powers-of-1000"]) {
    const { title, rule } = engine.ask("describe", { game, n: 1 });
    for (const text of [tell(title), ...(tell(rule[0]).match(/\(.*\)/) ?? [])])
      assert.equal(engine.ask("describe", { game: text, n: 1 }).game, game, text);
  }
});

test("a formula's name and title are that formula, however it was spelled", () => {
  const choices = seeded(13);
  const describe = (game) => engine.ask("describe", { game, n: 0 });
  for (let round = 0; round < ROUNDS; round++) {
    const tree = randomRule(choices, ["x", "n"], 2 + choices.below(3));
    const { game, title } = describe(`(${spell(tree)})`);
    for (const text of [game, ...copies(tell(title)), `(${spell(tree, choices)})`])
      assert.equal(describe(text).game, game, text);
    const takes = movesOf(tree, 12).moves?.[12];
    if (takes)
      assert.deepEqual(
        engine.ask("moves", { game, n: 12 }).map(({ take }) => take),
        takes,
        `${spell(tree)} as ${game}`,
      );
  }
});

test("a long range's name and title are that range", () => {
  for (let round = 0; round < ROUNDS; round++) {
    const { game, title } = engine.ask("describe", { game: `1..${1000 + sized(9e15)}`, n: 1 });
    for (const text of [game, tell(title)]) assert.equal(engine.ask("describe", { game: text, n: 1 }).game, game, text);
  }
});

test("the winning first moves, as a game", () => {
  for (let round = 0; round < ROUNDS; round++) {
    const moves = [...new Set([sized(1e6), ...some(5, () => sized(1e6))])].sort((one, other) => one - other);
    if (moves.length < 2) continue;
    const text = `take ${shortList(moves, 6, digits)}`;
    assert.equal(engine.ask("describe", { game: text, n: 1 }).game, moves.join(), text);
  }
});

test("the prime game's b-file checks as right, numbered from 1 as it is or from 0 as it was", async () => {
  for (const upTo of [9, 10, 25, 1000]) {
    const losing = await sequence({ game: "prime", upTo });
    for (const offset of [0, 1]) {
      const answers = losing.map((n, index) => `${index + offset} ${n}\n`).join("");
      const { checked, wrong } = await check({ game: "prime", answers });
      assert.deepEqual([checked, wrong], [losing.at(-1) + 1, 0], answers);
    }
  }
});

test("the Markdown table of a pattern checks as right, and that of a game is no table of answers", async () => {
  for (const of of ["outcome", "nim", "length"]) {
    const answers = await render({ show: "map", colourBy: of }, { format: "markdown" });
    for (const kind of ["outcome", of]) {
      const { checked, wrong } = await check({ answers, of: kind });
      assert.deepEqual([checked, wrong], [200, 0]);
    }
  }
  const game = await render({ n: 7, show: "stage" }, { format: "markdown" });
  await assert.rejects(check({ answers: game }), { code: "invalid-input" });
});

test("the Markdown table checks as right in every language", async () => {
  const [nim, length] = await Promise.all(["nim", "length"].map((of) => sequence({ upTo: 20, of })));
  for (const words of SHIPPED.map(translation)) {
    for (const [of, values] of Object.entries({ nim, length })) {
      const rows = values.map((value, n) => [n, words[nim[n] ? "legend.winning" : "legend.losing"], value]);
      const lines = [["n", words["site.markdown.outcome"], words[`map.colour.${of}`]], ["---", "---", "---"], ...rows];
      const cut = words["site.markdown.cut"].replace(/\{.*\}/, "21");
      const answers = `${lines.map((cells) => `| ${cells.join(" | ")} |\n`).join("")}\n${cut}\n`;
      for (const kind of ["outcome", of]) {
        const { checked, wrong } = await check({ answers, of: kind });
        assert.deepEqual([checked, wrong], [21, 0], answers);
      }
    }
  }
});
