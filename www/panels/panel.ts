// What a panel is: a request, markup for its answer, and the height that it has before there is one.

import type { ComponentChildren } from "preact";
import { type Attributes, glance, isOn, questionOf } from "../model/figure/attributes.js";
import type { Model } from "../model/figure/model.js";
import type { Request } from "../model/figure/requests.js";
import type { Settings } from "../model/figure/settings.js";
import type { Makeup } from "../model/figure/state.js";
import { FEW_PILES, LONGEST_POSITION } from "../words/numbers.js";
import { lengthOf } from "../words/text-size.js";

/** All that is known of a figure before the engine has said anything. */
export interface Outline {
  attributes: Attributes;
  settings: Settings;
  has(panel: string): boolean;
  follows: Makeup["follows"];
  /** The panel's own width, and the whole figure's. */
  width: number;
  figureWidth: number;
  /** Whether it is drawn for a file, where nothing scrolls or can be pressed. What it leaves out, it must then say. */
  isPicture: boolean;
  /** Whether the rules are out of sight, to leave the first screen to the game. */
  isFolded: boolean;
}

export interface Box extends Outline {
  height: number;
  isDark: boolean;
}

export interface Panel<Data = unknown> {
  /** The panel keeps this height whatever the answer is, so nothing jumps. Only unusually long text adds to it. */
  height(outline: Outline): number;
  ask(model: Model): Request<Data>;
  /** It changes nothing. It reads the model, and hands the model's actions to its controls. */
  draw(data: Data, model: Model, box: Box): ComponentChildren;
  /** What markup cannot do, such as painting or scrolling, once the markup is in place. */
  settle?(element: HTMLElement, data: Data, model: Model, box: Box): void;
}

/** Panels stand side by side from this width of figure. `styles/layout.css` has it too. */
export const COLUMNS_FROM = 620;

/** The width of a character in font sizes, for the widest of the usual system fonts. */
const CHARACTER = { sans: 0.54, serif: 0.48 };
/** The characters that a line loses to wrapping. */
const RAGGED = 5;
/** The characters round the one pile that is written for many. */
const ABRIDGED = 13;
const GLANCED_CHARACTERS = 2000;

export function linesOf(
  characters: number,
  fontSize: number,
  width: number,
  face: keyof typeof CHARACTER = "sans",
): number {
  const perLine = width / (fontSize * CHARACTER[face]);
  return characters <= perLine ? 1 : Math.ceil(characters / Math.max(1, perLine - RAGGED));
}

/** Up to this width of figure, the serif sentence by a picture is smaller. `styles/marks.css` has it too. */
export const NARROW = 440;

/** From this width, a whole view's question stands beside its game. `styles/whole.css` has it too. */
const BESIDE_FROM = 1040;

/** Whether the figure is a whole view whose question stands over its game, and so is kept short. */
export function isCompact({ has, figureWidth }: Pick<Outline, "has" | "figureWidth">): boolean {
  return has("tabs") && figureWidth < BESIDE_FROM;
}

export function titleHeight(characters: number, { width, figureWidth }: Outline): number {
  const [size, line] = figureWidth > NARROW ? [19, 25] : [17, 22];
  return line * linesOf(characters, size, width, "serif");
}

/** n at a glance. Several piles count as one large one, and a row as a pile of its stones. */
export function pileOf(outline: Outline): number {
  const { attributes } = outline;
  if (attributes.row) return writtenRow(outline).length;
  return attributes.piles ? Number.POSITIVE_INFINITY : glance(questionOf(attributes).n);
}

/** Each pile at a glance, before the engine has read them. Only the first few of very many. */
export function writtenPiles(outline: Outline): number[] {
  return (
    outline.attributes.piles
      ?.slice(0, GLANCED_CHARACTERS)
      .match(/[^\s,;()[\]]+/g)
      ?.map(glance) ?? [pileOf(outline)]
  );
}

/** A row's values at a glance, before the engine has read them. Only the first few of a long one. */
export function writtenRow({ attributes }: Outline): number[] {
  const text = attributes.row?.slice(0, GLANCED_CHARACTERS).replace(/^[^=]*=/, "") ?? "";
  const range = /^\W*1\.\.(\d{1,3})\W*$/.exec(text);
  if (range) return Array.from({ length: Number(range[1]) }, (_, index) => index + 1);
  return text.match(/[-−]?\d+/g)?.map((value) => Number(value.replace("−", "-"))) ?? [];
}

function pileLengths(outline: Outline): number[] {
  return writtenPiles(outline).map((pile) => (pile < 1e16 ? Math.ceil(String(pile).length * 1.3) : 13));
}

/** About how many characters the largest pile takes. */
export function pileLength(outline: Outline): number {
  return pileLengths(outline).reduce((longest, one) => Math.max(longest, one));
}

/** About how many characters the position takes. */
export function positionLength(outline: Outline): number {
  if (outline.attributes.row) return Math.min(LONGEST_POSITION, writtenRow(outline).join(" ").length);
  const lengths = pileLengths(outline);
  if (lengths.length > FEW_PILES) return ABRIDGED + pileLength(outline);
  const whole = lengths.reduce((sum, one) => sum + one + 1, outline.attributes.piles ? 1 : -1);
  return Math.min(LONGEST_POSITION, whole);
}

export function nameLength({ settings }: Outline): number {
  return Math.max(...settings.players.map(lengthOf));
}

/** The solver that the figure most likely shows. */
export function likelySolver(outline: Outline): string {
  const written = outline.attributes.solver?.toLowerCase().replace(/[^a-z]/g, "");
  if (written && written !== "auto") return written.replace(/(down|up|values|form)$/, "-$1");
  if (!outline.has("call-tree")) {
    const { piles, misere, row, n, "second-row": secondRow } = outline.attributes;
    if (row && (secondRow || n)) return secondRow ? "shortcut" : "top-down";
    return !piles ? "bottom-up" : isOn(misere) ? "closed-form" : "nim-values";
  }
  return outline.has("table") ? "top-down" : "recursive";
}

/** Whether diagrams and code share one narrow column, where all must be short for Next and the code to be in view. */
export function isStacked({ has, figureWidth }: Outline): boolean {
  return figureWidth < COLUMNS_FROM && has("code") && (has("call-tree") || has("table"));
}
