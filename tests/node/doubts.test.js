// Where a paste is in doubt, `check` asks and does not guess.

import assert from "node:assert/strict";
import test from "node:test";
import { check, sequence } from "../../dist/takeaway.mjs";
import { ASKED, NIM_RECORDS, NIM_SEQUENCES, RECORDS, SEQUENCES } from "../support/printouts.js";
import { seeded } from "../support/random.js";

const counts = ({ checked, wrong, firstWrong }) => [checked, wrong, firstWrong];
const outcome = (question) => check(question).catch((error) => error);

test("a doubt names the key that settles it, and its choices", async () => {
  for (const [answers, key, choices, reply, expected] of [
    ["-1 -1 1 1 -1 1 -1 1 1 -1", "loss", ["-1", "0"], { loss: -1 }, [10, 1, 1]],
    ["0 -1 0 -1", "win", ["-1", "1"], { win: "-1" }, [4, 3, 1]],
    ["[0, 1, -1, 1, 1, -1]", "loss", ["-1", "0"], { loss: "-1", from: 0 }, [5, 0, null]],
    ["True,,True", "loss", ["", "false"], { loss: "" }, [3, 0, null]],
    ["SK\nCY\nSK\nSK", "win", ["SK", "CY"], { win: "sk", loss: "cy" }, [4, 0, null]],
    ["SK CY SK SK", "win", ["SK", "CY"], { win: "CY", loss: "SK" }, [4, 4, 1]],
    [
      "Takahashi wins\nAoki wins",
      "win",
      ["Takahashi wins", "Aoki wins"],
      { win: "Takahashi wins", loss: "Aoki wins" },
      [2, 0, null],
    ],
    ["1 2 1 1 2", "win", ["1", "2"], { win: 1, loss: 2 }, [5, 0, null]],
    ["1 1\n2 2\n3 1", "win", ["1", "2"], { win: 1, loss: 2 }, [3, 0, null]],
    ["1 winner=0\n2 winner=1", "win", ["0", "1"], { win: 0, loss: 1 }, [2, 0, null]],
    ["1 F\n2 S\n3 F\n4 F\n5 S", "win", ["S"], { win: "F", loss: "S" }, [5, 0, null]],
    ["getWinner(1) = 0\ngetWinner(2) = 1", "win", ["0", "1"], { win: 0, loss: 1 }, [2, 0, null]],
    ["n=1 后手胜=False\nn=2 后手胜=True", "win", ["False", "True"], { win: false, loss: true }, [2, 0, null]],
    ["1 !win=false\n2 !win=true", "win", ["false", "true"], { win: false, loss: true }, [2, 0, null]],
    [
      "✓ n=1 returns true\n✓ n=2 returns false",
      "win",
      ["returns true", "returns false"],
      { win: "returns true", loss: "returns false", column: 3 },
      [2, 0, null],
    ],
    ["N N", "win", ["N"], { loss: "N" }, [2, 1, 1]],
    [
      "1: Bob has a winning strategy\n3: Bob has a winning strategy",
      "win",
      ["Bob has a winning strategy"],
      { loss: "Bob has a winning strategy" },
      [2, 2, 1],
    ],
    ["1 isn't winning\n3 isn't winning", "win", ["isn't winning"], { loss: "isn't winning" }, [2, 2, 1]],
    ["Losing positions\nfalse\ntrue", "win", ["false", "true"], { win: false, loss: true }, [2, 0, null]],
    ["isLosing(n=1) = false", "win", ["false"], { win: "false" }, [1, 0, null]],
    ["1: loser=Bob\n2: loser=Alice", "win", ["Bob", "Alice"], { win: "Bob", loss: "Alice" }, [2, 0, null]],
    ["n,answer,program\n1,true,false\n2,false,true", "column", ["answer", "program"], { column: "program" }, [2, 2, 1]],
    ["1 true false\n2 false true", "column", ["2", "3"], { column: 2 }, [2, 0, null]],
    ["n=7 answer=False mine=True", "column", ["answer", "mine"], { column: "mine" }, [1, 1, 7]],
    ["slow: 1 0 1\nfast: 1 1 1", "column", ["slow", "fast"], { column: "fast" }, [3, 1, 2]],
    ["true false\ntrue true", "column", ["1", "2", "all"], { column: "all" }, [4, 0, null]],
    ["n,expected\n1,true\n2,true", "column", ["expected"], { column: "expected" }, [2, 1, 2]],
    ["Case #1: True\nCase #2: False\nCase #3: False", "from", ["0", "1"], { from: 1 }, [3, 1, 3]],
    ["n,result\n1,1\n2,2\n3,3\n4,5", "of", ["losing", "nim", "length"], { of: "length" }, [4, 1, 4]],
    ["0 2 5 7 10", "of", ["losing", "nim", "length"], { of: "losing" }, [11, 0, null]],
    ["0 0\n1 1\n2 0\n3 1\n4 2", "of", ["losing", "nim", "length"], { of: "nim" }, [5, 0, null]],
  ]) {
    await assert.rejects(check({ answers }), { code: "invalid-input", key, choices }, answers);
    assert.deepEqual(counts(await check({ answers, ...reply })), expected, answers);
  }
});

