// The public `check`, against tables that are worked out here.

import assert from "node:assert/strict";
import test from "node:test";
import { inspect } from "node:util";
import { check, sequence } from "../../dist/takeaway.mjs";
import { ASKED, NIM_RECORDS, NIM_SEQUENCES, RECORDS, SEQUENCES } from "../support/printouts.js";

const upTo = (last, from = 1) => Array.from({ length: last - from + 1 }, (_, index) => from + index);

/** The square game's nim-values, from a loop that takes k * k stones while `allows` it. */
function nimValues(last, allows = (take, pile) => take <= pile) {
  const values = [];
  for (let pile = 0; pile <= last; pile++) {
    const seen = new Set();
    for (let k = 1; allows(k * k, pile); k++) seen.add(values[pile - k * k]);
    let value = 0;
    while (seen.has(value)) value++;
    values.push(value);
  }
  return values;
}

const nim = nimValues(100_000);
const wins = nim.map(Boolean);
const counts = ({ checked, wrong, firstWrong }) => [checked, wrong, firstWrong];

const withoutLine = (text, line) =>
  text
    .split("\n")
    .with(line - 1, "")
    .join("\n");

/** Checks a printout as a reader would, who is asked exactly the question that `ASKED` has for it. */
async function checkAnswering(name, question) {
  const reply = ASKED[name];
  if (!reply) return check(question);
  const refusal = await check(question).then(
    () => assert.fail("Nothing was asked."),
    (error) => error,
  );
  if (reply.line) {
    assert.deepEqual([refusal.key, refusal.line], ["answers", reply.line], refusal.message);
    return check({ ...question, answers: withoutLine(question.answers, reply.line) });
  }
  assert.ok(refusal.choices.includes(reply[refusal.key]), refusal.message);
  return check({ ...question, ...reply });
}

for (const [printouts, of, isNumbered] of [
  [SEQUENCES, "outcome", false],
  [RECORDS, "outcome", true],
  [NIM_SEQUENCES, "nim", false],
  [NIM_RECORDS, "nim", true],
]) {
  for (const [name, print] of Object.entries(printouts)) {
    test(`${of}: ${name}`, async () => {
      const [truth, spoil] = of === "nim" ? [nim, (value) => value + 1] : [wins, (value) => !value];
      for (const from of [0, 1]) {
        for (const planted of [null, from, 17, from + 29]) {
          const answers = print(upTo(from + 29, from).map((n) => [n, n === planted ? spoil(truth[n]) : truth[n]]));
          const result = await checkAnswering(name, { answers, of, from: isNumbered ? 500 : from }).catch(
            (error) => error,
          );
          assert.deepEqual(counts(result), [30, planted === null ? 0 : 1, planted], `${result.message}\n${answers}`);
        }
      }
    });
  }
}

test("a text reads the same whatever its line ends, blank lines, indents and byte-order mark", async () => {
  const rows = upTo(30).map((n) => [n, n === 17 || wins[n]]);
  for (const [name, print] of Object.entries({ ...SEQUENCES, ...RECORDS })) {
    const { line, ...reply } = ASKED[name] ?? {};
    const text = (line ? withoutLine(print(rows), line) : print(rows)).replaceAll("\r", "");
    for (const answers of [`\ufeff${text}`, ...["\r\n", "\r", " \n\n  "].map((end) => text.replaceAll("\n", end))])
      assert.deepEqual(counts(await check({ answers, from: 1, ...reply }).catch((error) => error)), [30, 1, 17], name);
  }
});

test("scattered tests, with large n written in any way", async () => {
  for (const answers of [
    "1000 true\n7 true\n100000 true\n2 false",
    "1000 1\n7 1\n100000 1\n2 0",
    "n = 1,000: true\nn = 7: true\nn = 100,000: true\nn = 2: false",
    '"1,000",true\n7,true\n"100,000",true\n2,false',
    "1 000;W\n7;W\n100\u202f000;W\n2;L",
    "f(10**3) = True\nf(7) = True\nn = 1*10**5: True\nf(2) = False",
    "1e3 TRUE\n7 TRUE\n1e+05 TRUE\n2 FALSE",
    "f(10^3) = true, f(7) = true, f(100_000) = true, f(2) = false",
  ]) {
    const result = await check({ answers });
    assert.deepEqual([...counts(result), result.from, result.to], [4, 1, 7, 2, 100_000], answers);
  }
  assert.deepEqual(counts(await check({ game: "divisor", answers: "{9007199254740991: true, 3: true}" })), [2, 2, 3]);
});

