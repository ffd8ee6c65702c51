// A property for each attribute.

import { ATTRIBUTES, type Attribute, isSwitchedOn, SWITCHES, spell } from "../model/figure/attributes.js";

/** Each attribute under its own name, and in camel case. Every element has `lang` already. */
const PROPERTIES = new Map(
  ATTRIBUTES.filter((name) => name !== "lang").flatMap((name) =>
    [name, name.replace(/-(.)/, (_, letter: string) => letter.toUpperCase())].map((key) => [key, name] as const),
  ),
);

export function reflect(element: Element, attribute: Attribute, value: unknown): void {
  const isSwitch = SWITCHES.includes(attribute);
  const isOff = isSwitch && (value === false || value === 0);
  if (isOff && attribute === "help") element.setAttribute(attribute, "false");
  else if (value === null || value === undefined || isOff) element.removeAttribute(attribute);
  else element.setAttribute(attribute, isSwitch && value === true ? "" : spell(value));
}

/** Adds the properties that the class does not define itself. */
export function defineProperties(prototype: HTMLElement): void {
  for (const [property, attribute] of PROPERTIES) {
    if (Object.hasOwn(prototype, property)) continue;
    Object.defineProperty(prototype, property, {
      configurable: true,
      get(this: HTMLElement) {
        const value = this.getAttribute(attribute);
        return SWITCHES.includes(attribute) ? isSwitchedOn(attribute, value) : value;
      },
      set(this: HTMLElement, value: unknown) {
        reflect(this, attribute, value);
      },
    });
  }
}

/** Values assigned before the script loaded would otherwise hide the accessors. */
export function adoptEarlyProperties(element: HTMLElement): void {
  for (const [property, attribute] of PROPERTIES) {
    if (!Object.hasOwn(element, property)) continue;
    const value: unknown = Reflect.get(element, property);
    Reflect.deleteProperty(element, property);
    reflect(element, attribute, value);
  }
}
