// The ways in which programs and people print answers. Each takes rows of [n, value], for n from 0 or 1 up.

import { inspect } from "node:util";

const python = (wins) => (wins ? "True" : "False");
const upper = (wins) => (wins ? "TRUE" : "FALSE");
const either = (win, loss) => (wins) => (wins ? win : loss);
const bit = either(1, 0);

const each =
  (write, between = "\n") =>
  (rows) =>
    rows.map(([n, value]) => write(value, n)).join(between);
const within =
  (before, print, after = "") =>
  (rows) =>
    before + print(rows) + after;
const list = (open, write, close, between = ", ") => within(open, each(write, between), close);
const values = (rows) => rows.map(([, value]) => value);
const wrapped = (size, print) => (rows) =>
  Array.from({ length: Math.ceil(rows.length / size) }, (_, row) =>
    print(rows.slice(row * size, row * size + size), row * size),
  ).join("\n");
const pad = (value, width) => String(value).padStart(width);

/** They give no n. */
export const SEQUENCES = {
  "Java array": list("[", String, "]"),
  "Java with a label and a footer": list("dp = [", String, "]\n\nProcess finished with exit code 0\n"),
  "Python at the prompt": list(">>> solve(30)\n[", python, "]\n>>> "),
  "Python tuple": list("dp = (", python, ")"),
  "Python, begun as zeros": list("[", either("True", 0), "]"),
  "Python, begun as zeros, by pprint": list("[", either("True", 0), "]", ",\n "),
  "Python strings": list("[", either("'W'", "'L'"), "]"),
  Jupyter: list("Out[3]: [", python, "]"),
  numpy: within(
    "[",
    wrapped(
      12,
      each((wins) => pad(python(wins), 5), " "),
    ),
    "]",
  ),
  "numpy's repr": list("array([", bit, "], dtype=int8)"),
  "numpy's floats": list("[", either("1.", "0."), "]", " "),
  "numpy's scalars": list("[", either("np.True_", "np.False_"), "]"),
  "C++ with spaces": each(bit, " "),
  "C++ up against a prompt": list("", bit, " me@pc:~/game$ ", " "),
  "C++ with no spaces": each(bit, ""),
  "C++ in groups": wrapped(10, each(bit, "")),
  "C++ in rows of 5": wrapped(5, each(bit, " ")),
  "C++ in rows of 2": wrapped(2, each(bit, "\t")),
  "C++ after its count": within("30\n", each(bit)),
  "C++ source": list("const int dp[30] = {", bit, "};", ","),
  gdb: list("$1 = std::vector<bool> of length 30, capacity 64 = {", String, "}"),
  Node: (rows) => inspect(values(rows)),
  "Node's typed array": (rows) => inspect(Uint8Array.from(values(rows))),
  "Firefox's console": list("Array(30) [ ", String, " ]"),
  JSON: (rows) => JSON.stringify({ game: "square", answers: values(rows) }, null, 2),
  R: wrapped(12, (rows, before) => `${pad(`[${before + 1}]`, 4)} ${each((wins) => pad(upper(wins), 5), " ")(rows)}`),
  "R in a loop": each((wins) => `[1] ${upper(wins)}`),
  "R's numbers": list("> as.integer(win)\n [1] ", bit, "", " "),
  "a spreadsheet row": list("wins\t", upper, "\r\n", "\t"),
  "a German spreadsheet": list("Gewinnt\r\n", either("WAHR", "FALSCH"), "", "\r\n"),
  "a column that asks about Bob": list("Bob wins?\n", either("FALSE", "TRUE"), "", "\n"),
  "an array of losses": list("is_losing = [", either(0, 1), "]"),
  "a column of digits headed win": list("win\n", bit, "", "\n"),
  "a column beside its times": list("wins,ms\n", (wins, n) => `${bit(wins)},${n % 2}`, "", "\n"),
  "a column beside notes": list("wins,note\n", (wins) => `${upper(wins)},checked`, "", "\n"),
  "a terminal": list("$ python game.py\n", python, "\nAll tests passed!\nreal 0m0.012s\nme@home:~/game$", "\n"),
  "Markdown bullets": each((wins) => `- **${wins}**`),
  "a Markdown column": list("| Result |\n| :-: |\n", (wins) => `| ${wins ? "✅" : "❌"} |`, "", "\n"),
  "a code fence": list("```text\n", either("T", "F"), "\n```", " "),
  "a title with answers in it": list("Prints true if Alice wins (n = 1 to 30)\n", String, "", "\n"),
  "a legend": list("1 = win, 0 = loss\n", bit, "", " "),
  "a bound for a title": list("n = 30\n[", String, "]"),
  "Code Jam": (rows) => rows.map(([, wins], index) => `Case #${index + 1}: ${wins ? "YES" : "NO"}`).join("\n"),
  "labelled lines": each((wins) => `Output: ${wins}`),
  "a question a line": each((wins) => `Alice wins: ${wins}`),
  "a question a line, in digits": each((wins) => `Alice wins: ${bit(wins)}`),
  prose: each((wins) => `The answer is ${wins}.`),
  "times between the lines": each((wins) => `${wins}\nTime: 3 ms`),
  names: each(either("Alice", "Bob"), " "),
  winners: each(either("Alice wins", "Bob wins"), ", "),
  losers: each(either("Bob loses!", "Alice loses!")),
  denials: each(either("Alice can win", "Alice cannot win")),
  "denials with do": each(either("Alice wins", "Alice doesn't win")),
  "denials with will": each(either("Alice will win", "Alice won't win")),
  "an online console": list("", bit, "\n\n...Program finished with exit code 0\nPress ENTER to exit console.", " "),
  "first player": each(either("The first player wins", "The first player loses")),
  "numbered players": each(either("Player 1 wins", "Player 2 wins")),
  "lettered players": each(either("Player A wins", "Player B wins")),
  "the winner is": each(either("Winner: First", "Winner: Second")),
  "a win for": each(either("Win for Alice", "Win for Bob")),
  positions: each(either("N-position", "P-position")),
  "AtCoder's marks": each(either("o", "x"), ""),
  "marks in a run": each(either("○", "×"), ""),
  "full-width digits": each(either("１", "０"), "，"),
  Chinese: each(either("先手", "后手")),
};

