// The test drivers for rows, run for real under a right program, a wrong one and one that crashes.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import test from "node:test";
import { check } from "../../dist/takeaway.mjs";
import { takeaway } from "../support/command.js";
import { project } from "../support/workshop.js";

/**
 * Each language's file and command, and three programs: Removal Game by plain recursion that prints as it works,
 * a Stone Game VI that crashes on three stones, and a Can I Win that always says yes.
 */
const PROGRAMS = {
  python: [
    "main.py",
    "python3 -B main.py",
    `def removalGame(a):
    print(a, len(a))
    best = lambda i, j: 0 if i > j else max(a[i] - best(i + 1, j), a[j] - best(i, j - 1))
    return (sum(a) + best(0, len(a) - 1)) // 2`,
    "class Solution:\n    def stoneGameVI(self, a, b): return 1 // (len(b) - 3)",
    "class Solution:\n    def canIWin(self, most, total): return True",
  ],
  java: [
    "Main.java",
    "javac Main.java && java Driver",
    `public class Main {
      static long best(long[] a, int i, int j) { return i > j ? 0 : Math.max(a[i] - best(a, i + 1, j), a[j] - best(a, i, j - 1)); }
      static long removalGame(long[] a) { System.out.print(a.length); return (java.util.Arrays.stream(a).sum() + best(a, 0, a.length - 1)) / 2; }
    }`,
    "class Solution { public int stoneGameVI(int[] a, int[] b) { return 1 / (b.length - 3); } }",
    "class Solution { public boolean canIWin(int most, int total) { return true; } }",
  ],
  cpp: [
    "main.cpp",
    "g++ -std=c++17 -Wall -Werror main.cpp && ./a.out",
    `#include <cstdio>
    #include <vector>
    using Row = std::vector<long long>;
    long long best(Row& a, int i, int j) { return i > j ? 0 : std::max(a[i] - best(a, i + 1, j), a[j] - best(a, i, j - 1)); }
    long long removalGame(Row& a) { puts("1"); auto sum = best(a, 0, a.size() - 1); for (auto one : a) sum += one; return sum / 2; }`,
    "#include <vector>\nstruct Solution { int stoneGameVI(std::vector<int>&, std::vector<int>& b) { if (b.size() == 3) throw 1; return 0; } };",
    "struct Solution { bool canIWin(int, int) { return true; } };",
  ],
  javascript: [
    "main.js",
    "node main.js",
    `function removalGame(a) {
      console.log(a);
      const best = (i, j) => (i > j ? 0 : Math.max(a[i] - best(i + 1, j), a[j] - best(i, j - 1)));
      return (a.reduce((x, y) => x + y) + best(0, a.length - 1)) / 2;
    }`,
    "class Solution { stoneGameVI(a, b) { return b.length === 3 ? b[3].value : 0; } }",
    "var canIWin = function (most, total) { return true; };",
  ],
};

for (const [language, [file, command, right, crashing, wrong]] of Object.entries(PROGRAMS)) {
  test(`${language}: a right program passes, and a crash and a wrong answer fail on their rows`, async (t) => {
    async function checked(game, source) {
      const driver = await takeaway(".", `check --game ${game} --driver ${language}`);
      const cwd = project(t, { [file]: `${source}\n${driver.stdout}` });
      const { stdout } = spawnSync("sh", ["-c", `(${command}) 2>&1`], { cwd, encoding: "utf8" });
      return [await check({ game, answers: `$ ${command}\n${stdout}` }), stdout];
    }
    const [passed] = await checked("removal-game", right);
    assert.deepEqual([passed.checked, passed.wrong], [40, 0]);

    const [crashed, printed] = await checked("stone-game-vi", crashing);
    const last = await check({ game: "stone-game-vi", answers: printed.slice(printed.lastIndexOf("Input: [")) });
    assert.deepEqual([crashed.to, last.firstWrong, last.wrongRow.said], [3, 3, null]);

    const [{ checked: count, wrongRow }] = await checked("can-i-win", wrong);
    assert.deepEqual([count, wrongRow.position.row, wrongRow.said, wrongRow.truth], [40, [1, 2], true, false]);
  });
}