test("a judge's result panel, copied whole, gives the program's answer and not the expected one", async () => {
  const failed = "Input\nn =\n8\nUse Testcase\nOutput\nfalse\nExpected\ntrue";
  const code = "Code\nPython3\nclass Solution:\n    def winnerSquareGame(self, n):\n        dp[0] = False";
  for (const answers of [
    "Input: n = 8\nOutput: false\nExpected: true",
    "Input\nn =\n8\nOutput\nfalse\nExpected\ntrue",
    "Your input\n8\nOutput\nfalse\nExpected\ntrue",
    `Wrong Answer\n4 / 72 testcases passed\nsubmitted at Jan 01, 2027 10:15\n\nEditorial\n${failed}\n${code}`,
    `Testcase\nTest Result\nWrong Answer\nRuntime: 0 ms\nCase 1\nCase 2\n${failed}\nContribute a testcase`,
    failed.replace("Output", "Stdout\n8\n4 7\nOutput"),
    failed.replace("Output", `Stdout\n${inspect(wins.slice(0, 90))}\nOutput`),
    "解答错误\n12 / 72 个通过的测试用例\n输入\nn =\n8\n添加到测试用例\n输出\nfalse\n预期结果\ntrue",
  ])
    assert.deepEqual(counts(await check({ answers })), [1, 1, 8], answers);
});

test("unfilled cells keep their places, and beside one kind of answer they are asked about", async () => {
  const sparse = Object.assign([], { 1: true, 4: true, 5: true });
  for (const answers of [
    "[None, True, None, None, True, True]",
    "-1 1 -1 -1 1 1",
    "[1]   NA TRUE   NA   NA TRUE TRUE",
    "- W - - W W",
    "? W ? ? W W",
    "null,TRUE,,,TRUE,TRUE",
    "(6) [empty, true, empty × 2, true, true]",
    "n,wins,ms\n0,,1\n1,1,1\n2,,1\n3,NA,0\n4,1,0\n5,1,0",
    "| n | 0 | 1 | 2 | 3 | 4 | 5 |\n| dp | | T | | | T | T |",
    inspect(sparse),
    sparse,
    Int8Array.of(-1, 1, -1, -1, 1, 1),
    ["", "W", null, undefined, "W", "W"],
  ]) {
    const { key, choices } = await check({ answers, from: 0 }).catch((error) => error);
    assert.equal(key, "loss", String(answers));
    const result = await check({ answers, from: 0, loss: choices[1] });
    assert.deepEqual([...counts(result), result.skipped], [3, 1, 5, 3], String(answers));
  }
  assert.equal((await check({ answers: "[null, true, false, null, true]", from: 0 })).skipped, 2);
});

test("arrays of any length and kind", async () => {
  assert.deepEqual(counts(await check({ answers: wins, from: 0 })), [100_001, 0, null]);
  assert.deepEqual(counts(await check({ answers: nim, from: 0, of: "nim" })), [100_001, 0, null]);
  assert.deepEqual(counts(await check({ answers: [1n, 0n, 0n] })), [3, 1, 3]);
  assert.deepEqual(
    counts(
      await check({
        answers: new Map([
          [7, true],
          [4, true],
        ]),
      }),
    ),
    [2, 1, 7],
  );
  assert.deepEqual(counts(await check({ answers: [false] })), [1, 1, 1]);
  await assert.rejects(check({ answers: ["maybe", true, false] }), /line 1, “maybe”/);
  await assert.rejects(check({ answers: [true, false, 0.5] }), /line 3, “0.5”/);
  await assert.rejects(check({ answers: [0, 1, 0, 1, 2], from: 0 }), /line 5, “2”/);
});

test("one very long line reads whole", async () => {
  for (const print of [
    SEQUENCES["Java array"],
    SEQUENCES["C++ with spaces"],
    SEQUENCES.winners,
    RECORDS["pairs on one line"],
    RECORDS["keys on one line"],
    RECORDS["subscripts on one line"],
    RECORDS["Java's HashMap"],
  ])
    assert.deepEqual(counts(await check({ answers: print(upTo(20_000).map((n) => [n, wins[n]])) })), [20_000, 0, null]);
});

