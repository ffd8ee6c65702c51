// The stage of a game on a row. In the reader's own game its stones are the control.

import "../styles/row-stage.css";
import "../words/en/row-stage.js";
import type { RowGame, RowPosition } from "../engine/results.js";
import type { Turn } from "../model/game/play.js";
import type { Moment } from "../model/game/record.js";
import { isOnProfile, moveAt, spotOfMove } from "../stage/row/aim.js";
import { rowMoveCaption, rowStandingCaption } from "../stage/row/captions.js";
import { rowLayoutOf, rowStageHeight } from "../stage/row/layout.js";
import { rowScene } from "../stage/row/scene.js";
import type { RowView } from "../stage/row/view.js";
import { actText } from "../words/acts.js";
import { say } from "../words/say.js";
import { type Panel, writtenRow } from "./panel.js";
import { type Aiming, readersTurn, StageFrame, stagedMoment } from "./stage-frame.js";

/** From this many pixels between stones, a finger can tell which it touches. */
const FINGER = 28;

export const rowStage: Panel<Moment | Turn> = {
  height: (outline) => rowStageHeight(writtenRow(outline), Boolean(outline.attributes["second-row"]), outline.width),
  ask: stagedMoment,
  draw(moment, model, box) {
    const { record, step, isJudged } = moment;
    const { width, height, settings } = box;
    const { players } = settings;
    const turn = readersTurn(moment, box);
    const [start, position] = [record.line[0], record.line[step]] as [RowPosition, RowPosition];
    const [game, aim] = [model.question.lastGood?.rowGame as RowGame, turn?.aim?.act];
    const view: RowView = { ...moment, game, players, width, height, start, position, aim };
    const layout = rowLayoutOf(view);
    const spoken = aim && actText(aim);
    const aiming: Aiming | undefined = turn && {
      turn,
      spoken,
      moves: [...turn.legal].sort((one, other) => spotOfMove(one) - spotOfMove(other)),
      isMirrored: false,
      moveAt: (point) => moveAt(point, turn.legal, view, layout),
      isCrowded: (point) => game.isSolo || layout.cell < FINGER || isOnProfile(point, layout),
    };
    const invitation = turn && say(`rowStage.touch${game.isSolo ? "Gap" : game.layout === "stretch" ? "End" : ""}`);
    const prompt = spoken && turn?.isTouched ? say("rowStage.touchAgain", { move: spoken }) : (spoken ?? invitation);
    const label = `${rowMoveCaption(record, step, players)}. ${rowStandingCaption(record, step, players, isJudged)}`;
    return (
      <StageFrame {...{ moment, model, box, label, aiming }}>
        {/* A new game or width gets new nodes, so that its stones do not fly in from the old one. */}
        <g key={model.question.key + width}>{rowScene(view, layout, prompt)}</g>
      </StageFrame>
    );
  },
};
