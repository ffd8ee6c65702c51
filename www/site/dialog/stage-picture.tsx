// The stage as a self-contained SVG file, still or animated.

import { render, type VNode } from "preact";
import type { Story } from "../../engine/results.js";
import type { Phase } from "../../model/playback.js";
import type { Players } from "../../model/settings.js";
import { leavesBlock } from "../../model/story.js";
import { moveCaption, movePieces, standingCaption } from "../../stage/captions.js";
import { furniture, lettering, type Palette, shapeOf, sheen } from "../../stage/drawing.js";
import type { Box } from "../../stage/figures.js";
import { stageHeight } from "../../stage/layout.js";
import type { Mark } from "../../stage/marks.js";
import { type Scene, sceneOf } from "../../stage/scene.js";
import { sideOf } from "../../ui/marks.js";
import { lineLabels } from "../../words/numbers.js";
import { lengthOf } from "../../words/room.js";
import { Marked } from "../../words/template.js";
import { saySite } from "../words.js";
import { MOST_MOVES, rounded, SERIF, svgFile } from "./svg-file.js";
import { Timeline } from "./timeline.js";

export const WIDTH = 640;
const STAGE = stageHeight(WIDTH);
const [CAPTIONS, LINE] = [58, 26];
const PHASES = ["zoom", "gather", "rest"] as const;
const LONGEST_LINE = 64;

export interface Look {
  players: Players;
  speed: number;
  /** Whether it may be said who is winning. */
  isJudged: boolean;
  colour: Palette;
}

/** What stands under the captions at each step, in the place of the line. */
export interface Footing {
  height: number;
  at(step: number): string;
}

interface Shot extends Scene {
  step: number;
}

function markup(drawing: VNode | VNode[]): string {
  const holder = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  render(drawing, holder);
  return rounded(holder.innerHTML);
}

function shotOf(story: Story, step: number, phase: Phase, { players }: Look): Shot {
  return { ...sceneOf({ story, step, phase }, players, WIDTH), step };
}

function sizeFor(text: string, largest: number): number {
  return Math.min(largest, WIDTH / (0.56 * lengthOf(text)));
}

function captions(story: Story, step: number, { players, isJudged, colour }: Look): string {
  const isCut = step === MOST_MOVES && story.turns.length > step;
  const standing = isCut ? saySite("picture.cut", { count: step }) : standingCaption(story, step, players, isJudged);
  const name = (player: string, own: number): Marked<VNode> =>
    new Marked(player, (text) => (
      <tspan fill={colour(sideOf(own))} font-weight="600">
        {text}
      </tspan>
    ));
  const size = sizeFor(moveCaption(story, step, players), 21);
  return markup([
    <text x={WIDTH / 2} y={STAGE + 26} font-size={size} font-family={SERIF} fill={colour("ink")}>
      {movePieces(story, step, players, name)}
    </text>,
    <text x={WIDTH / 2} y={STAGE + 48} font-size={sizeFor(standing, 14)} fill={colour("quiet")}>
      {standing}
    </text>,
  ]);
}

function lineOf({ line }: Story): string {
  const whole = lineLabels(line.slice(0, MOST_MOVES)).join(" → ");
  return whole.length > LONGEST_LINE ? `${whole.slice(0, whole.lastIndexOf("→", LONGEST_LINE) + 1)} …` : whole;
}

function lineFooting(story: Story, { colour }: Look): Footing {
  const text = markup(
    <text x={WIDTH / 2} y={LINE - 6} font-size={sizeFor(lineOf(story), 15)} fill={colour("ink")}>
      {lineOf(story)}
    </text>,
  );
  return { height: LINE, at: () => text };
}

/** All of a shot that does not travel, in pieces that may each last for several shots. */
function backdropOf(story: Story, shot: Shot, look: Look, footing: Footing): string[] {
  return [
    markup(furniture(shot, look.colour)),
    `<g transform="translate(0 ${STAGE + CAPTIONS})">${footing.at(shot.step)}</g>`,
    captions(story, shot.step, look),
  ];
}

function labelsOf({ labels }: Shot, { colour }: Look): string[] {
  return labels.map((label) => markup(lettering(label, colour)));
}

function file(story: Story, { colour }: Look, footing: Footing, parts: string[]): string {
  const sheet = {
    title: lineOf(story),
    width: WIDTH,
    height: STAGE + CAPTIONS + footing.height,
    paper: colour("paper"),
  };
  return svgFile(sheet, `<g text-anchor="middle">${[markup(sheen()), ...parts].join("\n")}</g>`);
}

function placed({ x, y, width, height }: Box, unit: string): string {
  return rounded(`translate(${x}${unit},${y}${unit}) scale(${width},${height})`);
}

/** It uses no styles, which slide programs do not read. */
export function stillPicture(story: Story, step: number, look: Look, footing = lineFooting(story, look)): string {
  const shot = shotOf(story, Math.min(step, story.turns.length), "rest", look);
  const marks = shot.marks
    .filter(({ isLeaving }) => !isLeaving)
    .map(
      (mark) =>
        `<g transform="${placed(mark, "")}">${markup(shapeOf(mark, look.colour)).replaceAll("currentColor", look.colour(mark.tone))}</g>`,
    );
  return file(story, look, footing, [...backdropOf(story, shot, look, footing), ...marks, ...labelsOf(shot, look)]);
}

export function animatedPicture(story: Story, look: Look, footing = lineFooting(story, look)): string {
  const moves = story.turns
    .slice(0, MOST_MOVES)
    .flatMap((_, index) =>
      PHASES.slice(leavesBlock(story, index) ? 0 : 1).map((phase) => shotOf(story, index + 1, phase, look)),
    );
  const shots = [shotOf(story, 0, "rest", look), ...moves];
  const timeline = new Timeline(shots.length, look.speed);

  // A block that is cut has a new outline, and so is another shape.
  const nameOf = ({ key, outline = "" }: Mark): string => key + outline;
  const casts = shots.map(({ marks }) => new Map(marks.map((mark) => [nameOf(mark), mark])));
  const everyMark = [...new Map(casts.toReversed().flatMap((cast) => [...cast]))].sort(([one], [other]) =>
    one < other ? -1 : 1,
  );
  const marks = everyMark.map(([name, first], index) => {
    const paint = (box: Box, { tone }: Mark, isSeen: boolean): string =>
      `transform:${placed(box, "px")};color:${look.colour(tone)};opacity:${Number(isSeen)}`;
    let latest: Mark | undefined;
    const poses = casts.map((cast) => {
      const mark = cast.get(name);
      const entry = mark && !latest ? paint(mark.from ?? mark, mark, !mark.isLeaving) : undefined;
      latest = mark ?? latest;
      return { style: paint(latest ?? first, latest ?? first, mark ? !mark.isLeaving : false), entry, isSudden: !mark };
    });
    return `<g style="${timeline.moving(poses)}">${markup(shapeOf(first, look.colour, `grain${index}`))}</g>`;
  });
  const backdrop = timeline.showing(
    shots.map((shot) => backdropOf(story, shot, look, footing)),
    0,
  );
  const labels = timeline.showing(
    shots.map((shot) => labelsOf(shot, look)),
    0.6,
  );
  return file(story, look, footing, [timeline.styleSheet(), ...backdrop, ...marks, ...labels]);
}
