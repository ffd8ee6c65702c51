// The calls of a recursive solver, and while it steps, its stack.

import type { VNode } from "preact";
import { partitionPoint } from "../bisect.js";
import type { Call } from "../model/replay.js";
import type { RunStep } from "../model/run.js";
import type { Box, Point } from "../stage/figures.js";
import { Diagram, titleHeight } from "../ui/diagram.js";
import { TOKEN_HEIGHT, Token, tokenWidth } from "../ui/marks.js";
import { digits } from "../words/numbers.js";
import { say } from "../words/say.js";
import { isStacked, type Outline, type Panel, pileOf } from "./panel.js";

const ROW = 40;
/** Room beside a token for a word about it. */
const REMARK_WIDTH = 42;
const TALLEST = { alone: 340, stacked: 228 };
const STACK = { height: 22, frames: 8 };

function hasStack(outline: Outline): boolean {
  return (outline.has("playback") || !outline.settings.show) && !isStacked(outline);
}

/** The first call in a row at or past `column`. */
function firstFrom(row: Call[], column: number): number {
  return partitionPoint(row.length, (index) => (row[index] as Call).column < column);
}

function stackOf(top: Call): string {
  const frames: string[] = [];
  for (let call: Call | undefined = top; call && frames.length < STACK.frames; call = call.parent)
    frames.push(digits(call.position));
  return say("tree.stack", { frames: [...frames, ...(top.depth >= STACK.frames ? ["…"] : [])].join(" ‹ ") });
}

export const callTree: Panel<RunStep> = {
  follows: "run",
  height: (outline) =>
    titleHeight(outline.width, true) +
    Math.min((pileOf(outline) + 1) * ROW, TALLEST[isStacked(outline) ? "stacked" : "alone"]) +
    (hasStack(outline) ? STACK.height : 0),
  ask: ({ run }) => run.step(),
  draw(run, model, box) {
    const { replay, index, isMarked } = run;
    const width = tokenWidth(replay.steps[0]?.position ?? 0);
    // A wide panel spreads the tree out, up to a point.
    const pitch = Math.max(width + REMARK_WIDTH, Math.min(width + 2 * REMARK_WIDTH, box.width / (replay.columns + 1)));
    const at = ({ column, depth }: Call): Point => ({ x: column * pitch + width / 2 + 16, y: (depth + 0.5) * ROW });
    const current = replay.callAt[index] as Call;

    const edge = (call: Call): VNode | undefined => {
      if (!call.parent) return undefined;
      const [from, to] = [at(call.parent), at(call)];
      const state = call.kind === "skipped" ? "skipped" : isMarked && call.returnedAt >= index ? "open" : "";
      const [top, bottom] = [from.y + TOKEN_HEIGHT / 2, to.y - (call.kind === "skipped" ? 8 : TOKEN_HEIGHT / 2)];
      const [middle, side] = [from.y + ROW / 2, Math.sign(to.x - from.x) * 6];
      const path = `M${from.x} ${top}Q${from.x} ${middle} ${from.x + side} ${middle}H${to.x - side}Q${to.x} ${middle} ${to.x} ${bottom}`;
      return <path class={`edge ${state}`} d={path} />;
    };
    const node = (call: Call): VNode => {
      const { x, y } = at(call);
      const { kind, position } = call;
      const wins = call.returnedAt <= index ? call.wins : undefined;
      if (kind === "skipped") {
        return (
          <text class="annotation middle" x={x} y={y + 5}>
            {say("tree.skipped", { count: position })}
          </text>
        );
      }
      return (
        <>
          <Token x={x} y={y} width={width} position={position} wins={wins} isCurrent={isMarked && call === current} />
          {(kind === "repeat" || (kind === "memo" && wins !== undefined)) && (
            <text class="annotation remark" x={x + width / 2 + 5} y={y + 4}>
              {say(`tree.${kind}`)}
            </text>
          )}
        </>
      );
    };
    const draw = ({ x, y, width, height }: Box): VNode => {
      const rows = replay.rows.slice(Math.max(0, Math.floor(y / ROW)), Math.ceil((y + height) / ROW) + 1);
      // One call past each side, for the edges that cross the window.
      const calls = rows
        .flatMap((row) =>
          row.slice(Math.max(0, firstFrom(row, x / pitch - 1) - 1), firstFrom(row, (x + width) / pitch) + 1),
        )
        .filter(({ openedAt }) => openedAt <= index);
      return (
        <>
          {calls.map(edge)}
          {calls.map(node)}
        </>
      );
    };
    return (
      <>
        <Diagram
          name={say("tree.title")}
          summary={say("tree.summary", { count: replay.calls })}
          isFirst
          hasControls={box.settings.controls !== "none"}
          run={run}
          camera={model.run.cameras.tree}
          room={{ width: box.width, height: box.height - (hasStack(box) ? STACK.height : 0) }}
          content={{
            width: (replay.columns - 1) * pitch + width + REMARK_WIDTH + 16,
            height: replay.rows.length * ROW,
          }}
          focus={at(current)}
          draw={draw}
        />
        {hasStack(box) && <p class="call-stack">{stackOf(current)}</p>}
      </>
    );
  },
};
