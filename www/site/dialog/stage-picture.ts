// The stage as a self-contained SVG file, still or animated.

import type { Story } from "../../engine/results.js";
import type { Phase } from "../../model/playback.js";
import type { Players } from "../../model/settings.js";
import { moveCaption, standingCaption } from "../../stage/captions.js";
import { type Label, STAGE_HEIGHT } from "../../stage/layout.js";
import { type Mark, type Scene, sceneOf } from "../../stage/scene.js";
import { positionText } from "../../words/numbers.js";
import { saySite } from "../words.js";
import { escaped } from "./snippets.js";
import { MOST_MOVES, svgFile } from "./svg-file.js";

const WIDTH = 600;
const HEIGHT = STAGE_HEIGHT + 76;
const LONGEST_LINE = 64;
/** Each shot's seconds, and the share of them in which its stones travel. */
const SHOT = { seconds: 0.85, travel: 0.65 };
const FINAL_SHOTS = 4;
const GONE_OPACITY = 0.12;

export interface Look {
  players: Players;
  speed: number;
  /** Whether it may be said who is winning. */
  isJudged: boolean;
  /** The value of one of palette.css's colours. */
  colour(name: string): string;
}

interface Shot extends Scene {
  captions: [string, string];
}

function shotOf(story: Story, step: number, phase: Phase, { players, isJudged }: Look): Shot {
  const isCut = step === MOST_MOVES && story.turns.length > step;
  const standing = isCut ? saySite("picture.cut", { count: step }) : standingCaption(story, step, players, isJudged);
  return { ...sceneOf(story, step, phase, players, WIDTH), captions: [moveCaption(story, step, players), standing] };
}

function round(value: number): number {
  return Math.round(value * 100) / 100;
}

function paintOf({ owner }: Mark, { colour }: Look): string {
  return `fill:${colour(owner === "pile" || owner === "gone" ? "stone" : owner)};fill-opacity:${owner === "gone" ? GONE_OPACITY : 1}`;
}

function placed(mark: Mark, look: Look): string {
  const { x, y, width, height } = mark;
  return `transform:translate(${round(x)}px,${round(y)}px) scale(${round(width)},${round(height)});${paintOf(mark, look)}`;
}

function rectangle({ shape, x, y, width, height }: Mark, style: string): string {
  const box = `x="${round(x)}" y="${round(y)}" width="${round(width)}" height="${round(height)}"`;
  return `<rect ${box} rx="${shape === "stone" ? round(width / 2) : 0}" style="${style}"/>`;
}

function centred(text: string, y: number, largest: number, fill: string): string {
  return `<text x="${WIDTH / 2}" y="${y}" font-size="${round(Math.min(largest, WIDTH / (0.56 * text.length)))}" fill="${fill}">${escaped(text)}</text>`;
}

function lettering({ labels, captions }: Shot, { colour }: Look): string {
  const label = ({ text, x, y, fontSize, kind, owner }: Label): string =>
    `<text x="${round(x)}" y="${round(y)}" font-size="${round(fontSize)}" font-weight="${kind === "note" ? 400 : 600}" fill="${colour(owner ?? (kind === "note" ? "quiet" : "ink"))}">${escaped(text)}</text>`;
  return (
    labels.map(label).join("") +
    centred(captions[0], STAGE_HEIGHT + 22, 18, colour("ink")) +
    centred(captions[1], STAGE_HEIGHT + 45, 14, colour("quiet"))
  );
}

function file(story: Story, { floors }: Scene, look: Look, content: string): string {
  const whole = story.line.map(positionText).join(" → ");
  const line = whole.length > LONGEST_LINE ? `${whole.slice(0, whole.lastIndexOf("→", LONGEST_LINE) + 1)} …` : whole;
  const ground = floors.map(
    ({ x, y, width }) =>
      `<rect x="${round(x)}" y="${round(y)}" width="${round(width)}" height="1" fill="${look.colour("rule")}"/>`,
  );
  const sheet = { title: line, width: WIDTH, height: HEIGHT, paper: look.colour("paper") };
  return svgFile(sheet, `${ground.join("")}${centred(line, HEIGHT, 15, look.colour("ink"))}\n${content}`, true);
}

/** It uses no CSS transforms, which slide programs do not read. */
export function stillPicture(story: Story, step: number, look: Look): string {
  const shot = shotOf(story, Math.min(step, story.turns.length), "rest", look);
  return file(
    story,
    shot,
    look,
    shot.marks.map((mark) => rectangle(mark, paintOf(mark, look))).join("") + lettering(shot, look),
  );
}

export function animatedPicture(story: Story, look: Look): string {
  const opening = shotOf(story, 0, "rest", look);
  const moves = story.turns
    .slice(0, MOST_MOVES)
    .flatMap((_, index) => (["gather", "rest"] as const).map((phase) => shotOf(story, index + 1, phase, look)));
  const shots = [opening, ...moves];
  const total = shots.length + FINAL_SHOTS;
  const at = (time: number): string => `${Math.round((1e5 * time) / total) / 1000}%`;
  const rules: string[] = [];

  /** Animates through a style for each shot. Without motion, the first one stands. */
  const animated = (styles: string[], travel: number): string => {
    const changes = styles.map((style, index) =>
      index > 0 && style !== styles[index - 1]
        ? `${at(index + 1)}{${styles[index - 1]}}${at(index + 1 + travel)}{${style}}`
        : "",
    );
    rules.push(`@keyframes k${rules.length}{0%{${styles[0]}}${changes.join("")}100%{${styles.at(-1)}}}`);
    return `${styles[0]};animation:k${rules.length - 1} ${round((total * SHOT.seconds) / look.speed)}s ease-in-out infinite`;
  };
  const everyMark = new Map(shots.flatMap(({ marks }) => marks.map((mark) => [mark.key, mark] as const)).reverse());
  const marks = [...everyMark.values()].map((first) => {
    let latest = first;
    const styles = shots.map((shot) => {
      const mark = shot.marks.find(({ key }) => key === first.key);
      latest = mark ?? latest;
      return `${placed(latest, look)};opacity:${mark ? 1 : 0}`;
    });
    return rectangle({ ...first, x: 0, y: 0, width: 1, height: 1 }, animated(styles, SHOT.travel));
  });
  const words = shots.map(
    (shot, own) =>
      `<g style="${animated(
        shots.map((_, index) => `opacity:${index === own ? 1 : 0}`),
        0.02,
      )}">${lettering(shot, look)}</g>`,
  );
  const style = `<style>${rules.join("\n")}\n@media (prefers-reduced-motion:reduce){*{animation:none!important}}</style>`;
  return file(story, opening, look, [style, ...marks, ...words].join("\n"));
}
