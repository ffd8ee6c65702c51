// The stones, as they leave the pile for the players' shelves. In the reader's own game they are the control.

import "../words/en/moves.js";
import type { Turn } from "../model/game/play.js";
import { type Moment, pilesOf } from "../model/game/record.js";
import { moveCaption } from "../stage/captions.js";
import { furniture, lettering } from "../stage/drawing.js";
import { colour, moving } from "../stage/moving.js";
import { type Scene, sceneOf } from "../stage/scene.js";
import { leftText, moveText } from "../words/numbers.js";
import { say } from "../words/say.js";
import type { Panel } from "./panel.js";
import { type Aiming, PILE_STAGE, readersTurn, StageFrame } from "./stage-frame.js";

/** Up to this many stones in all, a finger can tell which it touches. */
const FEW_STONES = 24;

function aimingOf(turn: Turn, { moveAt }: Scene): Aiming {
  const { legal, aim, record, step } = turn;
  return {
    turn,
    spoken: aim && say("moves.move", { move: moveText(aim.move), position: leftText(aim.to, aim.pile) }),
    moves: legal,
    // A take grows from the right end of the pile.
    isMirrored: true,
    moveAt,
    isCrowded: () => pilesOf(record.line[step] ?? 0).reduce((sum, pile) => sum + pile) > FEW_STONES,
  };
}

export const stage: Panel<Moment | Turn> = {
  ...PILE_STAGE,
  draw(moment, model, box) {
    const { width, settings } = box;
    const turn = readersTurn(moment, box);
    const scene = sceneOf(moment, settings.players, width, turn);
    const label = moveCaption(moment.record, moment.step, settings.players);
    return (
      <StageFrame {...{ moment, model, box, label }} aiming={turn && aimingOf(turn, scene)}>
        {furniture(scene, colour)}
        {/* A new game or width gets new nodes, so that its stones do not fly in from the old one. */}
        <g key={model.question.key + width}>{scene.marks.map(moving)}</g>
        <g key="labels" class="labels">
          {scene.labels.map((words) => lettering(words, colour))}
        </g>
      </StageFrame>
    );
  },
};
