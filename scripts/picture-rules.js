// The element's style sheet as a list of rules, for www/picture/cascade.ts.

import Specificity from "@bramus/specificity";
import postcss, { list } from "postcss";

/** The properties that www/picture reads. */
const READ =
  /^(--|(margin|padding|border|outline|font|text|fill|stroke|flex|grid|align|justify|min)-|(row|column)-gap$|(display|position|top|left|order|width|height|content|color|background|line-height|white-space|fill|stroke|opacity|animation)$)/;
/** What never holds in a picture, and the pseudo-elements that it does not have. */
const NEVER = /:(hover|focus|host|checked)|::(?!before$|after$)/;
/** @type {Record<string, string[]>} */
const SIDES = { "": ["top", "right", "bottom", "left"], "-block": ["top", "bottom"], "-inline": ["left", "right"] };

/** @typedef {[property: string, value: string]} Declaration */

/** @type {(name: string, value: string) => Declaration[]} */
function line(name, value) {
  const [width = "0", style = "solid", colour = "currentColor"] = list.space(value);
  return Object.entries({ width, style, color: colour }).map(([part, own]) => [`${name}-${part}`, own]);
}

/** @type {(property: string, value: string) => Declaration[]} A shorthand, as the properties that it sets. */
function longhands(property, value) {
  const parts = list.space(value);
  const [, name, axis = "", side] =
    /^(margin|padding|border)(?:(-block|-inline)|-(top|right|bottom|left))?$/.exec(property) ?? [];
  const sides = side ? [side] : (SIDES[axis] ?? []);
  if (name === "border") return sides.flatMap((one) => line(`border-${one}`, value));
  if (name) return sides.map((one, at) => [`${name}-${one}`, parts[at] ?? parts[at - 2] ?? value.split(" ")[0] ?? ""]);
  if (/^border-(color|style)$/.test(property)) return sides.map((one) => [property.replace("-", `-${one}-`), value]);
  if (property === "outline") return line(property, value);
  if (property === "gap") return ["row", "column"].map((way, at) => [`${way}-gap`, parts[at] ?? value]);
  if (property !== "font") return [[property, value]];
  const [, weight = "400", size, height, family] = /^(?:(\d00) )?(.+?) ?\/ ?(\S+) (.+)$/.exec(value) ?? [];
  const font = { "font-weight": weight, "font-size": size, "line-height": height, "font-family": family };
  return size ? Object.entries(font).map(([part, own = ""]) => [part, own]) : [];
}

/** @param {string} selector */
function subjectOf(selector) {
  // Without what is in brackets, which need not hold of the element itself.
  const last =
    selector
      .replace(/\((?:[^()]|\((?:[^()]|\([^()]*\))*\))*\)|\[.*?\]/g, "")
      .split(/[ >+~]/)
      .at(-1) ?? "";
  return /\.[\w-]+/.exec(last)?.[0] ?? /^\w*/.exec(last)?.[0];
}

/** @param {string} css */
function rulesOf(css) {
  /** @type {{ selector: string }[]} */
  const rules = [];
  postcss.parse(css).walkRules(({ parent, nodes, selectors }) => {
    const condition = parent?.type === "atrule" ? `${parent.name} ${parent.params}` : "";
    const [, bound, width] = /^container \((min|max)-width: (\d+)px\)$/.exec(condition) ?? [];
    const declared = nodes.flatMap((node) => (node.type === "decl" ? longhands(node.prop, node.value) : []));
    const declarations = declared.filter(([property]) => READ.test(property));
    if (declarations.length === 0 || !(bound || ["", "media screen"].includes(condition))) return;
    for (const whole of selectors.filter((one) => !NEVER.test(one))) {
      const [selector = "", pseudo] = whole.split(/(?=::)/);
      const rule = { selector, pseudo, subject: subjectOf(selector), declarations: Object.fromEntries(declarations) };
      rules.push({ ...rule, ...(bound && { [`${bound}Width`]: Number(width) }) });
    }
  });
  const weightOf = (/** @type {string} */ selector) => Specificity.calculate(selector)[0];
  return rules
    .map((rule) => ({ rule, weight: weightOf(rule.selector) }))
    .sort((one, other) => Specificity.compare(one.weight, other.weight))
    .map(({ rule }) => rule);
}

/**
 * Each sheet outranks those before it.
 * @param {string[]} sheets
 */
export function pictureRules(sheets) {
  return sheets.flatMap(rulesOf);
}
