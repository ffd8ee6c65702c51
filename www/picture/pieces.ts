// A drawn figure is a list of pieces, from the back to the front. An animation tells them apart by their markup.

import { type Tag, tag } from "./tags.js";

/** Where a travelling piece is. Its shape is drawn in a unit square, in `currentColor`. */
export interface Pose {
  x: number;
  y: number;
  width: number;
  height: number;
  colour: string;
  opacity: number;
}

export interface Piece {
  shape: Tag;
  /** The transform that takes it from its panel's drawing to the picture. */
  transform?: string | undefined;
  /** For a piece that travels to its next pose. `from` is where it comes from if it is new. */
  motion?: { key: string; pose: Pose; from: Pose | undefined };
  /** Whether it waits for the others to arrive before it appears. */
  isLate?: boolean;
}

export function transformOf({ x, y, width, height }: Pose, unit = ""): string {
  return `translate(${x}${unit},${y}${unit}) scale(${width},${height})`;
}

export function poseAttributes(pose: Pose): Tag["attributes"] {
  return { transform: transformOf(pose), color: pose.colour, opacity: pose.opacity < 1 ? pose.opacity : undefined };
}

/** Puts each stretch of neighbours with the same attributes into one group. */
export function grouped(members: [shape: Tag, attributes: Tag["attributes"]][]): Tag[] {
  const groups: Tag[] = [];
  for (const [shape, attributes] of members) {
    if (JSON.stringify(groups.at(-1)?.attributes) !== JSON.stringify(attributes)) groups.push(tag("g", attributes));
    groups.at(-1)?.children.push(shape);
  }
  return groups;
}

export function stillTags(pieces: Piece[]): Tag[] {
  return grouped(
    pieces
      .filter(({ motion }) => motion?.pose.opacity !== 0)
      .map(({ shape, transform, motion }) => [
        motion ? tag("g", poseAttributes(motion.pose), [shape]) : shape,
        { transform },
      ]),
  );
}
