// Gives each element the style that a browser would, from the element's own style sheet.

import rules, { type Rule } from "build:picture-rules";
import { compile, type Options } from "css-select";
import { type Element, isElement, type Style } from "./elements.js";
import { textIn } from "./tags.js";
import { resolved } from "./values.js";

type Node = Element | string;

const INHERITED = /^(color$|font-|line-height|text-(align|anchor|wrap)|white-space|fill|stroke)/;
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

/** The class that a selector starts with, where an ancestor of its element must have it. */
const ANCESTOR_CLASS = /^\.([\w-]+) [^+~]/;

/** Every candidate has every field, which keeps the loop over them fast. */
interface Candidate {
  rule: Rule;
  rank: number;
  ancestorClass: string;
  matches: ((element: Element) => boolean) | undefined;
}

/** What an element hands down to its children. */
interface Heritage {
  inherited: Style;
  /** The custom properties. They are many and seldom set, so an element that sets none shares its parent's. */
  variables: Style;
  /** The `class` attributes of the element and its ancestors, joined. */
  classes: string;
}

/** The rules by the class or name that their element must have. */
const candidates = new Map<string, Candidate[]>();
for (const [rank, rule] of rules.entries()) {
  const candidate = { rule, rank, ancestorClass: ANCESTOR_CLASS.exec(rule.selector)?.[1] ?? "", matches: undefined };
  candidates.set(rule.subject, [...(candidates.get(rule.subject) ?? []), candidate]);
}

/** From the weakest to the strongest. */
function rulesFor(element: Element, figureWidth: number, fromParent: Heritage): Rule[] {
  const classes = element.attributes.class?.match(/\S+/g)?.map((name) => `.${name}`) ?? [];
  const matching: Candidate[] = [];
  for (const subject of ["", element.name, ...classes])
    for (const candidate of candidates.get(subject) ?? []) {
      if (!fromParent.classes.includes(candidate.ancestorClass)) continue;
      const { selector, minWidth = 0, maxWidth = figureWidth } = candidate.rule;
      if (figureWidth < minWidth || figureWidth > maxWidth) continue;
      candidate.matches ??= compile(selector, { adapter, xmlMode: true, cacheResults: false });
      if (candidate.matches(element)) matching.push(candidate);
    }
  return matching.sort((one, other) => one.rank - other.rank).map(({ rule }) => rule);
}

/** Sets the element's style. Of the custom properties, that has only those that the element itself sets. */
function compute(element: Element, declared: Style, fromParent: Heritage): Heritage {
  const entries = Object.entries(declared).filter(([, value]) => value !== "inherit") as [string, string][];
  const ownVariables = entries.filter(([property]) => property.startsWith("--"));
  const [inherited, own]: [Style, Style] = [{ ...fromParent.inherited }, Object.fromEntries(ownVariables)];
  const variables = ownVariables.length > 0 ? { ...fromParent.variables, ...own } : fromParent.variables;
  for (const [property, value] of entries)
    if (!property.startsWith("--")) (INHERITED.test(property) ? inherited : own)[property] = resolved(value, variables);
  element.style = Object.assign(own, inherited);
  return { inherited, variables, classes: `${fromParent.classes} ${element.attributes.class ?? ""}` };
}

function cascadeFrom(element: Element, figureWidth: number, fromParent: Heritage): void {
  const matching = rulesFor(element, figureWidth, fromParent);
  const declarationsFor = (pseudo?: string): Style[] =>
    matching.filter((rule) => rule.pseudo === pseudo).map((rule) => rule.declarations);
  const presentation = Object.entries(element.attributes).filter(([name]) => PRESENTATION.test(name));
  const declared = Object.assign(Object.fromEntries(presentation), ...declarationsFor(), element.style);
  const heritage = compute(element, declared, fromParent);
  if (element.style.display === "none") return;
  for (const child of element.children) if (isElement(child)) cascadeFrom(child, figureWidth, heritage);
  if (!matching.some((rule) => rule.pseudo)) return;

  for (const name of ["::before", "::after"]) {
    const { content, ...rest }: Style = Object.assign({}, ...declarationsFor(name));
    const [, text, attribute] = content?.match(/^"(.*)"$|^attr\((.+)\)$/) ?? [];
    const written = attribute ? element.attributes[attribute] : text;
    if (written === undefined) continue;
    const pseudo: Element = { name, attributes: {}, children: [written], parent: element, key: undefined, style: {} };
    compute(pseudo, { display: "inline", ...rest }, heritage);
    element.children[name === "::before" ? "unshift" : "push"](pseudo);
  }
}

/** Styles a whole tree. Also adds what `::before` and `::after` stand for, as elements of those names. */
export function cascade(root: Element, figureWidth: number, variables: Style = {}): void {
  cascadeFrom(root, figureWidth, { inherited: {}, variables, classes: "" });
}
