// From a figure's attributes to a file.

import { problemOf } from "../engine/problem.js";
import { soon } from "../engine/soon.js";
import type { Answers } from "../model/figure/answers.js";
import { type Attributes, isOn } from "../model/figure/attributes.js";
import type { Track } from "../model/figure/playback.js";
import { momentOf } from "../model/game/moment.js";
import { altOfAnimation, altOfStill } from "./alt.js";
import { animatedTags } from "./animated-svg.js";
import { type Frame, framesOf } from "./frames.js";
import { Gif } from "./gif.js";
import { HeadlessFigure } from "./headless.js";
import { prerender } from "./html/prerender.js";
import type { FigureAttributes, Format, Picture, RenderOptions } from "./interface.js";
import type { Block } from "./layout/items.js";
import { checkFrames, checkPixels } from "./limits.js";
import { markdownOf } from "./markdown.js";
import { readAttributes, readOptions, type Wishes } from "./options.js";
import { paint } from "./paint.js";
import { stillTags } from "./pieces.js";
import type { Raster } from "./raster.js";
import { Sheet } from "./sheet.js";
import { type Cue, cuesOf, type Shot } from "./shots.js";
import { startedEarly } from "./started-early.js";
import { type Paper, svgFile } from "./svg-file.js";
import { markupOf, type Tag, tag } from "./tags.js";

/** A figure drawn, but not yet in any format. A still is one shot. */
interface Film {
  paper: Paper;
  shots: Shot[];
}

/** Lets a signal, a click or another picture have its turn. */
async function pause({ signal }: Wishes): Promise<void> {
  await new Promise<void>((resume) => soon(resume)());
  signal?.throwIfAborted();
}

function paperOf(page: Block, alt: string, { language }: HeadlessFigure): Paper {
  const colour = page.item.style.background as string;
  return { width: page.width, height: Math.round(page.height), colour, alt, language: language.tag };
}

function pixelSize(size: { width: number; height: number }, { scale }: Wishes): { width: number; height: number } {
  return { width: Math.round(size.width * scale), height: Math.round(Math.round(size.height) * scale) };
}

/** As `checkPixels`, for a picture of this size in CSS pixels. */
function checkSize(size: { width: number; height: number }, frames: number, wishes: Wishes): number {
  const { width, height } = pixelSize(size, wishes);
  return checkPixels(width * height, frames);
}

/** A panel may follow the steps, and yet look the same at each. */
async function changes(figure: HeadlessFigure, sheet: Sheet, steps: number[]): Promise<boolean> {
  const samples = steps.length > 1 ? [...steps.slice(0, 3), ...steps.slice(-1)] : [];
  const looks = new Set<string>();
  for (const step of samples) {
    await figure.goTo(step, "rest");
    looks.add(markupOf(tag("g", {}, stillTags(paint(sheet.page())))));
  }
  return looks.size > 1;
}

async function animationOf(figure: HeadlessFigure, sheet: Sheet, steps: number[], wishes: Wishes): Promise<Film> {
  const { model } = figure;
  checkFrames(steps.length, model.makeup.family === "row");
  const cues = cuesOf(steps, model.playback.track as Track, model.settings.speed, model.makeup.has("stage"));
  const loose: Block[] = [];
  for (const { step, phase } of cues) {
    await figure.goTo(step, phase);
    loose.push(sheet.page());
    if (wishes.format === "gif") checkSize(loose.at(-1) as Block, cues.length, wishes);
    await pause(wishes);
  }
  const pages = sheet.aligned(loose);
  const last = pages.at(-1) as Block;
  const alt = figure.speaking(() =>
    altOfAnimation(last, steps.length - 1, model.makeup.follows === "game" ? momentOf(model).value?.record : undefined),
  );
  const shots = pages.map((page, index) => ({ ...(cues[index] as Cue), pieces: paint(page) }));
  return { paper: paperOf(last, alt, figure), shots };
}

