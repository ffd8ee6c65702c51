// The frames of a GIF: each shot, and those on the way to it.

import { type Piece, type Pose, stillTags } from "./pieces.js";
import type { Shot } from "./shots.js";
import { markupOf, type Tag, tag } from "./tags.js";
import { mixed } from "./values.js";

/** The milliseconds of a frame in which something travels, where there may be that many. */
const SMOOTH = 60;

export interface Frame {
  milliseconds: number;
  content(): Tag[];
}

/** `time` runs from 0 to 1. The curves are close to those of styles/stage.css. */
function poseBetween(from: Pose, to: Pose, time: number): Pose {
  const eased = 1 - (1 - time ** 1.8) ** 4;
  const along = (name: "x" | "y" | "width" | "height"): number => from[name] + (to[name] - from[name]) * eased;
  return {
    x: along("x"),
    y: along("y"),
    width: along("width"),
    height: along("height"),
    colour: mixed(to.colour, Math.min(1, 2 * time), from.colour),
    opacity: from.opacity + (to.opacity - from.opacity) * time ** 2,
  };
}

function piecesBetween(before: Piece[], after: Piece[], time: number): Piece[] {
  const poses = new Map(before.map(({ motion }) => [motion?.key, motion?.pose]));
  const standing = new Set(before.flatMap(({ isLate, shape }) => (isLate ? markupOf(shape) : [])));
  return after.map((piece) => {
    const { motion, isLate, shape } = piece;
    if (isLate && !standing.has(markupOf(shape)))
      return { ...piece, shape: tag("g", { opacity: Math.max(0, 4 * time - 3) }, [shape]) };
    const from = motion && (poses.get(motion.key) ?? motion.from);
    return from ? { ...piece, motion: { ...motion, pose: poseBetween(from, motion.pose, time) } } : piece;
  });
}

/** A long game gets fewer frames to a move, so that there are at most `most`. */
export function framesOf(shots: Shot[], most: number): Frame[] {
  const spare = Math.floor((most - shots.length) / Math.max(1, shots.length - 1));
  return shots.flatMap(({ pieces, milliseconds, travel }, index) => {
    const count = Math.min(spare, Math.floor(travel / SMOOTH));
    const each = count > 0 ? Math.min(2 * SMOOTH, 10 * Math.floor(travel / count / 10)) : 0;
    const between = Array.from({ length: count }, (_, frame) => ({
      milliseconds: each,
      content: () => stillTags(piecesBetween((shots[index - 1] as Shot).pieces, pieces, (frame + 1) / (count + 1))),
    }));
    return [...between, { milliseconds: milliseconds - count * each, content: () => stillTags(pieces) }];
  });
}
