// The live stage and its captions.

import { html, svg, type TemplateResult } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { repeat } from "lit-html/directives/repeat.js";
import type { Story } from "../engine/results.js";
import { isOverAt, moveCaption, winnerAt } from "../stage/captions.js";
import { STAGE_HEIGHT } from "../stage/layout.js";
import { type Mark, sceneOf } from "../stage/scene.js";
import type { Phase } from "../state/playback.js";
import { playerAt, positionText } from "../words.js";
import type { Frame } from "./frame.js";

export const MOVE_MILLISECONDS: Record<Phase, number> = { gather: 750, rest: 950 };
/** With a position and a name of more characters than this, captions get room for more lines. */
const SHORT_CAPTION = 11;

export interface Moment {
  story: Story;
  step: number;
  phase: Phase;
  /** The second line of the caption. */
  standing: string;
  hasListBeside: boolean;
}

function mark({ shape, owner, x, y, width, height }: Mark): TemplateResult {
  // The property, unlike the attribute, is allowed under a strict style-src.
  const place = `transform:translate(${x}px,${y}px) scale(${width},${height})`;
  return svg`<rect class="mark ${owner}" width="1" height="1" rx=${shape === "stone" ? 0.5 : 0} .style=${place} />`;
}

function report(frame: Frame, { story, step }: Moment): void {
  const { view, players } = frame.settings;
  const position = story.line[step] ?? 0;
  const key = [frame.session.positionKey, view, step, position].join();
  frame.emit("takeaway-step", key, { view, step, last: story.turns.length, position });
  if (!isOverAt(story, step)) return;
  const side = winnerAt(story, step);
  frame.emit("takeaway-gameover", key, { view, winner: playerAt(players, side), firstPlayerWon: side === 0 });
}

export function stage(frame: Frame, moment: Moment): TemplateResult {
  const { story, step, phase, standing, hasListBeside } = moment;
  const { players, speed } = frame.settings;
  const width = hasListBeside ? frame.besideWidth : frame.width;
  const { marks, labels, floors } = sceneOf(story, step, phase, players, width);
  const caption = moveCaption(story, step, players);
  frame.say(`${caption}. ${standing}`);
  report(frame, moment);
  const isWordy =
    positionText(story.line[0] ?? 0).length + Math.max(...players.map((name) => name.length)) > SHORT_CAPTION;
  // A new game or width gets new nodes, so that its stones do not fly in from the old one.
  const drawn = keyed(
    frame.session.positionKey + width,
    repeat(marks, ({ key }) => key, mark),
  );
  return html`<svg class="stage" part="stage" viewBox="0 0 ${width} ${STAGE_HEIGHT}" height=${STAGE_HEIGHT} aria-hidden="true"
      .style=${`--move:${(MOVE_MILLISECONDS.gather * 0.75) / speed}ms`}>
      ${floors.map((floor) => svg`<rect class="floor" x=${floor.x} y=${floor.y} width=${floor.width} height="1" />`)}
      ${drawn}
      ${labels.map(({ text, x, y, fontSize, kind, owner }) => svg`<text class="${kind} ${owner}" x=${x} y=${y} font-size=${fontSize}>${text}</text>`)}
    </svg>
    <div class="caption ${isWordy ? "long" : ""}" part="caption"><p>${caption}</p><p class="quiet">${standing}</p></div>`;
}
