// `takeaway solve`.

import "../../words/en/line.js";
import "../../words/en/verdict.js";
import "../../api.js";
import { ask } from "../../engine/client.js";
import type { GameRecord, Position, Solution, Watch } from "../../engine/results.js";
import { isRow, withPlainLine } from "../../engine/rows.js";
import { questionOf } from "../../model/figure/attributes.js";
import type { Players } from "../../model/figure/settings.js";
import { lastMistakeOf, pilesOf, playerAt, winnerAt } from "../../model/game/record.js";
import { moveOrder } from "../../words/moves.js";
import { say } from "../../words/say.js";
import { Complaint } from "../complaints.js";
import type { Flags } from "./flags.js";
import { playersOf } from "./players.js";
import { refuseDoubts, someRow } from "./position.js";
import { rowReport } from "./row-report.js";
import { note, print, readText, withProgress } from "./terminal.js";

const PRINTED_VALUES = 1_000_000;

/** In plain digits, so that it can be typed back or read by a program. */
function written(position: Position): string {
  const piles = pilesOf(position);
  return Array.isArray(position) ? `(${piles.join(", ")})` : `${piles[0]}`;
}

/** Where a line has a position of more piles than this, its moves are written instead. */
const WRITTEN_PILES = 100;

function lineOf({ line, turns }: GameRecord): string {
  const isShort = (position: Position): boolean => pilesOf(position).length <= WRITTEN_PILES;
  if (line.every(isShort)) return line.map(written).join(" → ");
  const start = line[0] as Position;
  return [
    isShort(start) ? written(start) : say("piles.count", { count: pilesOf(start).length }),
    ...turns.map(({ move }) => moveOrder(move)),
  ].join(" → ");
}

function report({ decision, record }: Watch, players: Players): string[] {
  const wins = (step: number): string => say("verdict.wins", { player: playerAt(players, winnerAt(record, step)) });
  const [best, inThisGame] = [wins(0), wins(record.turns.length)];
  const count = record.line.length;
  // No win is faster than one move.
  const mayBeSlow = !decision.lineIsOptimal && count > (decision.firstPlayerWins ? 2 : 1);
  return [
    `${say("verdict.best", { wins: best })}.`,
    lineOf(record) + (decision.lineIsComplete ? "" : " → …"),
    inThisGame !== best && `After that opening, ${say("verdict.game", { wins: inThisGame })}.`,
    mayBeSlow && say(lastMistakeOf(record) >= 0 ? "line.notOptimalAfter" : "line.notOptimal"),
    !decision.lineIsComplete && say("line.cut", { count }),
  ].filter((line) => line !== false);
}

/** The rows of a whole line hold the square of the first one's length, so it stops where they are too many to print. */
function asJson(solution: Solution): string {
  const { line } = withPlainLine(solution);
  const [start] = line;
  const isOnRow = !Array.isArray(solution.line) || isRow(solution.line[0]);
  const count = isOnRow ? Math.max(2, Math.floor(PRINTED_VALUES / (start as number[]).length)) : line.length;
  if (count >= line.length) return JSON.stringify({ ...solution, line });
  note(`The line is cut to its first ${count} rows.`);
  return JSON.stringify({ ...solution, line: line.slice(0, count), lineIsComplete: false });
}

/** A row that is not given comes from a pipe, as a judge's input does. */
async function completed(attributes: Flags): Promise<Flags> {
  if (attributes.row !== undefined || attributes.piles !== undefined) return attributes;
  if (await someRow(attributes.game)) {
    const row = process.stdin.isTTY ? "" : (await readText("-")).trim();
    await refuseDoubts({ ...attributes, row });
    if (row) return { ...attributes, row };
    throw new Complaint("Give the stones' values, as in --row 5,3,4,5, or from a file with --row @row.txt.");
  }
  if (attributes.n !== undefined) return attributes;
  throw new Complaint("Give the number of stones, as in “takeaway solve 7”, or several piles with --piles 3,4,5.");
}

export async function run(attributes: Flags, { json }: { json?: boolean }): Promise<void> {
  const [question, players] = [questionOf(await completed(attributes)), playersOf(attributes)];
  if (json) return print(asJson(await withProgress((options) => ask("solve", question, options))));
  // Like `decide`, `watch` stops at the first winning move.
  const watch = await withProgress((options) => ask("watch", question, options));
  print((isRow(watch.record.line[0]) ? rowReport : report)(watch, players).join("\n"));
}