/** They give each answer's n. */
export const RECORDS = {
  "two columns": each((wins, n) => `${n} ${wins}`),
  "two columns of digits": each((wins, n) => `${n} ${bit(wins)}`),
  "CSV of digits": each((wins, n) => `${n},${bit(wins)}`),
  "keys and digits": each((wins, n) => `${n}: ${bit(wins)}`),
  "pairs on one line": each((wins, n) => `${n} ${wins ? "W" : "L"}`, " "),
  "keys on one line": each((wins, n) => `${n}:${bit(wins)}`, " "),
  "subscripts on one line": each((wins, n) => `dp[${n}]=${bit(wins)}`, " "),
  arrows: each((wins, n) => `${n} → ${wins ? "Win" : "Lose"}`),
  dashes: each((wins, n) => `${n} - ${wins}`),
  "Java's HashMap": list("{", (wins, n) => `${n}=${wins}`, "}"),
  "tests with what was expected": (rows) =>
    rows.map(([n, wins], index) => `Test ${index + 1}: n=${n}, expected=true, got=${wins}`).join("\n"),
  "a tick for passing": each((wins, n) => `divisorGame(${n}) -> ${wins} ✓`),
  "a log": each((wins, n) => `[INFO] 2026-12-26 n=${n} win=${wins} (3 ms)`),
  sentences: each((wins, n) => `For n = ${n}, ${wins ? "Alice wins by taking 1 stone" : "Bob wins"}.`),
  "n last": each((wins, n) => `${wins ? "Alice" : "Bob"} wins with ${n} stones`),
  "n last and named": each((wins, n) => `${wins ? "Alice" : "Bob"} wins for n = ${n}`),
  "n last and unnamed": each((wins, n) => `${wins}\t${n}`),
  "winner and loser": each((wins, n) => `${n}: winner=${wins ? "Alice loser=Bob" : "Bob loser=Alice"}`),
  "players by number": each((wins, n) => `${n}: Player ${wins ? 1 : 2}`),
  "a position is": each((wins, n) => `${n} is a ${wins ? "winning" : "losing"} position`),
  "the answer twice": each((wins, n) => `${n}: ${wins} (${wins ? "Alice" : "Bob"} wins)`),
  "winning moves after": each((wins, n) => `${n} ${python(wins)} [${wins ? "1, 4, 9" : ""}]`),
  "a function of losses": each((wins, n) => `isLosing(${n}) = ${!wins}`),
  "P and N beside n": each((wins, n) => `n=${n}: ${wins ? "N" : "P"}`),
  "Python's defaultdict": list("defaultdict(<class 'bool'>, {", (wins, n) => `${n}: ${python(wins)}`, "})"),
  "a dict begun as zeros": list("{", (wins, n) => `${n}: ${wins ? "True" : 0}`, "}", ",\n "),
  "a dict of tuples": list("memo = {", (wins, n) => `${n}: (${python(wins)}, ${wins ? 4 : "None"})`, "}"),
  "Python's items": list("dict_items([", (wins, n) => `(${n}, ${python(wins)})`, "])"),
  "pairs of digits": (rows) => JSON.stringify(rows.map(([n, wins]) => [n, bit(wins)])),
  "a pandas Series": list("", (wins, n) => `${n}    ${python(wins)}`, "\nName: wins, dtype: bool", "\n"),
  "a pandas DataFrame": (rows) =>
    `     n   wins\n${rows.map(([n, wins], index) => `${index}  ${n}  ${bit(wins)}`).join("\n")}`,
  "a Map": (rows) => inspect(new Map(rows)),
  "an object": (rows) => inspect(Object.fromEntries(rows)),
  objects: (rows) => inspect(rows.map(([n, wins]) => ({ n, wins, ms: 1 }))),
  "objects as JSON": (rows) =>
    JSON.stringify(
      rows.map(([n, wins]) => ({ answer: wins, n })),
      null,
      2,
    ),
  "an opened array in Chrome": list("", (wins, n) => `${n}: ${wins}`, "\nlength: 30\n[[Prototype]]: Array(0)", "\n"),
  "console.table": list(
    "┌─────────┬────────┐\n│ (index) │ Values │\n├─────────┼────────┤\n",
    (wins, n) => `│ ${n} │ ${wins} │`,
    "\n└─────────┴────────┘",
    "\n",
  ),
  "R's tibble": (rows) =>
    `# A tibble: 30 × 2\n  n wins\n  <int> <lgl>\n${rows.map(([n, wins], index) => `${index + 1} ${n} ${upper(wins)}`).join("\n")}`,
  "R's write.csv": (rows) =>
    `"","n","wins"\n${rows.map(([n, wins], index) => `"${index + 1}",${n},${upper(wins)}`).join("\n")}`,
  "R's named vector": wrapped(
    8,
    (rows) => `${each((_, n) => pad(n, 5), " ")(rows)}\n${each((wins) => pad(upper(wins), 5), " ")(rows)}`,
  ),
  "R's paste": each((wins, n) => `[1] "${n} ${upper(wins)}"`),
  "columns in another order": list("ms\twins\tn\r\n", (wins, n) => `1\t${bit(wins)}\t${n}`, "\r\n", "\r\n"),
  "a row of units": list("n,wins,time\n-,-,ms\n", (wins, n) => `${n},${wins},0.4`, "", "\n"),
  "a spreadsheet with spare cells": list("Results,,\n,,\nn,wins,\n", (wins, n) => `${n},${bit(wins)},`, "\n,,\n", "\n"),
  "a column for passing": list("n,dp,correct\n", (wins, n) => `${n},${bit(wins)},true`, "", "\n"),
  "a column for the move": list(
    "Stones (n) | Winner | Winning move\n",
    (wins, n) => `${n} | ${wins ? "Alice | 1" : "Bob | -"}`,
    "",
    "\n",
  ),
  "a Markdown table": list(
    "## Results\n\n| n | Win or lose |\n|--:|:--|\n",
    (wins, n) => `| ${n} | ${wins ? "win" : "lose"} |`,
    "",
    "\n",
  ),
  "a Markdown table on its side": (rows) =>
    `| n | ${each((_, n) => n, " | ")(rows)} |\n|${"-|".repeat(rows.length + 1)}\n| dp | ${each(bit, " | ")(rows)} |`,
  "two printed rows": (rows) => `i:  ${each((_, n) => n, " ")(rows)}\ndp: ${each(either("T", "F"), " ")(rows)}`,
  "a judge's examples": (rows) =>
    rows
      .map(
        ([n, wins], index) =>
          `Example ${index + 1}:\n\nInput: n = ${n}\nOutput: ${wins}\nExplanation: Alice takes 1, and Bob loses.`,
      )
      .join("\n"),
  "n and its answer in turn": each((wins, n) => `${n}\n${wins}`),
};

