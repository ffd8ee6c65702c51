// The stones, as they leave the pile for the players' sides.

import type { VNode } from "preact";
import { MOVE_MILLISECONDS, type Moment } from "../model/story.js";
import { moveCaption } from "../stage/captions.js";
import { STAGE_HEIGHT } from "../stage/layout.js";
import { type Mark, sceneOf } from "../stage/scene.js";
import type { Panel } from "./panel.js";

function mark({ key, shape, owner, x, y, width, height }: Mark): VNode {
  const transform = `translate(${x}px,${y}px) scale(${width},${height})`;
  return (
    <rect
      key={key}
      class={`mark ${owner}`}
      width="1"
      height="1"
      rx={shape === "stone" ? 0.5 : 0}
      style={{ transform }}
    />
  );
}

export const stage: Panel<Moment> = {
  follows: "game",
  height: () => STAGE_HEIGHT,
  ask: (model) => model.moment(),
  draw({ story, step, phase }, { question }, { width, settings, has }) {
    const { marks, labels, floors } = sceneOf(story, step, phase, settings.players, width);
    return (
      <svg
        class="stones"
        viewBox={`0 0 ${width} ${STAGE_HEIGHT}`}
        height={STAGE_HEIGHT}
        role="img"
        aria-label={moveCaption(story, step, settings.players)}
        aria-hidden={has("caption")}
        style={{ "--move": `${(MOVE_MILLISECONDS.gather * 0.75) / settings.speed}ms` }}
      >
        {floors.map((floor) => (
          <rect class="floor" x={floor.x} y={floor.y} width={floor.width} height="1" />
        ))}
        {/* A new game or width gets new nodes, so that its stones do not fly in from the old one. */}
        <g key={question.key + width}>{marks.map(mark)}</g>
        {labels.map(({ text, x, y, fontSize, kind, owner = "" }) => (
          <text class={`${kind} ${owner}`} x={x} y={y} font-size={fontSize}>
            {text}
          </text>
        ))}
      </svg>
    );
  },
};
