// An SVG's text as paths. Where a line needs two fonts, resvg draws empty boxes or drops the line, so it gets no text.

import type { Font } from "fontkit";
import { once } from "../once.js";
import { FAMILIES } from "../picture/layout/letters.js";
import { missingLetters } from "../picture/raster.js";
import { type Tag, tag } from "../picture/tags.js";
import { callersFonts, canDraw, installedFontFor, ownFont } from "./fonts.js";

const SLANT = 0.2;
const RIGHT_TO_LEFT = /([\u0590-\u08ff]+(?: +[\u0590-\u08ff]+)*)/;
const SHARE_BEFORE: Record<string, number> = { middle: 0.5, end: 1 };

const segmenter = new Intl.Segmenter();

/** Text in one font, in font sizes from its start. */
interface Outline {
  path: string;
  advance: number;
  unit: number;
}

function outlineOf(text: string, font: Font): Outline {
  const { glyphs, positions } = font.layout(text);
  let advance = 0;
  const paths = glyphs.map((glyph, index) => {
    const { xAdvance = 0, xOffset = 0, yOffset = 0 } = positions[index] ?? {};
    advance += xAdvance;
    return glyph.path.translate(advance - xAdvance + xOffset, yOffset).toSVG();
  });
  return { path: paths.join(""), advance, unit: 1 / font.unitsPerEm };
}

export class Outliner {
  readonly #callersFonts: Font[];
  readonly #outlines = new Map<string, Outline[]>();
  /** The font for each letter that the package's fonts lack. */
  readonly #borrowed = new Map<string, Font | undefined>();
  /** The pieces of an animation come again in frame after frame. */
  readonly #paths = once((text: Tag) => this.#pathsOf(text));

  constructor(fontFiles: string[]) {
    this.#callersFonts = fontFiles.flatMap(callersFonts);
  }

  outlined(node: Tag): Tag {
    if (node.name === "text") return this.#paths(node);
    return {
      ...node,
      children: node.children.map((child) => (typeof child === "string" ? child : this.outlined(child))),
    };
  }

  #fontFor(letter: string, face: string): Font | undefined {
    if (canDraw(ownFont(face), letter)) return ownFont(face);
    if (!this.#borrowed.has(letter)) {
      const atHand = [...this.#callersFonts, ownFont("symbols")].find((font) => canDraw(font, letter));
      this.#borrowed.set(letter, atHand ?? installedFontFor(letter));
    }
    return this.#borrowed.get(letter);
  }

  #outlinesOf(text: string, face: string): Outline[] {
    const key = `${face} ${text}`;
    const known = this.#outlines.get(key);
    if (known) return known;
    const outlines = text
      .replace(/\p{Cc}/gu, " ")
      .split(RIGHT_TO_LEFT)
      .flatMap((part, index) => {
        const stretches: { text: string; font: Font | undefined }[] = [];
        for (const { segment } of segmenter.segment(part)) {
          const [font, last] = [this.#fontFor(segment, face), stretches.at(-1)];
          if (last && last.font === font) last.text += segment;
          else stretches.push({ text: segment, font });
        }
        const missing = stretches.flatMap(({ text, font }) => (font ? [] : [...text]));
        if (missing.length > 0) throw missingLetters(missing);
        const own = stretches.map(({ text, font }) => outlineOf(text, font as Font));
        return index % 2 === 1 ? own.reverse() : own;
      });
    this.#outlines.set(key, outlines);
    return outlines;
  }

  #pathsOf({ attributes, children }: Tag): Tag {
    let width = 0;
    const paths = children.flatMap((child) => {
      const [text, style] =
        typeof child === "string"
          ? [child, attributes]
          : [child.children.join(""), { ...attributes, ...child.attributes }];
      const [family = "sans"] = Object.entries(FAMILIES).find(([, names]) => names === style["font-family"]) ?? [];
      const slant = style["font-style"] === "italic" ? SLANT : 0;
      return this.#outlinesOf(text, style["font-weight"] === "bold" ? `${family}-bold` : family).map((outline) => {
        const scale = outline.unit * Number(style["font-size"]);
        const transform = `matrix(${scale} 0 ${slant * scale} ${-scale} ${width} 0)`;
        width += outline.advance * scale;
        const halo = style.stroke && { "stroke-width": Number(style["stroke-width"]) / scale };
        return tag("path", { d: outline.path, transform, fill: style.fill, ...halo });
      });
    });
    const { x = 0, y = 0, stroke, opacity, "stroke-linejoin": join, "text-anchor": anchor = "start" } = attributes;
    const transform = `translate(${Number(x) - width * (SHARE_BEFORE[anchor] ?? 0)} ${y})`;
    return tag("g", { transform, stroke, opacity, "stroke-linejoin": join }, paths);
  }
}
