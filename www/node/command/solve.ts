// `takeaway solve`.

import "../../words/en/line.js";
import "../../words/en/verdict.js";
import "../../api.js";
import { ask } from "../../engine/client.js";
import type { Position, Watch } from "../../engine/results.js";
import { questionOf } from "../../model/figure/attributes.js";
import type { Players } from "../../model/figure/settings.js";
import { lastMistakeOf, playerAt, winnerAt } from "../../model/game/record.js";
import { say } from "../../words/say.js";
import { Complaint } from "../complaints.js";
import type { Flags } from "./flags.js";
import { playersOf } from "./players.js";
import { print, withProgress } from "./terminal.js";

/** In plain digits, so that it can be typed back or read by a program. */
const written = (position: Position): string => (Array.isArray(position) ? `(${position.join(", ")})` : `${position}`);

function report({ decision, record }: Watch, players: Players): string[] {
  const wins = (step: number): string => say("verdict.wins", { player: playerAt(players, winnerAt(record, step)) });
  const [best, inThisGame] = [wins(0), wins(record.turns.length)];
  const count = record.line.length;
  // No win is faster than one move.
  const mayBeSlow = !decision.lineIsOptimal && count > (decision.firstPlayerWins ? 2 : 1);
  return [
    `${say("verdict.best", { wins: best })}.`,
    record.line.map(written).join(" → ") + (decision.lineIsComplete ? "" : " → …"),
    inThisGame !== best && `After that opening, ${say("verdict.game", { wins: inThisGame })}.`,
    mayBeSlow && say(lastMistakeOf(record) >= 0 ? "line.notOptimalAfter" : "line.notOptimal"),
    !decision.lineIsComplete && say("line.cut", { count }),
  ].filter((line) => line !== false);
}

export async function run(attributes: Flags, { json }: { json?: boolean }): Promise<void> {
  if (attributes.n === undefined && attributes.piles === undefined)
    throw new Complaint("Give the number of stones, as in “takeaway solve 7”, or several piles with --piles 3,4,5.");
  const [question, players] = [questionOf(attributes), playersOf(attributes)];
  if (json) print(JSON.stringify(await withProgress((options) => ask("solve", question, options))));
  // Like `decide`, `watch` stops at the first winning move.
  else print(report(await withProgress((options) => ask("watch", question, options)), players).join("\n"));
}
