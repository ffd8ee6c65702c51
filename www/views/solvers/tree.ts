// The call tree and the call stack.

import { html, nothing, svg, type TemplateResult } from "lit-html";
import { partitionPoint } from "../../bisect.js";
import type { Box, Point } from "../../stage/figures.js";
import { counted, digits } from "../../words.js";
import type { Frame } from "../frame.js";
import type { Call, Replay } from "./replay.js";
import { token, tokenWidth } from "./token.js";
import { type Size, viewport } from "./viewport.js";

const ROW = 42;
/** Room beside a token for its return value. */
const NOTE_WIDTH = 52;
const SHOWN_FRAMES = 8;

/** The first call in a row at or past `column`. */
function firstFrom(row: Call[], column: number): number {
  return partitionPoint(row.length, (index) => (row[index] as Call).column < column);
}

export function tree(frame: Frame, replay: Replay, step: number, scope: string, window: Size): TemplateResult {
  const width = tokenWidth(replay.steps[0]?.position ?? 0);
  const pitch = width + NOTE_WIDTH;
  const at = ({ column, depth }: Call): Point => ({ x: column * pitch + width / 2 + 22, y: (depth + 0.5) * ROW });
  const current = replay.callAt[step] as Call;

  const edge = (call: Call): unknown => {
    if (!call.parent) return nothing;
    const [from, to] = [at(call.parent), at(call)];
    const state = call.kind === "skipped" ? "skipped" : call.returnedAt >= step ? "open" : "";
    return svg`<path class="edge ${state}" d="M${from.x} ${from.y}v${ROW / 2}H${to.x}v${call.kind === "skipped" ? 8 : ROW / 2}" />`;
  };
  const node = (call: Call): TemplateResult => {
    const { x, y } = at(call);
    if (call.kind === "skipped")
      return svg`<text class="annotation middle" x=${x} y=${y + 2}>${digits(call.position)} skipped</text>`;
    const wins = call.returnedAt <= step ? call.wins : undefined;
    const remark = call.kind === "repeat" ? "again" : call.kind === "memo" && wins !== undefined ? "memo" : "";
    return svg`${token({ x, y }, width, call.position, wins, call === current)}
      <text class="annotation" x=${x + width / 2 + 6} y=${y + (remark ? -2 : 4)}>${wins}</text>
      <text class="annotation remark" x=${x + width / 2 + 6} y=${y + 10}>${remark}</text>`;
  };
  const draw = (box: Box): unknown => {
    const rows = replay.rows.slice(Math.max(0, Math.floor(box.y / ROW)), Math.ceil((box.y + box.height) / ROW) + 1);
    // One call past each side, for the edges that cross the window.
    const calls = rows
      .flatMap((row) =>
        row.slice(Math.max(0, firstFrom(row, box.x / pitch - 1) - 1), firstFrom(row, (box.x + box.width) / pitch) + 1),
      )
      .filter(({ openedAt }) => openedAt <= step);
    return svg`${calls.map(edge)}${calls.map(node)}`;
  };
  const content = { width: replay.columns * pitch + 22, height: replay.rows.length * ROW };
  return viewport(frame, { name: "Call tree", scope, window, content, focus: at(current), draw });
}

export function stack({ callAt }: Replay, step: number): TemplateResult {
  const top = callAt[step] as Call;
  const frames: string[] = [];
  for (let call: Call | undefined = top; call && frames.length < SHOWN_FRAMES; call = call.parent)
    frames.push(digits(call.position));
  const isCut = top.depth >= SHOWN_FRAMES;
  return html`<p class="call-stack"><b>Stack</b> <span class="quiet">${counted(top.depth + 1, "call")}, newest first:</span> ${frames.join(" ‹ ")}${isCut ? " ‹ …" : ""}</p>`;
}
