// The games of the picker.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { freshInstance } from "../../benches/instance.js";
import { positionKeys } from "../support/games.js";

const engine = await freshInstance();
const entries = engine.ask("catalogue", {});
const questionOf = ({ game, example }) => ({ game, ...positionKeys(example) });

test("each game opens at an example with a choice of first moves, and a game of three moves or more", () => {
  for (const entry of entries) {
    const question = questionOf(entry);
    assert.ok(engine.ask("options", question).count >= 2, entry.game);
    assert.ok(engine.ask("watch", question).record.turns.length >= 3, entry.game);
  }
});

test("an example goes by its entry's name, and under misère play by no problem's", () => {
  for (const entry of entries) {
    const { game, entry: found, title } = engine.ask("describe", questionOf(entry));
    assert.deepEqual([game, found?.name ?? title], [entry.game, entry.name]);
  }
  assert.equal(engine.ask("describe", { n: 7, misere: true }).entry, null);
});

test("the manual lists each problem", () => {
  const pages = ["games", "rows"].map((page) => new URL(`../../docs/${page}.md`, import.meta.url));
  const manual = pages.map((page) => readFileSync(page, "utf8")).join();
  for (const { source } of entries.filter(({ source }) => source)) assert.ok(manual.includes(`| ${source},`), source);
});
