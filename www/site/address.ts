// Attributes to and from a query string.

import { ATTRIBUTES, type Attributes, attributesFrom, isAmong, present, SWITCHES } from "../model/figure/attributes.js";
import { misspelling, readSettings } from "../model/figure/settings.js";

/** Servers refuse an address of about 8,000 characters. The rest is left for its path. */
const LONGEST_QUERY = 7_500;
/** What means nothing without its row or its piles. */
const WITHOUT_ROW: Attributes = {
  piles: null,
  row: null,
  "second-row": null,
  n: null,
  opening: null,
  played: null,
  step: null,
};

/** As in a tag, the case of a name does not matter. The functions' `secondRow` is read too, and `&amp;` from HTML. */
function parametersOf(query: string): URLSearchParams {
  const attributeFor = (name: string): string =>
    name
      .toLowerCase()
      .replace(/^amp;/, "")
      .replace(/^secondrow$/, "second-row");
  return new URLSearchParams([...new URLSearchParams(query)].map(([name, value]) => [attributeFor(name), value]));
}

export function fromQuery(query: string): Attributes {
  const parameters = parametersOf(query);
  return attributesFrom((name) => parameters.get(name));
}

/** The element must be given these, so that it refuses them and does not answer another question. */
export function misspeltIn(query: string): string[] {
  return [...parametersOf(query).keys()].filter((name) => /^[a-zèé_-]+$/.test(name) && misspelling([name]));
}

export function toQuery(attributes: Attributes): string {
  const pairs = present(attributes).map(([name, value]) => [name, isAmong(SWITCHES, name) && !value ? "true" : value]);
  return `?${new URLSearchParams(pairs)}`.replaceAll("%2C", ",").replaceAll("%3A", ":");
}

export function isTooLong(attributes: Attributes): boolean {
  return Boolean(attributes.row ?? attributes.piles) && toQuery(attributes).length > LONGEST_QUERY;
}

/** A row or a list of piles that is too long for an address is left out whole, so that a link never opens at a part of it. */
export function addressable(attributes: Attributes): Attributes {
  return isTooLong(attributes) ? { ...attributes, ...WITHOUT_ROW } : attributes;
}

export function attributesOf(element: Element): Attributes {
  return attributesFrom((name) => element.getAttribute(name));
}

export function apply(element: Element, attributes: Attributes): void {
  for (const name of ATTRIBUTES) {
    const value = attributes[name] ?? null;
    if (value === null) element.removeAttribute(name);
    else if (value !== element.getAttribute(name)) element.setAttribute(name, value);
  }
}

/** The page plays a watched game by itself, unless its address says otherwise or points at one step. */
export function playsUnasked(attributes: Attributes): boolean {
  const { step, view, show } = readSettings(attributes);
  return step === null && view === "watch" && !show;
}