/** Nim-values that give no n, and those that do. */
export const NIM_SEQUENCES = {
  "a list": list("g = [", String, "]"),
  "one line": each(String, " "),
  "rows of 5": wrapped(5, each(String, " ")),
  "a column": list("Grundy values up to 30\n", String, "", "\n"),
  Node: (rows) => inspect(values(rows)),
  R: wrapped(12, (rows, before) => `[${before + 1}] ${each(String, " ")(rows)}`),
};
export const NIM_RECORDS = {
  "two columns": each((value, n) => `${n} ${value}`),
  "a dict": list("{", (value, n) => `${n}: ${value}`, "}"),
  calls: each((value, n) => `g(${n}) = ${value}`),
  "beside the winner": each((value, n) => `${n} ${value > 0} ${value}`),
  "a table": list("n;wins;nim value;ms\n", (value, n) => `${n};${bit(value)};${value};0,4`, "", "\n"),
  "a table on its side": (rows) => `n\t${each((_, n) => n, "\t")(rows)}\nSG\t${each(String, "\t")(rows)}`,
  "two bare rows": (rows) => `${each((_, n) => n, " ")(rows)}\n${each(String, " ")(rows)}`,
};

/** The printouts that are asked about, with the reply: some keys, or the `line` to leave out. */
export const ASKED = {
  "C++ in rows of 2": { column: "all" },
  "C++ after its count": { line: 1 },
  "a title with answers in it": { line: 1 },
  "a legend": { line: 1 },
  prose: { win: "The answer is true", loss: "The answer is false" },
  "a win for": { win: "Win for Alice", loss: "Win for Bob" },
  "a tick for passing": { column: "divisorGame" },
  "a position is": { win: "is a winning position", loss: "is a losing position" },
  sentences: { win: "Alice wins by taking" },
  "n last": { win: "Alice wins with", loss: "Bob wins with" },
  "R's tibble": { line: 1 },
  "winner and loser": { column: "winner" },
  "the answer twice": { column: "2" },
  "winning moves after": { column: "2" },
};
