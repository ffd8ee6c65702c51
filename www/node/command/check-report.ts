// What a check found, as text in the page's own sentences.

import "../../words/en/check.js";
import "../../words/en/pattern.js";
import "../../words/en/row-check.js";
import "../../words/en/verdict.js";
import type { Check, Description } from "../../engine/results.js";
import { likelyCause, mayBeIncomplete } from "../../model/check/check-result.js";
import { causeOf, inputText } from "../../model/check/wrong-row.js";
import { type Players, shortened } from "../../model/figure/settings.js";
import { playerAt } from "../../model/game/record.js";
import { digits, shortList } from "../../words/numbers.js";
import { joined, say } from "../../words/say.js";

const QUOTED_LINES = 3;
const LONGEST_LINE = 72;

interface Asked {
  answers: string;
  of: string | undefined;
  /** Whether nothing says where the answers start, and whether they would all be right from n = 0. */
  isStartUnsure: boolean;
  isRightFromZero: boolean;
}

const sentences = (...all: (string | false)[]): string => all.filter(Boolean).join("\n");

function quoting(answers: string): (line: number) => string {
  const lines = answers.split(/\r\n?|\n/);
  return (line) => say("check.quoted", { line, text: shortened(lines[line - 1]?.trim() ?? "", LONGEST_LINE) });
}

function notRead(lines: number[], quoted: (line: number) => string): string | false {
  return lines.length > 0 && say("check.setAside", { lines: shortList(lines, QUOTED_LINES, quoted) });
}

/** The answers around the first wrong one, in columns. */
function comparison({ around }: Check, { of = "" }: Asked, players: Players): string {
  const answer = (value: number): string =>
    /nim|length/i.test(of) ? digits(value) : say("verdict.wins", { player: playerAt(players, 1 - value) });
  const rows = [
    { n: "n", said: say("check.said"), truth: say("check.truth") },
    ...around.map(({ n, said, truth }) => ({
      n: digits(n),
      said: answer(said) + (said === truth ? "" : " ✗"),
      truth: answer(truth),
    })),
  ];
  const widthOf = (column: "n" | "said"): number => Math.max(...rows.map((row) => row[column].length));
  return rows
    .map(({ n, said, truth }) => `  ${n.padStart(widthOf("n"))}  ${said.padEnd(widthOf("said"))}  ${truth}`)
    .join("\n");
}

export function answersReport(result: Check, asked: Asked, players: Players): string {
  const { checked: count, wrong, firstWrong: n, from, to, skipped, setAside, around } = result;
  const quoted = quoting(asked.answers);
  const unread = [skipped > 0 && say("check.skipped", { count: skipped }), notRead(setAside, quoted)];
  if (n === null) {
    const verdict = say(count === 1 ? "check.rightOnce" : "check.right", { count, from, to });
    return sentences(verdict, mayBeIncomplete(result) && say("check.notAll"), ...unread);
  }
  const source = around.find((one) => one.n === n)?.line;
  return sentences(
    asked.isRightFromZero &&
      "If the first value is dp[0], all of these answers are right: run this again with --from 0.\nIf it is for n = 1:\n",
    say("check.wrong", { n }),
    say("check.tally", { wrong, count, from, to }),
    likelyCause(result) ?? false,
    asked.isStartUnsure &&
      !asked.isRightFromZero &&
      "The first value was taken for n = 1. If it is dp[0], run this again with --from 0.",
    `\n${comparison(result, asked, players)}\n`,
    source ? say("check.source", { n, line: quoted(source) }) : false,
    ...unread,
  );
}

export function rowsReport(
  { checked: count, wrong, wrongRow, idea, setAside, to }: Check,
  answers: string,
  game: Description,
): string {
  const [quoted, unit] = [quoting(answers), game.rowGame ? "row" : "piles"] as const;
  if (!wrongRow)
    return sentences(
      say("check.row.right", { count }),
      say(`check.${unit}.longest`, { count: to }),
      notRead(setAside, quoted),
    );
  const { position, said, truth, line, isJudged } = wrongRow;
  const facts = [
    [say("check.row.input"), inputText(position, game)],
    [say("check.row.said"), `${said ?? say("check.row.none")} ✗`],
    [say("check.truth"), truth],
  ] as const;
  const width = Math.max(...facts.map(([name]) => name.length));
  return sentences(
    say(`check.${unit}.wrong`, { count: position.count }),
    say("check.row.tally", { wrong, count }),
    causeOf(wrongRow, idea),
    `\n${facts.map(([name, value]) => `  ${name.padEnd(width)}  ${value}\n`).join("")}`,
    say("check.row.source", { line: quoted(line) }),
    !isJudged && say("check.row.unjudged"),
    notRead(setAside, quoted),
  );
}

export function guessReport(result: Check, players: Players): string {
  const { firstWrong, laterWrong, holdsForAll, wrong, to, idea, around } = result;
  const n = firstWrong ?? laterWrong;
  if (holdsForAll) return `${say("guess.proved")}\n${say("guess.provedWhy")}`;
  if (n === null) return `${say("guess.holds", { to })}\n${say("guess.holdsWhy")}`;
  const truth = around.find((one) => one.n === n)?.truth ?? 0;
  const there = say("guess.there", { said: playerAt(players, truth), winner: playerAt(players, 1 - truth) });
  const tally = idea ? say("guess.opposite", { player: players[0] }) : say("guess.tally", { count: wrong, to });
  return `${say("guess.fails", { n })}\n${joined(there, wrong > 0 ? tally : say("guess.until", { to }))}`;
}

/** A formula alone may be meant for either side. `opposite` is its check as a guess at the losses. */
export function bareGuessReport(result: Check, opposite: Check | undefined, players: Players): string {
  const read = "The formula was read as where the first player wins.";
  const advice = "For where that player loses, put “loses when” before it";
  if (!opposite) return sentences(guessReport(result, players), `${read} ${advice}.`);
  return sentences(
    `${read} That is the wrong way round.`,
    `${advice}. The result is then:\n`,
    guessReport(opposite, players),
  );
}
