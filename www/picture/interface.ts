// What programs may rely on: the arguments and the result of `render` and `picture`.

import type { Options } from "../engine/query.js";

type Scalar = string | number | bigint | boolean;

/** The element's attributes, under their own names or in camel case. `true` turns a switch on. */
export type FigureAttributes = Record<
  string,
  Scalar | readonly (Scalar | { pile: number; take: number })[] | null | undefined
>;

export type Format = "svg" | "png" | "gif" | "html" | "markdown";

export interface RenderOptions<Wanted extends Format = Format> extends Options {
  /** `"svg"` by default. A GIF moves wherever the figure can, and an SVG where it has `autoplay`. `"html"` is the element's own tag, pre-rendered. */
  format?: Wanted | undefined;
  /** Of the whole picture in CSS pixels, 680 by default. */
  width?: number | string | undefined;
  /** The pixels of a PNG or GIF to each CSS pixel, 1 by default. */
  scale?: number | string | undefined;
  /** Your own alternative text, in place of the one that is made from the figure. */
  alt?: string | undefined;
  /** In Node, the paths of font files for letters that the package's own fonts lack. */
  fonts?: readonly string[] | undefined;
}

export type DataOf<Wanted extends Format> = Wanted extends "png" | "gif" ? Uint8Array<ArrayBuffer> : string;

export interface Picture<Wanted extends Format = Format> {
  /** The file's content. */
  data: DataOf<Wanted>;
  /** What it shows, in words, for readers who cannot see it. */
  alt: string;
  /** In CSS pixels, whatever the scale. */
  width: number;
  height: number;
  /** 1 for a still. */
  frames: number;
  /** Whether an animation of this figure would have more than one frame. */
  canMove: boolean;
}

/** Draws a figure, and gives the file with its alternative text and its size. */
export type PictureFunction = <Wanted extends Format = "svg">(
  attributes: FigureAttributes,
  options?: RenderOptions<Wanted>,
) => Promise<Picture<Wanted>>;

/** Draws a figure, and gives the file. */
export type RenderFunction = <Wanted extends Format = "svg">(
  attributes: FigureAttributes,
  options?: RenderOptions<Wanted>,
) => Promise<DataOf<Wanted>>;
