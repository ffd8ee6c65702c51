// The stage of piles that are tied together, over one sentence on why they win or lose. Wythoff's map is its board.

import "../styles/caption.css";
import "../styles/reasoned-stage.css";
import "../words/en/row-stage.js";
import "../words/en/stage.js";
import "../words/en/tied-stage.js";
import type { VNode } from "preact";
import type { ListedMove, Move } from "../engine/results.js";
import type { Model } from "../model/figure/model.js";
import { Playing } from "../model/game/play.js";
import { type Moment, moverAt, pilesOf, sideOf } from "../model/game/record.js";
import { once } from "../once.js";
import type { Point } from "../point.js";
import { moving } from "../stage/moving.js";
import { nearest } from "../stage/nearest.js";
import { ownMovePieces, reasonOf } from "../stage/reasons.js";
import { AXIS, boardOf } from "../stage/tied/board.js";
import { type Columns, columnsOf } from "../stage/tied/columns.js";
import { columnWidth } from "../stage/tied/plinths.js";
import type { Part, TiedView } from "../stage/tied/view.js";
import { Button } from "../ui/controls.js";
import { moveOrder } from "../words/moves.js";
import { say } from "../words/say.js";
import { lengthOf } from "../words/text-size.js";
import { type Box, linesOf, type Panel } from "./panel.js";
import { type Aiming, PILE_STAGE, readersTurn, StageFrame } from "./stage-frame.js";

/** How many pixels a pointer may be from a stone or a cell that it means. */
const NEAR = 18;
/** Beside more stones than this, the few that a move has left could not be told apart. */
const MANY_STONES = 30;

/** The piles that a figure's reader has chosen to take one from, at the end of a line of play. */
const chosenIn = once((_: Model) => once((_line: object) => new Set<number>()));

/** A button over each pile. They stay while the computer plays, so that the keyboard keeps its place. */
function pileButtons({ plinths }: Columns, now: number[], chosen: Set<number> | undefined, model: Model): VNode[] {
  return [...plinths].map(([pile, { x, width }]) => (
    <Button
      class="pile-choice"
      style={{ left: `${x}px`, width: `${width}px` }}
      aria-label={`${say("stage.pile", { pile: pile + 1 })}: ${now[pile]}`}
      aria-pressed={Boolean(chosen?.has(pile))}
      action={
        chosen &&
        Boolean(now[pile]) &&
        (() => {
          if (!chosen.delete(pile)) chosen.add(pile);
          model.refresh();
        })
      }
    />
  ));
}

/** Of moves that are as near, the first. In a column, that takes from its pile alone. */
function nearestMove(moves: ListedMove[], { spotOf }: Part, point: Point): ListedMove | undefined {
  const distanceOf = (move: ListedMove): number => {
    const [x = -NEAR, y = -NEAR] = spotOf(move);
    return Math.hypot(x - point.x, y - point.y);
  };
  return nearest(moves, distanceOf, NEAR);
}

/** With `heading`, it is the map: the board alone, over those words. */
export function drawTied(moment: Moment, model: Model, box: Box, heading?: string): VNode {
  const { record, step, phase, isJudged } = moment;
  const { kind, line, turns } = record;
  const { width, settings, has } = box;
  const turn = readersTurn(moment, box);
  const [aim, pairs] = [turn?.aim, model.question.lastGood?.losingPairs ?? []];
  const [now, earlier] = [step, Math.max(0, step - 1)].map((at) => pilesOf(line[at] ?? 0)) as [number[], number[]];
  const hasButtons = kind === "odd-piles" && "mover" in moment && !box.isPicture;
  const chosen = hasButtons && turn ? chosenIn(model)(line) : undefined;
  const view: TiedView = {
    ...moment,
    now,
    before: !step || (turn && phase === "rest" && (turns[step - 1]?.take ?? 0) > MANY_STONES) ? now : earlier,
    aimed: aim ? pilesOf(aim.to) : chosen?.size ? now.map((size, pile) => size - Number(chosen.has(pile))) : now,
    focus: (aim ?? turns[step - 1])?.pile ?? 0,
    mover: sideOf(moverAt(record, step)),
    last: sideOf(moverAt(record, step - 1)),
  };

  const isMap = heading !== undefined;
  const hasBoard = kind === "board" && (isMap || !has("map") || pairs.length === 0);
  const piles = [...(chosen ?? [])].sort((one, other) => one - other);
  const choice: Move | undefined = piles.length > 1 ? { piles, take: 1 } : piles.map((pile) => ({ pile, take: 1 }))[0];
  const spoken = aim && moveOrder(aim.move);
  const prompt = spoken && turn?.isTouched ? say("rowStage.touchAgain", { move: spoken }) : spoken;
  const invitation = turn && !hasButtons && say(hasBoard ? "tied.touchCell" : "rowStage.touch");
  const told = heading || reasonOf(moment) || invitation || "";
  // The picture does not change its size while the reader aims.
  const height = Math.min(width, box.height - 3 - 21 * linesOf(lengthOf(told), 13, width));

  const size = height - AXIS;
  const beside = Math.min(240, width - size - 2 * AXIS);
  const hasColumns = !isMap && (!hasBoard || view.before.every((pile) => 2 * columnWidth(pile) <= beside));
  const left = Math.max(AXIS, (width - size - (hasColumns ? beside : 0)) / 2);
  const board = hasBoard && boardOf(view, isJudged ? pairs : [], left, size);
  const from = hasBoard ? left + size + AXIS : 0;
  const columns = hasColumns && columnsOf(view, from, hasBoard ? beside : width, height);
  const aiming: Aiming | undefined = hasButtons
    ? undefined
    : turn && {
        turn,
        spoken,
        moves: turn.legal,
        isMirrored: kind === "zeckendorf",
        moveAt: (point) => nearestMove(turn.legal, ((point.x >= from && columns) || board || columns) as Part, point),
        isCrowded: () => true,
      };
  const label = `${ownMovePieces(moment, settings.players, (name) => name).join("")}.`;
  return (
    <>
      <StageFrame {...{ moment, model, label, aiming }} box={{ ...box, height }}>
        {[board, columns].map(
          (part, index) =>
            part && (
              // A new game or width gets new nodes, so that its stones do not fly in from the old one.
              <g key={index + model.question.key + width}>
                {part.ground}
                <g>{part.marks.map(moving)}</g>
              </g>
            ),
        )}
      </StageFrame>
      {hasButtons && columns && pileButtons(columns, now, chosen, model)}
      <p class="standing grounds" aria-hidden={!hasButtons && !isMap && has("caption")}>
        {hasButtons && (
          <Button
            class="link"
            action={
              choice &&
              (() => {
                chosen?.clear();
                model.use(Playing).move(choice);
              })
            }
          >
            {choice ? moveOrder(choice) : told || say("tied.choose")}
          </Button>
        )}
        {!hasButtons && (prompt ?? told)}
      </p>
    </>
  );
}

export const tiedStage: Panel<Moment> = { ...PILE_STAGE, draw: drawTied };
