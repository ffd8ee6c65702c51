// One plain sentence for each step of a solver on a row.

import "../../words/en/row-steps.js";
import type { Act, RowGame, RowPosition } from "../../engine/results.js";
import { actText } from "../../words/acts.js";
import { say } from "../../words/say.js";
import { positionOf } from "./replay.js";
import { positionName, type Visit, valueText } from "./row-run.js";
import type { RunStep } from "./run.js";

function visited({ description, players }: RunStep, visit: Visit, game: RowGame): string {
  const { stone, group, points, value } = visit;
  if (game.shortcut === "counts") return say("rowStep.counts", { points, group, value });
  if (game.shortcut !== "sort")
    return say(group ? "rowStep.newBest" : "rowStep.oldBest", { stone, points, value: valueText(value, game) });
  const { row, secondRow = [] } = description.position as RowPosition;
  const sum = (row[stone] as number) + (secondRow[stone] as number);
  return say("rowStep.sort", { sum, player: players[group] as string, points });
}

export function valueQuestion(position: string, { isSolo }: RowGame): string {
  return say(isSolo ? "rowStep.askPoints" : "rowStep.askLead", { position });
}

/** Nothing where the step is told as it is for piles. */
export function rowNarration(run: RunStep, game: RowGame): string | false {
  const { step, trace, replay, index } = run;
  if (step.kind === "visit") return visited(run, step, game);
  const subject = ("to" in step ? positionOf(trace, step.to) : run.position) as RowPosition;
  const position = positionName(subject);
  if (step.kind === "call" || step.kind === "read") {
    if (step.take === null) return game.isScored && valueQuestion(position, game);
    const act = trace.acts?.[step.take] as Act;
    const move = { move: actText(act), points: act.points, position };
    if (step.kind === "call")
      return say(replay.callAt[index]?.kind === "repeat" ? "rowStep.callAgain" : "rowStep.call", move);
    if (subject.count === 0) return say("rowStep.readLast", move);
    return say(game.isSolo ? "rowStep.readSolo" : "rowStep.read", { ...move, value: step.value ?? 0 });
  }
  if (!("reason" in step)) return false;
  const { value, reason, wins } = step;
  if (value === undefined && reason === "winning-move" && run.solver !== "shortcut")
    return say("rowStep.wins", { position });
  if (value === undefined)
    return reason === "stuck" && say(`rowStep.over.${wins ? "winning" : "losing"}`, { position });
  if (subject.count === 0) return say("rowStep.empty");
  if (reason === "memo") return say("rowStep.memo", { position, value: valueText(value, game) });
  const kind = game.isSolo ? "points" : value > 0 ? "ahead" : value < 0 ? "behind" : "level";
  return say(`rowStep.${kind}`, { position, value: game.isSolo ? value : Math.abs(value) });
}
