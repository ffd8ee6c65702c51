// Gives each element the style that a browser would, from the element's own style sheet.

import rules, { type Rule } from "build:picture-rules";
import { compile, type Options } from "css-select";
import { type Element, isElement, type Style } from "./elements.js";
import { textIn } from "./tags.js";
import { resolved } from "./values.js";

type Node = Element | string;

const INHERITED = /^(--|color$|font-|line-height|text-(align|anchor|wrap)|white-space|fill|stroke)/;
/** The SVG attributes that stand for a property, unless a rule sets it. */
const PRESENTATION = /^(fill|stroke|opacity|font-)/;

const adapter: Options<Node, Element>["adapter"] = {
  isTag: isElement,
  getName: ({ name }) => name,
  getText: textIn,
  getParent: ({ parent }) => parent,
  getChildren: (node) => (isElement(node) ? node.children : []),
  getSiblings: (node) => (isElement(node) && node.parent?.children) || [node],
  getAttributeValue: ({ attributes }, name) => attributes[name],
  hasAttrib: ({ attributes }, name) => name in attributes,
  removeSubsets: (nodes) => nodes,
};

interface Candidate extends Rule {
  rank: number;
  matches?: (element: Element) => boolean;
}

/** The rules by the class or name that their element must have. */
const candidates = new Map<string, Candidate[]>();
for (const [rank, rule] of rules.entries())
  candidates.set(rule.subject, [...(candidates.get(rule.subject) ?? []), { ...rule, rank }]);

/** From the weakest to the strongest. */
function rulesFor(element: Element, figureWidth: number): Rule[] {
  const classes = element.attributes.class?.match(/\S+/g)?.map((name) => `.${name}`) ?? [];
  return ["", element.name, ...classes]
    .flatMap((subject) => candidates.get(subject) ?? [])
    .filter((rule) => {
      if (figureWidth < (rule.minWidth ?? 0) || figureWidth > (rule.maxWidth ?? figureWidth)) return false;
      rule.matches ??= compile(rule.selector, { adapter, xmlMode: true, cacheResults: false });
      return rule.matches(element);
    })
    .sort((one, other) => one.rank - other.rank);
}

/** Sets the element's style, and gives the part of it that children inherit. */
function compute(element: Element, declared: Style, fromParent: Style): Style {
  const [heritage, own]: [Style, Style] = [{ ...fromParent }, {}];
  const entries = Object.entries(declared).filter(([, value]) => value !== "inherit") as [string, string][];
  for (const [property, value] of entries) if (property.startsWith("--")) heritage[property] = value;
  for (const [property, value] of entries)
    if (!property.startsWith("--")) (INHERITED.test(property) ? heritage : own)[property] = resolved(value, heritage);
  element.style = { ...heritage, ...own };
  return heritage;
}

/** Also adds what `::before` and `::after` stand for, as elements of those names. */
export function cascade(element: Element, figureWidth: number, fromParent: Style = {}): void {
  const matching = rulesFor(element, figureWidth);
  const declaredFor = (pseudo?: string): Style =>
    Object.assign({}, ...matching.filter((rule) => rule.pseudo === pseudo).map((rule) => rule.declarations));
  const presentation = Object.entries(element.attributes).filter(([name]) => PRESENTATION.test(name));
  const declared = { ...Object.fromEntries(presentation), ...declaredFor(), ...element.style };
  const heritage = compute(element, declared, fromParent);
  if (element.style.display === "none") return;
  for (const child of element.children) if (isElement(child)) cascade(child, figureWidth, heritage);

  for (const name of ["::before", "::after"]) {
    const { content, ...rest } = declaredFor(name);
    const [, text, attribute] = content?.match(/^"(.*)"$|^attr\((.+)\)$/) ?? [];
    const written = attribute ? element.attributes[attribute] : text;
    if (written === undefined) continue;
    const pseudo: Element = { name, attributes: {}, children: [written], parent: element, key: undefined, style: {} };
    compute(pseudo, { display: "inline", ...rest }, heritage);
    element.children[name === "::before" ? "unshift" : "push"](pseudo);
  }
}
