// The command, for games on a row.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { solve } from "../../dist/takeaway.mjs";
import { shell, takeaway } from "../support/command.js";
import { project } from "../support/workshop.js";

test("solve gives the winner, the scores, the judge's answer and the moves", async () => {
  const [won, tied, solo, unscored] = await Promise.all(
    ["stone-game --row 3,9,1,2", "stone-game-iii 1,2,3,6", "stone-game-v 6,2,3,4,5,5", "can-i-win 1..10 -n 11"].map(
      async (words) => (await takeaway(".", `solve --game ${words}`)).stdout,
    ),
  );
  assert.match(won, /^Alice wins with best play\.\nScores: Alice 11, Bob 4\.\nThe judge's answer: true\n/);
  assert.match(won, /Alice +Take 2 from the right +2 : 0 +3 9 1\n/);
  assert.match(tied, /^A tie with best play\.\nScores: Alice 6, Bob 6\.\nThe judge's answer: Tie\n/);
  assert.match(solo, /^The best score is 18\.\nThe judge's answer: 18\n/);
  assert.match(unscored, /^Bob wins with best play\.\nThe judge's answer: false\n.*11 has been reached/s);
});

test("a row may start with a minus, stand alone, or come from a file or a pipe", async (t) => {
  const cwd = project(t, { "row.txt": "5\r\n-1 2 -3 4 -5\r\n" });
  const expected = await solve({ game: "stone-game-viii", row: [-1, 2, -3, 4, -5] });
  const ways = ["--row -1,2,-3,4,-5", "-1,2,-3,4,-5", "-1 2 -3 4 -5", "--row @row.txt", "- < row.txt", "< row.txt"];
  for (const { stdout } of await Promise.all(
    ways.map((way) => shell(cwd, `takeaway solve --game stone-game-viii --json ${way}`)),
  ))
    assert.deepEqual({ ...JSON.parse(stdout), milliseconds: 0 }, { ...expected, milliseconds: 0 });
  for (const [words, message] of [
    ["solve --game deque", /^Give the stones' values/],
    ["solve --game deque --row 5 3 4", /^There is --row, and also “3”, “4”/],
    ["solve --game deque --row @none.txt", /^Cannot read none\.txt/],
  ]) {
    const { status, stderr } = await takeaway(cwd, words);
    assert.equal(status, 2);
    assert.match(stderr, message);
  }
});

test("100,000 values get a screenful, and JSON says that its line is cut", async () => {
  const row = Array.from({ length: 100_000 }, (_, index) => (index * 7919) % 1000).join(" ");
  const [text, json] = await Promise.all(
    ["", " --json"].map((flag) => takeaway(".", `solve --game deque${flag}`, row)),
  );
  assert.ok(text.stdout.length < 3_000);
  const { answer, line, lineIsComplete } = JSON.parse(json.stdout);
  assert.ok(text.stdout.includes(`The judge's answer: ${answer}\n`));
  assert.deepEqual([line.length, line[9].length, lineIsComplete], [10, 99_991, false]);
});

test("check reports the shortest row that fails, and tests a whole program on input files", async (t) => {
  const wrong = await takeaway(".", "check --game deque", "[10, 80, 90, 30] 0\n[10, 100, 10] 80\n[1] 1\n");
  assert.equal(wrong.status, 1);
  assert.match(wrong.stdout, /has 3 stones.*2 of 3.*Input +\[10, 100, 10\]\n +Your program +80 ✗\n +Correct +-80\n/s);
  const mine = `function best(i, j, left, right) {
      if (i > j) return 0
      left = $i - best(i + 1, j); right = $j - best(i, j - 1)
      return left > right ? left : right
    }
    NR == 2 { printf "%f\\n", best(1, NF) }`;
  const { status, stdout } = await shell(
    project(t, { "mine.awk": mine }),
    `takeaway check --game deque --inputs tests
    for input in tests/*.in; do awk -f mine.awk < $input; done | takeaway check --game deque`,
  );
  assert.deepEqual(
    [status, stdout],
    [0, "No mistakes on 40 inputs.\nThe longest has 12 stones. This checks the answers, and not the speed.\n"],
  );
});

test("render and a fence draw the same row", async (t) => {
  const post = "```takeaway\ngame: stone-game-viii\nrow: [-1, 2, -3]\nshow: line\n```\n";
  const cwd = project(t, { "post.md": post });
  const [drawn] = await Promise.all([
    takeaway(cwd, "render --game stone-game-viii -1,2,-3 --show line"),
    takeaway(cwd, "markdown post.md -o out.md --format svg"),
  ]);
  const [, name] = /\((.*\.svg)\)/.exec(readFileSync(join(cwd, "out.md"), "utf8"));
  assert.match(drawn.stdout, /−1/);
  assert.equal(readFileSync(join(cwd, name), "utf8"), drawn.stdout);
});