/** The SVG to turn into pixels. */
function scaled(paper: Paper, content: Tag[], wishes: Wishes): Tag {
  const { attributes, ...svg } = svgFile({ ...paper, alt: "" }, content);
  return { ...svg, attributes: { ...attributes, ...pixelSize(paper, wishes), preserveAspectRatio: "none" } };
}

async function gifOf({ paper, shots }: Film, wishes: Wishes, raster: Raster): Promise<[Picture["data"], number]> {
  const frames = framesOf(shots, checkSize(paper, shots.length, wishes));
  const { width, height } = pixelSize(paper, wishes);
  const gif = new Gif(width, height);
  // A GIF has no half-clear pixels, so its corners are square.
  const ground = tag("rect", { width: paper.width, height: paper.height, fill: paper.colour });
  const began = performance.now();
  const draw = ({ content }: Frame) => raster.pixels(scaled(paper, [ground, ...content()], wishes));
  for (const [index, pixels] of startedEarly(frames, draw)) {
    gif.add(await pixels, (frames[index] as Frame).milliseconds);
    const fraction = (index + 1) / frames.length;
    const secondsLeft = ((performance.now() - began) / 1000) * (1 / fraction - 1);
    wishes.onProgress?.({ fraction, secondsLeft, searched: null });
    await pause(wishes);
  }
  return [gif.finish(), frames.length];
}

/** The file, and how many frames it has. */
async function fileOf(film: Film, wishes: Wishes, raster: Raster): Promise<[Picture["data"], number]> {
  const { paper, shots } = film;
  if (wishes.format === "gif") return gifOf(film, wishes, raster);
  const content = shots.length > 1 ? animatedTags(shots) : stillTags((shots[0] as Shot).pieces);
  if (wishes.format === "svg") return [`${markupOf(svgFile(paper, content))}\n`, shots.length];
  checkSize(paper, 1, wishes);
  return [await raster.png(scaled(paper, content, wishes)), 1];
}

async function drawFile(attributes: Attributes, wishes: Wishes, raster: Raster, answers?: Answers): Promise<Picture> {
  const { format } = wishes;
  const figure = new HeadlessFigure(attributes, wishes, answers);
  try {
    await figure.open();
    const sheet = new Sheet(figure, wishes.width);
    const page = sheet.page();
    const markdown = format === "markdown" && figure.speaking(() => markdownOf(figure, page));
    const alt = figure.speaking(() => altOfStill(page));
    const steps = await figure.startStepping();
    const canMove = await changes(figure, sheet, steps);
    const film =
      canMove && (format === "gif" || (format === "svg" && isOn(attributes.autoplay)))
        ? await animationOf(figure, sheet, steps, wishes)
        : { paper: paperOf(page, alt, figure), shots: [{ pieces: paint(page), milliseconds: 0, travel: 0 }] };
    film.paper.alt = wishes.alt ?? film.paper.alt;
    const [data, frames] = markdown ? [markdown, 1] : await fileOf(film, wishes, raster);
    wishes.signal?.throwIfAborted();
    const { width, height } = film.paper;
    return { data, alt: film.paper.alt, width, height, frames, canMove };
  } finally {
    figure.close();
  }
}

export async function drawPicture<Wanted extends Format = "svg">(
  figureAttributes: FigureAttributes,
  options: RenderOptions<Wanted> | undefined,
  raster: Raster,
): Promise<Picture<Wanted>> {
  const [attributes, wishes] = [readAttributes(figureAttributes), readOptions(options)];
  const drawStill = (answers: Answers): Promise<Picture<"svg"> | undefined> =>
    drawFile({ ...attributes, autoplay: null }, { ...wishes, format: "svg" }, raster, answers).then(
      (still) => still as Picture<"svg">,
      (error) => (problemOf(error).key === "show" ? undefined : Promise.reject(error)),
    );
  const drawn =
    wishes.format === "html" ? prerender(attributes, wishes, drawStill) : drawFile(attributes, wishes, raster);
  return drawn as Promise<Picture<Wanted>>;
}