test("words that are given are the only answers, whatever their label", async () => {
  const words = { win: "SK", loss: "CY" };
  await assert.rejects(check({ answers: "SK\nCY\nSK", win: "SK" }), { key: "loss", choices: ["CY"] });
  await assert.rejects(check({ answers: "SK, CY, true", ...words }), /“true” is not an answer/);
  await assert.rejects(check({ answers: "SK", win: "SK", loss: "sk" }), { key: "loss" });
  await assert.rejects(check({ answers: "n,wins\n1,true", column: "mine" }), { key: "column", choices: ["wins"] });
  assert.equal((await check({ answers: "is_losing = [SK, CY, SK]", ...words })).wrong, 0);
  assert.equal((await check({ answers: "+-++-", win: "+", loss: "-" })).checked, 5);
});

test("an answer that stands apart is asked about by its line", async () => {
  for (const [answers, line] of [
    ["[False, True, False, True]\nFalse", 2],
    ["[False, True, False, True] False", 1],
    ["True\n[False, True, False, True]", 1],
    ["Enter n: True\nFalse\nTrue", 1],
    ["Enter n: 1\n0\n1\n1", 1],
    ["1 = Bob wins, 0 = Alice wins\n1 0\n2 1\n3 0\n4 0", 1],
    ["Alice wins\nFalse True False", 1],
    ["Game over, Bob wins\n1 true\n2 false", 1],
    ["10\n1\n0\n1", 1],
    ["100\n10110101", 1],
    ["1 true\n2 false\n3 true\nResult: true", 4],
  ])
    await assert.rejects(check({ answers }), { code: "invalid-input", key: "answers", line }, answers);
});

test("only a column's own heading or label turns its meaning round", async () => {
  for (const answers of [
    "is_losing\nfalse\ntrue",
    "Bob wins?\nfalse\ntrue",
    "n losing\n1 false\n2 true",
    "n,Bob wins\n1,0\n2,1",
    "cannotWin = [0, 1]",
    "$ python closest.py\nTrue False",
    "closest = [True, False]",
    "The player with no move loses\nTrue\nFalse",
    "Bob loses?\ntrue\nfalse",
  ])
    assert.deepEqual(counts(await outcome({ answers })), [2, 0, null], answers);
});

test("words such as a title's make no heading, and a judge's other parameters are not n", async () => {
  assert.deepEqual(counts(await check({ answers: "Results for n\n1 1 1" })), [3, 1, 2]);
  assert.deepEqual(
    counts(await check({ answers: "Taking the last stone wins\nTrue True False False True" })),
    [5, 4, 2],
  );
  const judged = await check({ game: "1,3,4", answers: "Input: n = 9, x = 3, y = 4\nOutput: B" });
  assert.deepEqual([judged.from, judged.wrong], [9, 0]);
  const sideways = await check({ game: "2,3", of: "nim", answers: "x 0 1 2 3 4 5 6 7\nsg[x] 0 0 1 1 2 0 0 1" });
  assert.deepEqual(counts(sideways), [8, 0, null]);
});

const PROMPTS = ["$ ", ">>> ", "bob@host:~/lose$ ", "PS C:\\Users\\Bob> ", "# ", "% ", "[me@box game]$ "];
/** A line of nothing but answers and numbers is data, and one of nothing but names is a heading. */
const OPENERS = ["python", "Running", "My", "closest.py", "./lose", "Who", "Solution", "Final"];
const TITLE_WORDS =
  `Results results for n N the of is not no up to Stone stones Game IV game Alice Bob first second player
  wins win winning loses losing loser closest.py ./lose python dp table Test Case Input Output answer Total time position
  positions move last who Who nim Grundy values my 1 2 10 30 100 1510. = (n) [draft] x a - -- ✓ 必败`.split(/\s+/);

test("any title or shell prompt above any paste gives the same result, or a question", async () => {
  const { below, pick } = seeded(26);
  const losing = await sequence({ upTo: 40 });
  const nim = await sequence({ upTo: 40, of: "nim" });
  const kinds = [
    ["outcome", Object.entries({ ...SEQUENCES, ...RECORDS }), (n) => !losing.includes(n) !== (below(9) === 0)],
    ["nim", Object.entries({ ...NIM_SEQUENCES, ...NIM_RECORDS }), (n) => nim[n] + (below(9) === 0)],
  ];
  let same = 0;
  const rounds = 6_000;
  for (let round = 0; round < rounds; round++) {
    const [of, printouts, said] = kinds[below(6) === 0 ? 1 : 0];
    const [name, print] = pick(printouts.filter(([name]) => !ASKED[name]?.line));
    const from = below(2);
    const paste = print(Array.from({ length: pick([3, 4, 5, 30]) }, (_, index) => [from + index, said(from + index)]));
    const words = [pick(OPENERS), ...Array.from({ length: below(6) }, () => pick(TITLE_WORDS))];
    const title = pick(["", "", pick(PROMPTS)]) + words.join(pick([" ", " ", " ", ", "])) + pick(["", "", ":", "."]);
    const question = { of, from, ...ASKED[name] };
    const [bare, titled] = await Promise.all(
      [paste, `${title}\n${paste}`].map((answers) => outcome({ ...question, answers })),
    );
    if (titled instanceof Error) assert.equal(titled.code, "invalid-input", title);
    if (titled instanceof Error || bare instanceof Error) continue;
    const result = ({ checked, wrong, firstWrong, from, to, skipped }) => [
      checked,
      wrong,
      firstWrong,
      from,
      to,
      skipped,
    ];
    assert.deepEqual(result(titled), result(bare), `${title}\n${paste}`);
    same++;
  }
  assert.ok(same > rounds / 2, `Only ${same} titles were set aside without a question.`);
});
