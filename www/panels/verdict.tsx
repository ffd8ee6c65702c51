// Who wins, and why.

import type { VNode } from "preact";
import type { Description, Solution, Watch } from "../engine/results.js";
import type { Players } from "../model/settings.js";
import { playerAt, winnerAt } from "../model/story.js";
import { Button } from "../ui/controls.js";
import { player } from "../ui/marks.js";
import { digits, duration, moveText, positionText, shortList } from "../words/numbers.js";
import { say, weave } from "../words/say.js";
import { linesOf, nameLength, type Outline, type Panel, positionLength } from "./panel.js";

const LISTED_MOVES = 6;
/** From this width, the judge's answer shares the headline's line, and the facts share theirs. */
const WIDE_FROM = 560;

function hasFacts({ settings }: Outline): boolean {
  return !settings.show && settings.controls === "full";
}

function reason({ solution, story }: Watch, [first, second]: Players): string {
  const [start = 0, next = 0] = story.line;
  const [turn, from] = [story.turns[0], positionText(start)];
  if (!turn) return say(solution.firstPlayerWins ? "verdict.stuckWins" : "verdict.stuck", { first, from });
  if (!solution.firstPlayerWins) return say("verdict.losing", { from, second });
  const move = moveText(typeof start === "number" ? turn.take : turn);
  return say("verdict.winning", { from, first, move, left: positionText(next), second });
}

function facts(solution: Solution, description: Description): VNode {
  const { winningMoves, nimValues, nimSum, solver, milliseconds, reused } = solution;
  const moves = shortList(winningMoves, LISTED_MOVES, moveText);
  const timing = { solver, time: duration(milliseconds) };
  const all = [
    moves ? say("verdict.moves", { moves }) : say("verdict.noMoves"),
    nimValues && say("verdict.nimSum", { sum: `${nimValues.map(digits).join(" ⊕ ")} = ${digits(nimSum ?? 0)}` }),
    ["auto", solver].includes(description.solver) && say(reused ? "verdict.solverReused" : "verdict.solver", timing),
  ];
  return <p class="facts">{all.map((fact) => fact && <span>{fact}</span>)}</p>;
}

export const verdict: Panel<Watch> = {
  height(outline) {
    const { width } = outline;
    const reasonLines = linesOf(54 + 3 * positionLength(outline) + 2 * nameLength(outline), 15, width);
    const factLines = width >= WIDE_FROM ? 1 : width >= 300 ? 2 : 3;
    return (width >= WIDE_FROM ? 40 : 60) + 22 * reasonLines + (hasFacts(outline) ? 4 + 19 * factLines : 0);
  },
  ask: ({ watch }) => watch.best(),
  draw(best, { question }, box) {
    const description = question.lastGood as Description;
    const { position, judge } = description;
    if (question.isSecret) {
      return (
        <div class="headline">
          <p class="winner">{say("secret.question", { position: positionText(position) })}</p>
          <Button action={question.reveal}>{say("secret.reveal")}</Button>
        </div>
      );
    }
    const { players } = box.settings;
    const side = winnerAt(best.story, 0);
    const winner = playerAt(players, side);
    const asked = judge && typeof position === "number" ? `${judge.name}(${position})` : say("verdict.asked");
    return (
      <>
        <div class={box.width >= WIDE_FROM ? "headline" : "headline stacked"}>
          <p class="winner" data-spoken={say("verdict.spoken", { player: winner })}>
            {weave("verdict.wins", { player: player(winner, side) })}
          </p>
          <code class="judge">
            {asked}: <b>{String(best.solution.firstPlayerWins)}</b>
          </code>
        </div>
        <p class="reason" data-spoken="">
          {reason(best, players)}
        </p>
        {hasFacts(box) && facts(best.solution, description)}
      </>
    );
  },
};
