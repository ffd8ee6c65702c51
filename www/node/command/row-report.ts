// A solved row as text: the result, the judge's answer, and the moves.

import "../../words/en/verdict.js";
import type { Act, Position, Watch } from "../../engine/results.js";
import type { Players } from "../../model/figure/settings.js";
import { moverAt, playerAt, winnerAt } from "../../model/game/record.js";
import { isTiedAt, outlookAt, scoresAt } from "../../model/game/scores.js";
import { actText } from "../../words/acts.js";
import { positionLabel } from "../../words/numbers.js";
import { say, tell } from "../../words/say.js";

/** A longer game is shown only this far. */
const SHOWN_MOVES = 24;
const LONGEST_ROW = 44;

/** How the game ends from a step, with best play. */
function resultAt({ record }: Watch, step: number, players: Players): string[] {
  const [first, second] = outlookAt(record, step) ?? [];
  if (record.isSolo) return [`The best score is ${first}.`];
  const wins = say("verdict.wins", { player: playerAt(players, winnerAt(record, step)) });
  const outcome = `${say("verdict.best", { wins: isTiedAt(record, step) ? "A tie" : wins })}.`;
  return first === undefined ? [outcome] : [outcome, `Scores: ${players[0]} ${first}, ${players[1]} ${second}.`];
}

function movesOf({ record }: Watch, players: Players): string[] {
  const { line, turns, outlooks, isSolo } = record;
  const left = (step: number): string => positionLabel(line[step] as Position, undefined, LONGEST_ROW);
  const score = (step: number): string =>
    outlooks.length === 0
      ? ""
      : scoresAt(record, step)
          .slice(0, isSolo ? 1 : 2)
          .join(" : ");
  const rows = [
    ["", "", "", left(0)],
    ...turns
      .slice(0, SHOWN_MOVES)
      .map(({ act }, step) => [
        playerAt(players, moverAt(record, step)),
        actText(act as Act),
        score(step + 1),
        left(step + 1),
      ]),
  ];
  const widths = [0, 1, 2].map((column) => Math.max(...rows.map((row) => row[column]?.length ?? 0)));
  const padded = (row: string[]): string[] => row.map((cell, column) => cell.padEnd(widths[column] ?? 0));
  return rows.map((row) => `  ${padded(row).filter(Boolean).join("  ")}`);
}

export function rowReport(watch: Watch, players: Players): string[] {
  const { decision, record } = watch;
  const count = record.turns.length;
  const [best, inThisGame] = [resultAt(watch, 0, players), resultAt(watch, count, players)];
  return [
    ...best,
    `The judge's answer: ${decision.answer}`,
    `${inThisGame}` !== `${best}` && `After that opening: ${inThisGame.join(" ")}`,
    "",
    ...movesOf(watch, players),
    count > SHOWN_MOVES && `\nThe game goes on past these ${SHOWN_MOVES} moves.`,
    record.ending !== null && count <= SHOWN_MOVES && `\n${tell(record.ending)}`,
  ].filter((line) => line !== false);
}
