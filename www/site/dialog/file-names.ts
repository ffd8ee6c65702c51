// Names that tell apart the figures that one article is likely to have.

import { asFileName } from "../../download.js";
import { type Attributes, isOn } from "../../model/figure/attributes.js";
import { CONTROLS } from "../../picture/headless.js";
import type { Drawn } from "./drawing.js";
import { panelsOf } from "./figure.js";

/** More values are counted, and not named. */
const MOST_VALUES = 8;

function rowName(row: string): string {
  const values = row.split(",");
  return values.length > MOST_VALUES ? `row-of-${values.length}` : row.replaceAll("-", "m");
}

export function fileName(figure: Attributes, ending: string): string {
  const { game, n, piles, row, "second-row": secondRow, misere, solver, view, opening, step, theme, lang } = figure;
  const subject = panelsOf(figure)?.find((name) => !["rule", "caption", ...CONTROLS].includes(name));
  const words = [
    game,
    row && rowName(row),
    secondRow && rowName(secondRow),
    piles ?? n,
    isOn(misere) && "misere",
    solver,
    view,
    subject ?? "figure",
  ];
  const particulars = [
    opening && `after-${opening}`,
    step && `step-${step}`,
    isOn(figure["hide-answer"]) && "hidden",
    theme,
    lang,
  ];
  return [...words, ...particulars].flatMap((word) => (word ? asFileName(word) : [])).join("-") + ending;
}

export function pictureName({ kind, recipe: { attributes, options } }: Drawn): string {
  return fileName(attributes, `${kind === "animated" ? "-animated" : ""}.${options.format}`);
}
