// The stage of piles that split. Each part carries its nim-value, and in the reader's own game the stones are the control.

import "../styles/caption.css";
import "../styles/reasoned-stage.css";
import "../words/en/row-stage.js";
import "../words/en/split-stage.js";
import "../words/en/stage.js";
import type { VNode } from "preact";
import type { ListedMove } from "../engine/results.js";
import { Playing, type Turn } from "../model/game/play.js";
import { type Moment, moverAt, pilesOf, sideOf } from "../model/game/record.js";
import type { Point } from "../point.js";
import { colour, moving } from "../stage/moving.js";
import { nearest } from "../stage/nearest.js";
import { ownMovePieces, reasonOf } from "../stage/reasons.js";
import { barsOf } from "../stage/split/bars.js";
import { middleOf, type Span, type SplitScene, type SplitView } from "../stage/split/scene.js";
import { stonesOf } from "../stage/split/stones.js";
import { written } from "../stage/tied/view.js";
import { moveOrder, type SplitMove } from "../words/moves.js";
import { digits } from "../words/numbers.js";
import { say } from "../words/say.js";
import { lengthOf } from "../words/text-size.js";
import type { Panel } from "./panel.js";
import { type Aiming, PILE_STAGE, readersTurn, StageFrame } from "./stage-frame.js";

/** The room under the picture, for one line of words. */
const LINE = 24;
/** How many pixels a pointer may be from the pile that it means. */
const NEAR = 36;
/** About how wide a letter of a label is. */
const CHARACTER = 7;

/**
 * Where one stone is a move and so are several, a first touch cannot say which is meant, and a second says where the
 * stones end. Elsewhere a touch means the move whose middle is nearest.
 */
function aimingOf(turn: Turn, { spans, unit }: SplitScene, sizes: number[], play: Playing): Aiming {
  const { legal, aim, picked = [] } = turn;
  /** The pile at a point, how many stones along it that is, and the pile's moves. */
  const locate = ({ x, y }: Point): [pile: number, along: number, moves: ListedMove[]] => {
    const distanceOf = (span: Span): number =>
      Math.hypot(Math.max(0, span.x - x, x - span.x - span.width), span.y - 16 - y);
    const span = nearest(spans, distanceOf);
    if (!span || distanceOf(span) > NEAR) return [-1, 0, []];
    const along = Math.max(0, Math.min(0.999, (x - span.x) / span.width)) * (sizes[span.pile] as number);
    return [span.pile, along, legal.filter(({ pile }) => pile === span.pile)];
  };
  const needsTwo = (moves: ListedMove[]): boolean =>
    Boolean(unit) && moves.some(({ take }) => take === 1) && moves.some(({ take }) => take > 1);
  return {
    turn,
    spoken: aim && moveOrder(aim.move),
    moves: legal,
    isMirrored: false,
    moveAt(point) {
      const [pile, along, moves] = locate(point);
      const best = nearest(moves, (move) => Math.abs(middleOf(move) - along));
      if (!needsTwo(moves) || (!best?.take && picked.length === 0)) return best;
      const ends = [Math.floor(along), picked[1] as number];
      const [first, count] = [Math.min(...ends), Math.max(...ends) - Math.min(...ends) + 1];
      return moves.find(({ move, take }) => pile === picked[0] && (move as SplitMove).left === first && take === count);
    },
    isCrowded: (point) => picked.length === 0 && locate(point)[2].length > 1,
    pick(point) {
      const [pile, along, moves] = locate(point);
      play.keepPicked(needsTwo(moves) ? [pile, Math.floor(along)] : undefined);
    },
  };
}

/**
 * A bracket under a pile, with its nim-value where that may be told, and otherwise its size. A bare number there is always
 * a nim-value. A bar has its size on it.
 */
function labelsOf({ x, y, width }: Span, size: number, value: number | undefined, unit = 0): VNode {
  const words = value === undefined ? say("split.size", { count: size }) : say("split.value", { value });
  const text = lengthOf(words) * CHARACTER < width ? words : value?.toString();
  return (
    <g>
      {!unit && written(digits(size), x + width / 2, y - 13, "paper")}
      {text &&
        (value !== undefined || (unit > 0 && size > 1)) && [
          <path d={`M${x + 2} ${y + 2}v5h${width - 4}v-5`} fill="none" stroke={colour("quiet")} />,
          written(text, x + width / 2, y + 21, value === undefined ? "quiet" : "ink"),
        ]}
    </g>
  );
}

export const splitStage: Panel<Moment> = {
  ...PILE_STAGE,
  draw(moment, model, box) {
    const { record, step, isJudged } = moment;
    const [{ width, settings, has }, height, turn] = [box, box.height - LINE, readersTurn(moment, box)];
    const [last, aim] = [record.turns[step - 1]?.move, turn?.aim?.move] as [SplitMove?, SplitMove?];
    const [lastTone, aimTone] = [sideOf(moverAt(record, step - 1)), sideOf(moverAt(record, step))];
    const view: SplitView = { ...moment, width, height, last, aim, lastTone, aimTone };
    const scene = stonesOf(view, turn?.picked) ?? barsOf(view);
    const [sizes, { marks, spans, unit }] = [pilesOf(record.line[step] ?? 0), scene];
    const values = (isJudged && record.evidence[step]?.values) || [];
    const aiming = turn && aimingOf(turn, scene, sizes, model.use(Playing));
    const spoken = aiming?.spoken;
    const invitation = turn && say(turn.legal.some(({ take }) => take) ? "split.touch" : "rowStage.touchGap");
    const prompt = spoken && turn?.isTouched ? say("rowStage.touchAgain", { move: spoken }) : spoken;
    const [from = 0, to = 0] = [spans[0], spans.at(-1)].map((span) => span && span.pile + 1);
    const label = `${ownMovePieces(moment, settings.players, (name) => name).join("")}.`;
    return (
      <>
        <StageFrame {...{ moment, model, label, aiming }} box={{ ...box, height }}>
          {/* A new game or width gets new nodes, so that its stones do not fly in from the old one. */}
          <g key={model.question.key + width}>{marks.map(moving)}</g>
          <g key="labels" class="labels">
            <g key={step}>{spans.map((span) => labelsOf(span, sizes[span.pile] as number, values[span.pile], unit))}</g>
          </g>
          {!unit &&
            spans.length < sizes.length &&
            written(say("stage.span", { from, to, count: sizes.length }), width / 2, 14)}
        </StageFrame>
        <p class="standing grounds" aria-hidden={has("caption")}>
          {prompt ?? (turn?.picked ? say("split.touchLast") : reasonOf(moment) || invitation)}
        </p>
      </>
    );
  },
};
