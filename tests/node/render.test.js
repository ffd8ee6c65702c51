// `render` and `picture` in Node. How their pictures look beside a browser's is in tests/slow/pictures.test.js.

import assert from "node:assert/strict";
import { join } from "node:path";
import test from "node:test";
import { fromMarkdown } from "mdast-util-from-markdown";
import { addLanguage } from "takeaway-games";
import { picture, render } from "takeaway-games/render";
import { root } from "../../scripts/shell.js";
import { textOf } from "../support/manual.js";
import { CONTROLS, decodeGif, decodePng, FIGURES, largestError, linesIn } from "../support/pictures.js";

const PLAY = { n: 7, show: "stage caption" };
const GIF_CEILING = 400_000;
/** No font has it, since Unicode has not given it a meaning. */
const UNASSIGNED = "\u{50000}";

const altOf = async (figure, options) => (await picture(figure, options)).alt;
const drawnText = async (figure, options) => linesIn(await render(figure, options)).join("\n");
const markdownOf = (figure) => render(figure, { format: "markdown" });
const pngOf = async (figure, options) => decodePng(await render(figure, { ...options, format: "png" }));
const paperOf = ({ width, data }) => [...data.subarray(4 * (2 * width + width / 2)).subarray(0, 3)];

test("the tests have a figure for every panel that is more than controls", async () => {
  const panels = textOf("docs/panels.md").match(/(?<=^### `)[\w-]+/gm);
  assert.deepEqual([...Object.keys(FIGURES), ...CONTROLS].sort(), panels.sort());
  for (const show of CONTROLS) await assert.rejects(render({ show }), { code: "unsupported", key: "show" });
});

test("a picture has the size that it reports, and scale multiplies only its pixels", async () => {
  const { data, width, height } = await picture(PLAY, { width: "400px" });
  assert.equal(width, 400);
  assert.match(data, new RegExp(`^<svg [^>]*viewBox="0 0 400 ${height}" width="400" height="${height}"`));
  const sharp = await picture(PLAY, { format: "png", width: 400, scale: 2 });
  const png = decodePng(sharp.data);
  assert.deepEqual([sharp.width, sharp.height, png.width, png.height], [400, height, 800, 2 * height]);
});

test("attributes may be text, numbers, lists or switches, under either spelling", async () => {
  const typed = { game: [1, 3, 4], n: 9n, misere: true, upTo: 20, show: "map", theme: null };
  const spelled = { game: "1,3,4", n: "9", misere: "", "up-to": "20", show: "map" };
  assert.equal(await render(typed), await render(spelled));
  assert.notEqual(await render({ ...typed, misere: false }), await render(spelled));
});

test("an SVG stands alone, with real text and its alternative text as its title", async () => {
  for (const [show, { attributes }] of Object.entries(FIGURES)) {
    const { data, alt } = await picture({ ...attributes, show, autoplay: true });
    assert.doesNotMatch(data, /foreignObject|<script|<image|href=|@import|url\((?!#)|class=/, show);
    assert.ok(linesIn(data).length > 0 && alt.length > 10, show);
    assert.ok(data.includes(`<title>${alt}</title>`), show);
  }
});

test("a bad argument is refused with its key", async () => {
  const refusals = [
    [null, {}, "invalid-input", "attributes"],
    [{ colour: "red" }, {}, "invalid-input", "colour"],
    [{ n: {} }, {}, "invalid-input", "n"],
    [{ n: "seven" }, {}, "invalid-input", "n"],
    [{ show: "stones" }, {}, "invalid-input", "show"],
    [{ n: 2000, show: "game-tree" }, {}, "too-large", "n"],
    [{ show: "guess" }, {}, "unsupported", "show"],
    [PLAY, { height: 300 }, "invalid-input", "height"],
    [PLAY, { format: "jpeg" }, "invalid-input", "format"],
    [PLAY, { width: 279 }, "invalid-input", "width"],
    [PLAY, { width: 680.5 }, "invalid-input", "width"],
    [PLAY, { width: 2001 }, "too-large", "width"],
    [PLAY, { scale: 0 }, "invalid-input", "scale"],
    [PLAY, { scale: 5 }, "too-large", "scale"],
    [PLAY, { format: "png", fonts: [join(root, "LICENSE")] }, "invalid-input", "fonts"],
  ];
  for (const [figure, options, code, key] of refusals)
    await assert.rejects(render(figure, options), { name: "Error", code, key });
});

test("too many frames or pixels are refused before a frame is drawn", async () => {
  const tall = { n: 60, show: "stage graph game-tree map" };
  const limits = [
    [{ n: 30, show: "call-tree" }, { format: "gif" }, "format", 500],
    [{ n: 30, show: "call-tree", autoplay: true }, { format: "svg" }, "format", 500],
    [{ game: "1", n: 500, show: "line" }, { format: "gif" }, "format", 500],
    [tall, { format: "png", width: 2000, scale: 4 }, "scale", 16_000_000],
    [tall, { format: "gif", width: 2000, scale: 4 }, "scale", 16_000_000],
    [{ game: "1", n: 100, show: "stage" }, { format: "gif", width: 2000, scale: 4 }, "scale", 500_000_000],
  ];
  for (const [figure, options, key, limit] of limits) {
    const reports = [];
    const onProgress = (progress) => reports.push(progress);
    await assert.rejects(render(figure, { ...options, onProgress }), { code: "too-large", key, limit });
    assert.deepEqual(reports, []);
  }
  assert.equal((await picture({ game: "1", n: 499, show: "caption", autoplay: true })).frames, 500);
});

test("a signal stops a picture before it starts, in a long solve, and between frames", async () => {
  await assert.rejects(render(PLAY, { signal: AbortSignal.abort() }), { name: "AbortError" });
  for (const [figure, format] of [
    [{ n: 10 ** 7, solver: "bottom-up", show: "verdict" }, "svg"],
    [PLAY, "gif"],
  ]) {
    const [controller, reason, fractions] = [new AbortController(), new Error("enough"), []];
    const onProgress = ({ fraction }) => {
      fractions.push(fraction);
      controller.abort(reason);
    };
    await assert.rejects(render(figure, { format, signal: controller.signal, onProgress }), reason);
    assert.ok(fractions.length === 1 && fractions[0] < 1, String(fractions));
  }
});

test("the same figure gives the same bytes, even while others are drawn in other languages", async () => {
  const figures = ["en", "ru", "es"].flatMap((lang) =>
    ["svg", "png", "gif", "markdown"].map((format) => [{ n: 2, show: "caption compare", lang }, { format }]),
  );
  const inTurn = [];
  for (const args of figures) inTurn.push(await render(...args));
  assert.deepEqual(await Promise.all(figures.map((args) => render(...args))), inTurn);
});

test("a player's name stays text in every format", async () => {
  const name = '</text><b a="&">*x*|[y](z)';
  const figure = { n: 1, show: "verdict caption", players: `${name},Bob` };
  const { data, alt } = await picture(figure);
  assert.ok(alt.startsWith(`${name} wins`) && linesIn(data).some((line) => line.includes(name)));
  assert.doesNotMatch(data, /<b /);
  const [verdict] = fromMarkdown(await markdownOf(figure)).children;
  assert.deepEqual(
    verdict.children.map(({ type, value }) => [type, value.startsWith(name)]),
    [["text", true]],
  );
  const rows = (await markdownOf(figure)).match(/^\|.*/gm);
  assert.deepEqual(new Set(rows.map((row) => row.match(/(?<!\\)\|/g).length)), new Set([4]));
  assert.doesNotMatch(await render({ ...figure, players: "A\u0000\u001b\ud800,B" }), /[^\n\P{Cc}]|\p{Cs}/u);
});

test("step, theme and language hold", async () => {
  assert.match(await drawnText({ ...PLAY, step: 2 }), /Bob takes 1 = 1², leaving 2/);
  assert.match(await altOf({ ...PLAY, step: 2, autoplay: true }), /^An animation in 2 steps. 2 → 1 → 0\./);
  const [light, dark] = [await pngOf(PLAY), await pngOf({ ...PLAY, theme: "dark" })];
  assert.ok(Math.min(...paperOf(light)) > 240 && Math.max(...paperOf(dark)) < 50);
  for (const [lang, name] of Object.entries({
    es: "Ana empieza",
    "ru-RU": "Алиса",
    zh: "爱丽丝",
  })) {
    for (const textOfFigure of [drawnText, altOf, markdownOf])
      assert.match(await textOfFigure({ ...PLAY, lang }), new RegExp(name));
  }
});

test("a picture says which game it is, unless it is one of the two main ones", async () => {
  const rules = [
    [{ n: 7, misere: true }, "Whoever cannot move wins."],
    [{ game: "1,3,4" }, "removing 1, 3 or 4 stones"],
    [{ game: "x <= n/2" }, "where x <= n/2"],
    [{ piles: "3,4" }, "A move takes from one pile."],
  ];
  for (const textOfFigure of [drawnText, altOf]) {
    for (const [game, rule] of rules) {
      const text = await textOfFigure({ ...game, show: "stage" }, { width: 1200 });
      assert.ok(text.includes(rule), text);
    }
    for (const game of ["square", "divisor"])
      assert.doesNotMatch(await textOfFigure({ game, show: "stage" }), /Whoever/);
  }
  assert.match(await markdownOf({ misere: true, show: "line" }), /Whoever cannot move wins/);
});

test("with hide-answer, a winning and a losing pile differ in nothing but their number", async () => {
  const wordsOf = async (n, show) => {
    const figure = { n, show, hideAnswer: true, autoplay: true, step: 2, guess: "n % 2 == 1" };
    const { data, alt, frames } = await picture(figure);
    const colours = [...new Set(data.match(/#[\da-f]{6}/g))].sort();
    const words = [...linesIn(data), alt, await markdownOf(figure)]
      .join("\n")
      .replace(new RegExp(`\\b${n}\\b`, "g"), "n");
    return { words, colours, frames };
  };
  for (const show of [...Object.keys(FIGURES), "verdict stage caption line moves", null]) {
    const [winning, losing] = [await wordsOf(21, show), await wordsOf(22, show)];
    assert.deepEqual(winning, losing, show);
    assert.equal(winning.frames, 1, show);
    assert.doesNotMatch(winning.words, /(Alice|Bob) wins|→|losing|winning/, show);
  }
});

test("a figure that is too large to draw whole says what is left out", async () => {
  const notes = [
    [{ game: "1", n: 100, show: "line" }, "Only moves 1 to 60 of 100 are shown."],
    [{ game: "1", n: 100, show: "graph" }, /Only moves 1 to \d+ of 100 are shown/],
    [{ n: 1000, show: "moves" }, "24 of 31 shown"],
    [{ n: 1000, solver: "bottom-up", show: "table" }, /Only positions 0 to 109 are shown/],
  ];
  for (const [figure, note] of notes) assert.match(await drawnText(figure), new RegExp(note));
});

test("the play from 7 is a small GIF that loops, and pauses on its last frame", async () => {
  const fractions = [];
  const gif = await picture(PLAY, { format: "gif", onProgress: ({ fraction }) => fractions.push(fraction) });
  const { width, frames, loops } = decodeGif(gif.data);
  assert.ok(gif.data.length < GIF_CEILING, `${gif.data.length} bytes`);
  assert.deepEqual([width, loops, frames.length, fractions.at(-1)], [680, 0, gif.frames, 1]);
  const times = frames.map(({ milliseconds }) => milliseconds);
  assert.ok(times.at(-1) >= 3000 && times.at(-1) >= 2 * Math.max(...times.slice(0, -1)), String(times));
  assert.ok(Math.min(...times) >= 20, "browsers slow a shorter frame down");
});

test("a GIF starts and ends as the PNGs of those steps, in colours that do not band", async () => {
  for (const theme of ["light", "dark"]) {
    const figure = { n: 7, show: "stage", theme };
    const { frames } = decodeGif(await render(figure, { format: "gif" }));
    for (const [frame, step] of [
      [frames[0], 0],
      [frames.at(-1), 4],
    ]) {
      const png = await pngOf({ ...figure, step });
      assert.deepEqual(paperOf(frame), paperOf(png));
      assert.ok(largestError(frame, png) <= 8, `${theme}, step ${step}: ${largestError(frame, png)}`);
    }
  }
});

test("a PNG never moves, an SVG only with autoplay, and speed shortens a GIF", async () => {
  const framesOf = async (figure, format) => (await picture(figure, { format })).frames;
  const line = { n: 7, show: "line" };
  const moving = { ...line, autoplay: true };
  assert.deepEqual(
    [await framesOf(moving, "png"), await framesOf(line, "svg"), await framesOf(moving, "svg")],
    [1, 1, 5],
  );
  const stepTime = async (speed) =>
    decodeGif(await render({ ...line, speed }, { format: "gif" })).frames[1].milliseconds;
  assert.equal(await stepTime(1), 2 * (await stepTime(2)));
});

test("a letter that no font has is refused in a PNG or GIF, and kept in an SVG", async () => {
  const figure = { ...PLAY, players: `A${UNASSIGNED},Bob` };
  const refusal = { code: "unsupported", key: "fonts", message: new RegExp(`can draw “${UNASSIGNED}”`) };
  for (const format of ["png", "gif"]) await assert.rejects(render(figure, { format }), refusal);
  assert.match(await drawnText(figure), new RegExp(`A${UNASSIGNED}`));
});

test("a caller's font draws the letters that the package's fonts lack, and no others", async () => {
  const fonts = [join(root, "node_modules/dejavu-fonts-ttf/ttf/DejaVuSerif-Bold.ttf")];
  const errorWith = async (players) => {
    const figure = { show: "stage", players };
    return largestError(await pngOf(figure, { fonts }), await pngOf(figure));
  };
  assert.equal(await errorWith("Анна,Bob"), 0);
  assert.ok((await errorWith("ანა,Bob")) > 100);
});

test("alternative text keeps a list whole, or says how much of it is left out", async () => {
  const moves = await altOf({ n: 38, show: "moves" });
  assert.match(moves, /^Alice’s first moves from 38 \(6 choices\)\. Take 1, leaving 37\. Bob wins/);
  assert.match(moves, /Take 36, leaving 2\. Alice wins in 3 moves\.$/);
  assert.match(await altOf({ n: 100, show: "moves" }), /Take 64, leaving 36\.[^.]+\. The list has 2 more\.$/);
  assert.match(await altOf({ show: "myths" }), /is 0 or 2\.” It first fails at 25: Alice wins there\.$/);
});

test("alternative text names code before its warning, and tells an animated game once", async () => {
  assert.match(await altOf({ solver: "recursive", show: "code" }), /^Recursive solver in Python\. This would time out/);
  assert.equal(
    await altOf({ n: 7, show: "stage caption graph line", autoplay: true }),
    "An animation in 4 steps. 7 → 3 → 2 → 1 → 0. At the end: Bob takes 1 = 1², leaving 0. Alice cannot move, so Bob wins. " +
      "Bob always leaves Alice a losing position.",
  );
});

test("the first moves start right under their heading, with or without a filter in the live panel", async () => {
  const gapAt = async (n) => {
    const svg = await render({ n, show: "moves" });
    const baselineOf = (words) => Number(new RegExp(`y="(\\d+)"[^>]*>${words}`).exec(svg)[1]);
    return baselineOf("Take 1,") - baselineOf("Alice’s first");
  };
  // Baselines are rounded to whole pixels.
  assert.ok(Math.abs((await gapAt(38)) - (await gapAt(14))) <= 1);
});

test("a wrapped line of code goes on deeper than the lines around it begin", async () => {
  const figure = { solver: "bottom-up", show: "code", codeLanguage: "java", game: "x <= n/2" };
  const svg = await render(figure, { width: 280 });
  const texts = linesIn(svg);
  const lines = Array.from(svg.matchAll(/<text x="([\d.]+)"[^>]*font-size="([\d.]+)"/g), ([, x, size], index) => ({
    x: Number(x),
    start: Number(x) + 0.6 * size * texts[index].search(/\S/),
    text: texts[index],
  })).slice(texts.indexOf("class Solution {"));
  const rests = lines.flatMap((line, index) => (line.x > lines[0].x ? [index] : []));
  assert.ok(
    rests.some((index) => lines[index - 1].text.startsWith("      ")),
    "no deep line is wrapped",
  );
  for (const index of rests) {
    const begun = lines.slice(0, index).findLast(({ x }) => x === lines[0].x);
    assert.ok(lines[index].start > begun.start + 25, lines[index].text);
  }
});

test("a shallow game tree leaves no blank room", async () => {
  const heightAt = async (n) => (await picture({ n, show: "game-tree" })).height;
  assert.ok((await heightAt(100)) < 0.7 * (await heightAt(99)));
});

test("a short label in a crowded table stays on one line", async () => {
  const lines = linesIn(await render({ game: "nim", piles: "10^15,10^14,12345", show: "nim-values" }, { width: 280 }));
  assert.ok(
    ["Pile 1", "Pile 2", "Pile 1 after"].every((label) => lines.includes(label)),
    String(lines),
  );
});

/** Something that each panel's figure must say as Markdown. */
const AS_MARKDOWN = {
  stage: "| 1 | Alice takes 4 = 2², leaving 3 | 3 is a winning position for Bob. |",
  graph: "| 8 | Bob takes 1 = 1², leaving 0 | Alice cannot move, so Bob wins. |",
  "game-tree": "Every game from 7: Bob wins with best play.",
  positions: "\n- (1, 1): losing. Moves lead to (1).\n",
  line: "| Step | Move | Then |\n| --- | --- | --- |\n| 0 | Alice starts with 34 stones |",
  moves: "from 7.\n\n- Take 1, leaving 6. Bob wins in 4 moves, replying 4.\n- Take 4, leaving 3.",
  "call-tree": "Call tree of 15 calls.",
  table: "| 12 | losing |\n| 13 | winning |\n",
  code: "```python\nfrom math import isqrt\n",
  caption: "| 1 | Alice takes 16 = 4², leaving 2 | 2 is a losing position for Bob. |",
  rule: "Take turns removing 1, 3 or 4 stones.",
  verdict: "Alice wins with best play.",
  question: "Who wins from 14?",
  "nim-values": "| Pile 3 | 5 | 101 |\n| XOR | 2 | 010 |",
  compare: "| Recursive | 244,462 | 244,461 | 0 | 41 |",
  chart: "Recursive 195,812,119; Top-down 194",
  myths: "\n- “Alice loses exactly when n mod 5 is 0 or 2.” It first fails at 25",
  pattern: "The player to move loses exactly when n mod 7 is 0 or 2.",
  map: "| 34 | losing |",
  guess: "The guess first fails at n = 25.",
  statistics: "\n- n = 802 reaches 14.",
};

test("every panel has a form in Markdown", async () => {
  for (const [show, { attributes }] of Object.entries(FIGURES)) {
    const markdown = await markdownOf({ ...attributes, show });
    assert.ok(markdown.includes(AS_MARKDOWN[show]), `${show}:\n${markdown}`);
  }
});

test("a run of nim-values or of several piles is told in Markdown and in alternative text", async () => {
  const run = await markdownOf({ game: "1,3,4", piles: "5,6,9", solver: "nim-values", show: "table" });
  for (const row of ["| 6 | winning | 2 |", "| XOR |  | 1 | 01 |"]) assert.ok(run.includes(row), run);
  const piles = { game: "nim", piles: "2,1", show: "table" };
  assert.match(await markdownOf({ ...piles, solver: "top-down" }), /\| \(1, 1\) \| losing \|/);
  assert.match(await altOf({ ...piles, solver: "closed-form" }), /\(2, 1\) has the XOR 3, not 0, so it is winning/);
});

test("an animation of a game has the nim-values of each step", async () => {
  const drawn = await drawnText({ game: "1,3,4", n: 10, show: "line nim-values", autoplay: true });
  for (const words of ["of 10 is 1", "of 7 is 0", "of 6 is 2"]) assert.ok(drawn.includes(words), words);
});

test("Markdown has one table for a game, says where a table is cut, and has no empty table", async () => {
  assert.equal(await markdownOf({ show: "stage caption line graph" }), await markdownOf({ show: "line" }));
  assert.match(await markdownOf({ show: "map", upTo: 1000 }), /\| 199 \| winning \|\n\nThe first 200 positions\.\n$/);
  assert.equal(
    await markdownOf({ solver: "bottom-up", step: 0, show: "table" }),
    "Table. No losing position is known yet.\n",
  );
});

test("a line and a table are whole at their limits, and cut one past them", async () => {
  for (const n of [60, 61]) {
    const text = await drawnText({ game: "1", n, show: "line" });
    assert.deepEqual([text.match(/−1/g).length, text.includes("Only moves")], [60, n > 60]);
  }
  for (const positions of [200, 201]) {
    const table = await markdownOf({ show: "table", n: positions - 1 });
    assert.deepEqual([table.match(/^\| \d/gm).length, table.includes("The first 200")], [200, positions > 200]);
  }
});

test("a still table starts at 0, and is whole up to 100", async () => {
  assert.doesNotMatch(await drawnText({ n: 100, show: "table" }), /Only positions/);
  assert.match(await drawnText({ n: 100_000, show: "table" }), /Only positions 0 to/);
});

test("a language that nobody has added is refused, and one that a program has added is spoken", async () => {
  await assert.rejects(render({ lang: "fr" }), { key: "lang", message: /en, es, ru or zh, not “fr”/ });
  addLanguage("fr", { "verdict.wins": "{player} gagne" });
  assert.match(await drawnText({ lang: "fr-CA", show: "verdict" }), /Bob gagne/);
});

test("alternative text sets the judge's answer apart from the verdict", async () => {
  assert.match(await altOf({ view: "play", hints: true }), /Bob wins\. winnerSquareGame\(7\): false\./);
});
