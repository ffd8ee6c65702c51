// Attributes to and from a query string.

import { ATTRIBUTES, type Attributes, attributesFrom, FLAGS } from "../state/settings.js";

export function fromQuery(query: string): Attributes {
  const parameters = new URLSearchParams(query);
  return attributesFrom((name) => parameters.get(name));
}

export function present(attributes: Attributes): [name: string, value: string][] {
  return ATTRIBUTES.flatMap((name) => {
    const value = attributes[name];
    return typeof value === "string" ? [[name, value] as [string, string]] : [];
  });
}

export function toQuery(attributes: Attributes): string {
  const flags: readonly string[] = FLAGS;
  const pairs = present(attributes).map(([name, value]) => [name, flags.includes(name) && !value ? "true" : value]);
  return `?${new URLSearchParams(pairs)}`.replaceAll("%2C", ",").replaceAll("%3A", ":");
}

export function apply(element: Element, attributes: Attributes): void {
  for (const name of ATTRIBUTES) {
    const value = attributes[name] ?? null;
    if (value === null) element.removeAttribute(name);
    else if (value !== element.getAttribute(name)) element.setAttribute(name, value);
  }
}
