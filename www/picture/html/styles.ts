// The style sheet of a pre-rendered figure: the element's own rules, and what stands in for its script.

import rules from "build:picture-rules";
import { ATTRIBUTES, type Attribute } from "../../model/figure/attributes.js";
import { stylesText } from "../../ui/styles.js";
import { descendantsOf, type Element } from "../elements.js";
import { CONTROLS } from "../headless.js";
import type { Heights } from "./variants.js";
import { fromWidth } from "./writing.js";

/** They change how a figure plays, and not how it starts. */
const PACE: Attribute[] = ["autoplay", "loop"];

/** The element's rules, without most of those that nothing in this markup can match. */
function rulesFor(frame: Element): string {
  const present = new Set([".room", ".Room"]);
  for (const { name, attributes } of [frame, ...descendantsOf(frame)])
    for (const one of [name, ...(attributes.class?.match(/\S+/g) ?? []).map((one) => `.${one}`)]) present.add(one);
  const mayMatch = (selector: string): boolean =>
    !/:(hover|focus)|::slotted/.test(selector) &&
    (selector.match(/(?<![:\w-])[a-z][\w-]*|\.[\w-]+/g) ?? []).every((one) => present.has(one));
  const withoutBrackets = (text: string): string => text.replace(/\((?:[^()]|\([^()]*\))*\)|\[.*?\]/g, "");
  return stylesText()
    .replace(/([^{}]+)\{[^{}]*\}/g, (rule, selectors) =>
      withoutBrackets(selectors).split(",").some(mayMatch) ? rule : "",
    )
    .replace(/@[^{}]+\{\}/g, "");
}

/** Hugo's minifier shortens `flex:1 1 0` to `flex:1`, whose basis of 0% is the content's height in a panel. */
const withBasisApart = (css: string): string => css.replace(/(flex:\d+ \d+) 0(?=[;}])/g, "$1;flex-basis:0");

/**
 * The element takes a page with light text for dark. A style sheet can only follow the page's `color-scheme`,
 * so where the text says otherwise, the figure gets its own paper.
 */
function followingThePage(): string {
  const declaredOn = (selector: string): Record<string, string> =>
    Object.assign({}, ...rules.filter((rule) => rule.selector === selector).map((rule) => rule.declarations));
  const [light, dark] = [declaredOn(".frame"), declaredOn(".frame.dark")];
  const both = Object.keys(dark).map((name) => `${name}:light-dark(${light[name]},${dark[name]})`);
  const paper = (colour: string, sign: number): string =>
    `rgb(from currentColor ${colour}/calc(${sign}*(.3*r + .6*g + .1*b - 127)))`;
  const backing = `light-dark(${paper("255 254 251", 1)},${paper("29 30 34", -1)})`;
  return (
    `@media screen{@supports (color:light-dark(red,red)){.frame.frame{color-scheme:inherit;${both.join(";")}}}` +
    `.room{background:${backing};box-shadow:8px 0 ${backing},-8px 0 ${backing}}}`
  );
}

function heightRules(heights: Heights): string {
  const steps = [...heights].flatMap(([name, own]) =>
    own.map(([from, height], index) => {
      const rule = `.panel.${name}{min-height:${height}px}`;
      return index === 0 ? rule : `@container ${fromWidth(from)}{${rule}}`;
    }),
  );
  return steps.join("");
}

/** Hides the picture from a tag whose attributes are no longer those that it was drawn for. */
function guard(stated: Map<Attribute, string>): string {
  const quoted = (text: string): string =>
    text.replace(/[^\w ,.-]/gu, (one) => `\\${one.codePointAt(0)?.toString(16)} `);
  const names = ATTRIBUTES.filter((name) => !PACE.includes(name));
  const kept = names.flatMap((name) => (stated.has(name) ? `[${name}="${quoted(stated.get(name) ?? "")}"]` : []));
  const added = names.flatMap((name) => (stated.has(name) ? [] : `[${name}]`));
  const changes = [...added, ...(kept.length > 0 ? [`:not(${kept.join("")})`] : [])];
  return `:host(:is(${changes.join()})) .room{visibility:hidden}`;
}

export function firstStyles(
  frame: Element,
  heights: Heights,
  stated: Map<Attribute, string>,
  isThemed: boolean,
): string {
  return [
    withBasisApart(rulesFor(frame)),
    isThemed ? "" : followingThePage(),
    heightRules(heights),
    ".frame.frame *{animation:none}.frame :disabled{opacity:.5;cursor:default}",
    // Only a script can shrink it to an element that has a height of its own.
    ".room{overflow:hidden auto}",
    // Where this sheet is refused, the frame stays hidden and the slot shows the image.
    ".frame[hidden]{display:block}.room>slot{display:none}",
    `@media (scripting:none){.panel:is(${[...CONTROLS, "tabs"].map((name) => `.${name}`).join()}){display:none}}`,
    guard(stated),
  ].join("");
}
