// Every move from n, or the proof of who wins where every move would be too many.

import "../../styles/game-tree.css";
import "../../words/en/game-tree.js";
import "../../words/en/stage.js";
import type { Node } from "../../engine/results.js";
import type { Exploration } from "../../model/game/folding.js";
import { GameTree } from "../../model/game/game-tree.js";
import { playerAt } from "../../model/game/record.js";
import { Button } from "../../ui/controls.js";
import { Legend, player } from "../../ui/marks.js";
import { say, weave } from "../../words/say.js";
import { sizeForAll, sizeForAny } from "../../words/text-size.js";
import { NARROW, nameLength, type Outline, type Panel, titleHeight } from "../panel.js";
import { layOut, pictureHeight } from "./layout.js";
import { picture } from "./picture.js";

/** The longest title, without its two names. */
const TITLE_LENGTH = 48;
const TITLE_GAP = 8;

function headHeight(outline: Outline): number {
  return (
    titleHeight(sizeForAny(TITLE_LENGTH, /^gameTree.(whole|proof)/) + 2 * nameLength(outline), outline) + TITLE_GAP
  );
}

/** The legend wraps beside the button. */
function footHeight({ width }: Outline): number {
  const asEnglish = width / sizeForAll(1, /^(legend.(winning|losing)|gameTree.toProof)/);
  return asEnglish > NARROW ? 26 : asEnglish > 280 ? 44 : asEnglish > 230 ? 64 : 82;
}

function titleKind({ piles, isJudged }: Exploration, isWhole: boolean) {
  const { wins, moves, best: index } = piles.at(-1) as Node;
  const best = index === null ? null : (moves[index] as number);
  if (!isJudged) return "gameTree.unjudged";
  if (!best) return "caption.over";
  if (isWhole) return "gameTree.whole";
  return wins && !piles.at(-1 - best)?.best ? "gameTree.atOnce" : "gameTree.proof";
}

export const gameTree: Panel<Exploration> = {
  height: (outline) => headHeight(outline) + pictureHeight(outline) + footHeight(outline),
  ask: (model) => model.use(GameTree).exploration(),
  draw(exploration, model, box) {
    const { isPlayed } = model;
    const tree = model.use(GameTree);
    const { piles, isJudged } = exploration;
    const { players } = box.settings;
    const scene = { ...layOut(exploration, box), players, isJudged };
    const n = piles.length - 1;
    const won = piles[n]?.wins ? 0 : 1;
    const named = (step: number) => player(playerAt(players, step % 2), step % 2);
    const names = { n, winner: named(won), loser: named(won + 1), player: named(0) };
    const hasStrayed = !isPlayed && (Boolean(box.attributes.opening) || scene.root.path.length > 0);
    return (
      <>
        <p class="picture-title" style={{ minHeight: `${headHeight(box)}px` }}>
          {weave(titleKind(exploration, scene.isWhole), names)}
        </p>
        {picture(scene, exploration, tree)}
        <div class="tree-foot">
          {isJudged && <Legend />}
          {!scene.isWhole && (
            <Button action={(tree.isUnfolded || hasStrayed) && tree.refold}>
              {say(isPlayed ? "gameTree.fold" : "gameTree.toProof")}
            </Button>
          )}
        </div>
      </>
    );
  },
};
