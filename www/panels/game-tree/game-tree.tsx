// Every move from the start, or the proof of who wins where every move would be too many.

import "../../styles/game-tree.css";
import "../../words/en/leads.js";
import "../../words/en/game-tree.js";
import "../../words/en/stage.js";
import type { Node } from "../../engine/results.js";
import type { Exploration } from "../../model/game/folding.js";
import { GameTree } from "../../model/game/game-tree.js";
import { playerAt } from "../../model/game/record.js";
import { Button } from "../../ui/controls.js";
import { player } from "../../ui/marks.js";
import { nodeKey } from "../../ui/node-mark.js";
import { resultMarkup, sideAhead } from "../../ui/result.js";
import { isSplit, needsOwnWords } from "../../words/moves.js";
import { stateLabel } from "../../words/numbers.js";
import { say, weave } from "../../words/say.js";
import { sizeForAll, sizeForAny } from "../../words/text-size.js";
import { seemsWordy } from "../likely-game.js";
import { NARROW, nameLength, type Outline, type Panel, pileLength, positionLength, titleHeight } from "../panel.js";
import { resultAt } from "./description.js";
import { layOut, pictureHeight } from "./layout.js";
import { picture } from "./picture.js";

/** The longest title, with one pile and without its two names. */
const TITLE_LENGTH = 48;
const TITLE_GAP = 8;
const NOTE = 18;
/** The title never breaks a position across lines, so it writes out only this many characters of one. */
const LONGEST_START = { piles: 30, row: 21 };

function headHeight(outline: Outline): number {
  const values =
    2 * nameLength(outline) +
    Math.min(positionLength(outline), outline.attributes.row ? LONGEST_START.row : Infinity) -
    pileLength(outline);
  return titleHeight(sizeForAny(TITLE_LENGTH, /^gameTree.(whole|proof)/) + values, outline) + TITLE_GAP;
}

/** The legend wraps beside the button. */
function footHeight({ width }: Outline): number {
  const asEnglish = width / sizeForAll(1, /^(legend.(winning|losing)|gameTree.toProof)/);
  return asEnglish > NARROW ? 26 : asEnglish > 280 ? 44 : asEnglish > 230 ? 64 : 82;
}

function titleKind({ survey, isJudged }: Exploration, isWhole: boolean) {
  const { wins, moves, to, best, acts, margin } = survey.at(-1) as Node;
  if (!isJudged) return "gameTree.unjudged";
  if (margin !== undefined || (acts && best === null)) return "lead.from";
  if (best === null) return "caption.over";
  if (isWhole) return "gameTree.whole";
  if (wins && survey[to[best] as number]?.best === null) return "gameTree.atOnce";
  return moves.some(needsOwnWords) ? "gameTree.proofOfMoves" : "gameTree.proof";
}

export const gameTree: Panel<Exploration> = {
  height: (outline) =>
    headHeight(outline) + pictureHeight(outline) + footHeight(outline) + (seemsWordy(outline) ? NOTE : 0),
  ask: (model) => model.use(GameTree).exploration(),
  draw(exploration, model, box) {
    const { isPlayed } = model;
    const tree = model.use(GameTree);
    const { survey, isJudged, isSolo } = exploration;
    const { players } = box.settings;
    const first = survey.at(-1) as Node;
    const start = stateLabel(first.position, undefined, LONGEST_START[first.acts ? "row" : "piles"]).replace(
      /(?<=[,\d…]) (?=[\d−…])/g,
      "\u00a0",
    );
    const scene = { ...layOut(exploration, box), players, isJudged, isSolo, start };
    const result = resultAt({ ...first, side: 0, lead: 0 }, scene);
    const winner = sideAhead(result);
    const named = (side: number) => player(playerAt(players, side), side);
    const names = {
      n: start,
      winner: named(winner),
      loser: named(1 - winner),
      player: named(0),
      result: resultMarkup(result, players),
    };
    const hasStrayed = !isPlayed && (Boolean(box.attributes.opening) || scene.root.path.length > 0);
    return (
      <>
        <p class="picture-title" style={{ minHeight: `${headHeight(box)}px` }}>
          {weave(titleKind(exploration, scene.isWhole), names)}
        </p>
        {picture(scene, exploration, tree)}
        <div class="tree-foot">
          {nodeKey(first, scene)}
          {!scene.isWhole && (
            <Button action={(tree.isUnfolded || hasStrayed) && tree.refold}>
              {say(isPlayed || result.isScored ? "gameTree.fold" : "gameTree.toProof")}
            </Button>
          )}
        </div>
        {isSplit(first.moves[0]) && <p class="note">{say("gameTree.mirrors")}</p>}
      </>
    );
  },
};