test("what does not fit is refused by its line", async () => {
  for (const [answers, message, of] of [
    ["true maybe", /no answers.*stands alone/],
    ["true false Flase true\ntrue false", /line 1, “false Flase true”/],
    ["true false true\nfalse maybe", /Line 2, “false maybe”/],
    ["true\nfalse\ntimeout\ntrue", /Line 3, “timeout”/],
    ["true\nfalse\nmaybe", /Line 3, “maybe”/],
    ["1 maybe\n2 false\n3 true", /Line 1, “1 maybe”, has no answer/],
    ["1 true\n2 false\n3\n4 true", /Line 3, “3”, has no answer/],
    ["n,wins,ms\n1,1,0\n2,error,1\n3,1,0", /Line 3, “2,error,1”/],
    ["true false W L true", /line 1, “W”.*keeps to one pair/],
    ["n=1 result=True\nn=2 result=None\nn=5 result=False", /Line 2.*has no answer/],
    ["1 true\n2 false\nSegmentation fault (core dumped)", /Line 3.*looks like a crash/],
    ...["Bus error", "Killed: 9", "Abort trap: 6", "Time Limit Exceeded", "bash: line 1: 42 Bus error ./a.out"].map(
      (crash) => [`1 true\n2 false\n${crash}`, /Line 3.*looks like a crash/],
    ),
    ["Your input\n2\n1\nOutput\nfalse\nfalse\nExpected\nfalse\ntrue", /several inputs/],
    ["1 true\n2 not true", /Line 2, “2 not true”/],
    ["1 true\n2 != true", /Line 2/],
    ["1-5: WLWWL\n6-10: WLWWL", /[Ll]ine 1/],
    ["n = 5 + 2: false", /Line 1.*no clear n/],
    ["1\n0\n1\nmismatches = 0", /Line 4, “mismatches = 0”/],
    ["true\nTime limit exceeded\ntrue", /Line 2/],
    ["def f(n):\n  if n == 0: return False\n  return True", /Line 1 looks like code/],
    ["1 1 true\n2 7 false", /Line 1.*no clear n/],
    ["true 12\nfalse 3", /Line 1.*no clear n/],
    ["Test 1: true\nTest 4: true", /Line 1.*no clear n/],
    ["n;wins\n1;true\n1.000;true", /Line 3.*no clear n/],
    ["n,wins\n,1\n2,0", /Line 2.*no clear n/],
    ["1 true\n2 false\ntrue", /Line 3, “true”, is unlike/],
    ["[False  True False ...  True  True False]", /Line 1 leaves some answers out/],
    ["(200) [true, false, true, …]", /Line 1 leaves/],
    [inspect(wins.slice(0, 200)), /Line \d+ leaves/],
    ["0 False\n1 True\n   ...\n99 True", /Line 3 leaves/],
    ["[1] TRUE FALSE\n[9] TRUE TRUE", /Line 2 leaves/],
    ["[true, false, true, true]\n[true, false, true, true]", /Line 2.*is unlike/],
    ["0 1 0 oops 2 0\n1 0", /line 1, “oops”/, "nim"],
    ["0 1 -2 1", /line 1, “-2”/, "nim"],
    ["true false", /no answers/, "nim"],
    ["Grundy number of 1 is 1\nGrundy number of 2 is 0", /no answers/, "nim"],
    ["0 2 5 7\nSegmentation fault", /Line 2.*looks like a crash/, "losing"],
    ["0 5 2", /line 1, 2 is out of order/, "losing"],
    ["0 2 or 5", /line 1, “or”/, "losing"],
    ["n,wins\n", /no answers|not an answer/],
    ["Alice wins?", /no answers/],
    ["[null, null]", /no answers/],
    ["", /no answers/],
  ])
    await assert.rejects(check({ answers, of }), { code: "invalid-input", key: "answers", message }, answers);
});

test("the other keys are refused as everywhere", async () => {
  await assert.rejects(check({}), { code: "invalid-input", key: "answers" });
  await assert.rejects(check(), { code: "invalid-input" });
  await assert.rejects(check({ answers: "W", from: "-1" }), { code: "invalid-input", key: "from" });
  await assert.rejects(check({ answers: "W", of: "colour" }), { code: "invalid-input", key: "of" });
  await assert.rejects(check({ answers: "0", of: "nim", misere: true }), { code: "unsupported" });
  await assert.rejects(check({ answers: "W", from: 2 ** 33 }), { code: "too-large", key: "from", limit: 2 ** 32 });
  await assert.rejects(check({ answers: "W" }, { signal: AbortSignal.abort() }), { name: "AbortError" });
});

