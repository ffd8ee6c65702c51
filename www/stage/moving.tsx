// A mark on a live stage, where the style sheet moves it from place to place.

import type { VNode } from "preact";
import { shapeOf } from "./drawing.js";
import type { Box } from "./figures.js";
import type { Mark } from "./marks.js";

export const colour = (name: string): string => `var(--${name})`;

function placed({ x, y, width, height }: Box): string {
  return `translate(${x}px,${y}px) scale(${width},${height})`;
}

export function moving(mark: Mark): VNode {
  const { key, shape, tone, from, isLeaving } = mark;
  return (
    <g
      key={key}
      class={`mark ${shape} ${tone} ${isLeaving ? "leaving" : ""} ${key === "aimed" ? key : ""}`}
      style={{ transform: placed(mark), "--from": from && placed(from) }}
    >
      {shapeOf(mark, colour)}
    </g>
  );
}
