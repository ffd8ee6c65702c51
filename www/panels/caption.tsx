// The step on show, in words.

import { narration } from "../model/narration.js";
import type { RunStep } from "../model/run.js";
import type { Moment } from "../model/story.js";
import { moveCaption, movePieces, standingCaption } from "../stage/captions.js";
import { player } from "../ui/marks.js";
import { roomForAny } from "../words/room.js";
import {
  likelySolver,
  linesOf,
  nameLength,
  type Panel,
  pileLength,
  pileOf,
  positionLength,
  titleHeight,
} from "./panel.js";

/** The characters in the longest caption of each kind, without its names and numbers. */
const LONGEST = { move: 20, fromPile: 12, standing: 28, step: 72, proof: 92 };

export const caption: Panel<Moment | RunStep> = {
  follows: "either",
  height(outline) {
    const { width, follows, attributes } = outline;
    const [position, name] = [positionLength(outline), nameLength(outline)];
    if (follows === "run") {
      const mayProve = likelySolver(outline) === "parity" || (!attributes.solver && pileOf(outline) > 100);
      return (
        23 *
        linesOf(
          roomForAny(LONGEST[mayProve ? "proof" : "step"], mayProve ? /^step/ : /^step.(?!proof)/) + 3 * position,
          17,
          width,
          "serif",
        )
      );
    }
    const move =
      roomForAny(LONGEST.move, /^caption.(takes|starts)$/) +
      name +
      (attributes.piles
        ? roomForAny(LONGEST.fromPile, /^amount.fromPile/) + position + 2 * pileLength(outline)
        : 3 * position + 3);
    const standing =
      roomForAny(LONGEST.standing, /^caption.(over|winning|losing|piles)/) +
      name +
      Math.max(name, attributes.piles ? 0 : position);
    return titleHeight(move, outline) + 21 * linesOf(standing, 14, width);
  },
  ask: (model) => (model.makeup.follows === "run" ? model.run.step() : model.moment()),
  draw(data, _, { settings: { players } }) {
    if ("trace" in data) {
      return (
        <p class="narration" data-spoken="">
          {narration(data)}
        </p>
      );
    }
    const { story, step, isJudged } = data;
    const standing = standingCaption(story, step, players, isJudged);
    return (
      <>
        <p class="move" data-spoken={`${moveCaption(story, step, players)}. ${standing}`}>
          {movePieces(story, step, players, player)}
        </p>
        <p class="standing">{standing}</p>
      </>
    );
  },
};