test("the start is never chosen because it passes, and a known wrong idea is named", async () => {
  const greedy = (n) => n > 0 && !greedy(n - Math.floor(Math.sqrt(n)) ** 2);
  const strict = nimValues(100, (take, pile) => take < pile);
  for (const [program, firstWrong, idea, offBy] of [
    [(n) => strict[n] > 0, 1, "strict-bound", -1],
    [greedy, 8, "greedy", null],
    [(n) => Number.isInteger(Math.sqrt(n)), 3, "only-squares", null],
    [(n) => n % 5 !== 0 && n % 5 !== 2, 25, "mod-five", null],
    [(n) => !wins[n], 1, "swapped-players", null],
    [(n) => wins[n + 1], 1, null, 1],
    [(n) => n === 17 || wins[n], 17, null, null],
    [(n) => wins[n], null, null, null],
  ]) {
    const result = await check({ answers: upTo(100).map(program).join(" ") });
    assert.deepEqual([result.firstWrong, result.idea, result.offBy], [firstWrong, idea, offBy]);
  }
  const parity = await check({ game: "divisor", answers: "true false true false true false" });
  assert.deepEqual([...counts(parity), parity.idea, parity.offBy], [6, 6, 1, "swapped-players", -1]);
});

test("the result shows what was read, and from where", async () => {
  const result = await check({ answers: "My run\n\nn wins\n1 W\n2 L\n3 W\n4 W\n5 W\n6 W\n7 L\n8 W\n9 W\nTotal: 9" });
  assert.deepEqual([result.numbered, result.setAside], [true, [1, 3, 13]]);
  assert.deepEqual(
    result.around.map(({ n }) => n),
    upTo(8, 2),
  );
  assert.deepEqual(result.around[3], { n: 5, said: 1, truth: 0, line: 8 });
});

test("a b-file of losing positions says who wins at every n up to its last", async () => {
  const file = (losing) => losing.map((n, index) => `${index} ${n}\n`).join("");
  assert.deepEqual(counts(await check({ answers: `# A030193\n${file([0, 2, 5, 7, 10])}` })), [11, 0, null]);
  assert.deepEqual(counts(await check({ answers: file([0, 2, 5, 8, 10]) })), [11, 2, 7]);
  assert.deepEqual(counts(await check({ game: "divisor", answers: file([1, 3, 5]) })), [5, 0, null]);
});

test("a wrapped run of 0s and 1s reads whole, however little its last line holds", async () => {
  for (const last of upTo(82, 41)) {
    const answers = upTo(last)
      .map((n) => Number(wins[n]))
      .join("")
      .replace(/.{40}/g, "$&\n");
    const { checked, wrong } = await check({ answers });
    assert.deepEqual([checked, wrong], [last, 0]);
  }
});

test("a list of losing positions says who wins at every n up to its largest", async () => {
  const losing = await sequence({ upTo: 1000 });
  assert.deepEqual(counts(await check({ of: "losing", answers: losing })), [losing.at(-1) + 1, 0, null]);
  for (const [answers, expected] of [
    ["[0, 2, 5, 10, 12]", [13, 1, 7]],
    ["0 2 5 7 8 10", [11, 1, 8]],
    ["2\n5\n7\n10", [10, 0, null]],
    ["The losing positions are 0, 2, 5, 7 and 10.", [11, 0, null]],
    ["Losing positions up to 11: 0, 2, 5, 7, 10, …", [11, 0, null]],
    ["{0, 10, 5, 2, 7}", [11, 0, null]],
    ["n = 2\nn = 5", [5, 0, null]],
    ["0 0\n1 2\n2 5", [6, 0, null]],
  ])
    assert.deepEqual(counts(await check({ of: "losing", answers })), expected, answers);
  assert.deepEqual(counts(await check({ of: "losing", answers: "2 5 7", from: 0 })), [8, 1, 0]);
  await assert.rejects(check({ of: "losing", answers: "0 2 20000000" }), { code: "too-large", limit: 2 ** 24 });
});

test("a tick beside an expected answer, and a label that may mean a loss, are asked about", async () => {
  const lines = (write) => [true, false, true].map((wins, index) => `n=${index + 1} ${write(wins)}`).join("\n");
  const [ticked, stuck] = [lines((wins) => `expected=${wins} ✓`), lines((wins) => `stuck=${!wins}`)];
  await assert.rejects(check({ answers: ticked }), { key: "column" });
  await assert.rejects(check({ answers: stuck }), { key: "win" });
  assert.equal((await check({ answers: ticked, column: "expected" })).firstWrong, null);
  assert.equal((await check({ answers: stuck, win: "false", loss: "true" })).firstWrong, null);
});
