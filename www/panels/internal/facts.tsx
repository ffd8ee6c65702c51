// Facts about best play, which the full view lists once the reader has seen the game.

import "../../styles/verdict.css";
import "../../words/en/leads.js";
import "../../words/en/solvers.js";
import "../../words/en/verdict.js";
import { type Best, Watching } from "../../model/game/watch.js";
import { duration } from "../../words/measures.js";
import { needsOwnWords } from "../../words/moves.js";
import { moveText, shortList } from "../../words/numbers.js";
import { say } from "../../words/say.js";
import { sizeForAll, sizeForAny } from "../../words/text-size.js";
import { linesOf, type Panel, pileLength, pileOf } from "../panel.js";

const HEADING = 28;
const LISTED_MOVES = 6;
/** The characters in each fact, without its moves. */
const LONGEST = { moves: 24, solver: 44, fromPile: 12 };

function winningMoves({ allWinning, moreWin, record }: Best): string {
  const [first] = record.turns;
  const count = allWinning?.length ?? 1;
  if (count && (moreWin || (!allWinning && needsOwnWords(first?.move)))) return say("verdict.atLeast", { count });
  if (allWinning?.[0] && (first?.act || allWinning.some(needsOwnWords))) return say("lead.winningFirst", { count });
  const moves = shortList(allWinning ?? [first?.take ?? 0], LISTED_MOVES, moveText);
  return moves ? say(allWinning ? "verdict.moves" : "verdict.firstFound", { moves }) : say("verdict.noMoves");
}

export const facts: Panel<Best> = {
  height(outline) {
    // The moves in a row are counted, and not listed.
    const listed = outline.attributes.row ? 1 : Math.min(LISTED_MOVES + 1, Math.sqrt(pileOf(outline)));
    const moveLength = pileLength(outline) + (outline.attributes.piles ? LONGEST.fromPile : 0);
    const lengths = [
      sizeForAny(LONGEST.moves, /^verdict.moves/) + listed * (moveLength + 2),
      sizeForAll(LONGEST.solver, /^(verdict.solverReused|solver.bottom)/),
    ];
    const linesFor = (length: number): number => linesOf(length, 13, outline.width);
    const sum = (all: number[]): number => all.reduce((total, one) => total + one);
    const lines = linesFor(sum(lengths)) === 1 ? 1 : sum(lengths.map(linesFor));
    return HEADING + 19 * lines;
  },
  ask: (model) => model.use(Watching).best(),
  draw(best) {
    const { decision, record } = best;
    const { solver, milliseconds, reused } = decision;
    const all = [
      // A lone player has nobody to beat.
      ...(record.isSolo ? [] : [winningMoves(best)]),
      say(reused ? "verdict.solverReused" : "verdict.solver", {
        solver: say(`solver.${solver}`).toLowerCase(),
        time: duration(milliseconds),
      }),
    ];
    // A list that is still to grow goes last, where it pushes nothing aside.
    if (!best.winningMoves) all.reverse();
    return (
      <>
        <p class="heading">{say("facts.heading")}</p>
        <p class={best.winningMoves ? "fact-list" : "fact-list growing"}>
          {all.map((fact) => (
            <span>{fact}</span>
          ))}
        </p>
      </>
    );
  },
};
