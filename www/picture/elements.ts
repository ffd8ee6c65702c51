// Preact's markup as a tree of elements, with its components run.

import { Component, type ComponentChildren, type VNode } from "preact";
import type { Tag } from "./tags.js";

/** CSS properties by name. */
export type Style = Record<string, string | undefined>;

export interface Element extends Tag {
  attributes: Record<string, string>;
  children: (Element | string)[];
  parent: Element | null;
  /** Equal for what stays the same thing from one step to the next. */
  key: unknown;
  /** Its own `style` attribute, until the cascade makes it all that applies. */
  style: Style;
}

export function isElement(node: Element | string): node is Element {
  return typeof node !== "string";
}

export function descendantsOf(element: Element): Element[] {
  return element.children.filter(isElement).flatMap((child) => [child, ...descendantsOf(child)]);
}

function elementOf(name: string, { props, key }: VNode<Record<string, unknown>>, parent: Element | null): Element {
  const { children, style, ...rest } = props;
  const element: Element = { name, attributes: {}, children: [], parent, key, style: {} };
  for (const [attribute, value] of Object.entries(rest)) {
    const isAbsent = value === undefined || value === null || value === false || typeof value === "function";
    if (!isAbsent) element.attributes[attribute] = String(value);
  }
  for (const [property, value] of Object.entries(style ?? {}))
    if (value) element.style[property.replace(/[A-Z]/g, "-$&").toLowerCase()] = String(value);
  element.children = nodesOf(children as ComponentChildren, element);
  return element;
}

/** Components here have no state, so one call gives all that they draw. */
export function nodesOf(markup: ComponentChildren, parent: Element | null = null): (Element | string)[] {
  if (Array.isArray(markup)) return markup.flatMap((child) => nodesOf(child, parent));
  if (markup === undefined || markup === null || typeof markup === "boolean" || markup === "") return [];
  if (typeof markup !== "object") return [String(markup)];
  const node = markup as VNode<Record<string, unknown>>;
  const { type, props } = node;
  if (typeof type === "string") return [elementOf(type, node, parent)];
  const isClass = type.prototype instanceof Component;
  return nodesOf(isClass ? Reflect.construct(type, [props]).render(props) : Reflect.apply(type, null, [props]), parent);
}
