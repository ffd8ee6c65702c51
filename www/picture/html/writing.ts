// Elements as HTML that passes unharmed through Markdown, a site's templates and a strict policy on styles.

import { type Element, isElement } from "../elements.js";
import { rounded } from "../tags.js";
import type { Ranges } from "./variants.js";

const VOID = ["input", "br", "img"];
const CONTROLS = ["button", "input", "select", "textarea"];
/** They are for the live figure, or promise what only that can do. */
const LEFT_OUT = /^(data-(panel|spoken|heir)|tabindex)$/i;

/** Hugo's minifier turns `&#60;` in a drawing into a real `<`, and leaves these names alone. */
const NAMED: Record<string, string> = { "<": "&lt;", "&": "&amp;" };

/** A blank line would end a block of Markdown, and `{{`, `{%` and `{#` open a template's tag. */
function escaped(text: string, quote = ""): string {
  const entity = (one: string): string => NAMED[one] ?? `&#${one.charCodeAt(0)};`;
  return text.replace(new RegExp(`[&<>\\r\\n${quote}]|\\{(?=[{%#])`, "g"), entity);
}

/** A value with many double quotes, such as JSON, goes between single ones. */
export function attributesText(attributes: Record<string, string | number>): string {
  const written = Object.entries(attributes).map(([name, value]) => {
    const quote = String(value).includes('"') ? "'" : '"';
    return value === "" ? ` ${name}` : ` ${name}=${quote}${escaped(String(value), quote)}${quote}`;
  });
  return written.join("");
}

/** Writes a figure that cannot be used yet. What its elements have in `style` becomes rules, which it collects. */
export class Writer {
  /** The class that stands for each set of rules, in which `&` is its selector. */
  readonly #classes = new Map<string, string>();
  #variants = 0;

  constructor(private readonly ranges: Ranges) {}

  get rules(): string {
    return [...this.#classes].map(([rules, name]) => rules.replaceAll("&", `.${name}`)).join("");
  }

  /** `suffix` keeps apart the ids of one drawing's variants, since a hidden gradient paints nothing. */
  write(node: Element | string, suffix = ""): string {
    if (!isElement(node)) return escaped(node);
    const { name, attributes, parent } = node;
    const ownSuffix = this.ranges.has(node) && name === "svg" ? `-${++this.#variants}` : suffix;
    const own: Record<string, string> = {};
    for (const [key, value] of Object.entries(attributes)) {
      const text = key === "id" ? value + ownSuffix : value.replace(/(?<=^url\(#.*)\)$/, `${ownSuffix})`);
      if (!LEFT_OUT.test(key)) own[key] = /^(aria-|title|value|placeholder)/.test(key) ? text : rounded(text);
    }
    const classes = [...(attributes.class?.match(/\S+/g) ?? []), ...this.#classesFor(node)];
    if (classes.length > 0) own.class = classes.join(" ");
    else delete own.class;
    if (classes.includes("scrolls")) own["data-more"] = "";
    if (CONTROLS.includes(name)) own.disabled = "";
    if (name === "option" && attributes.value === parent?.attributes.value) own.selected = "";
    // A time belongs to the reader's own device.
    const children = classes.includes("timed") ? [] : node.children;
    const content = children.map((child) => this.write(child, ownSuffix)).join("");
    return `<${name}${attributesText(own)}>${VOID.includes(name) ? "" : `${content}</${name}>`}`;
  }

  #classesFor(element: Element): string[] {
    const declared = Object.entries(element.style).map(([name, value]) => `${name}:${rounded(value ?? "")}!important`);
    const [from = 0, to = Number.POSITIVE_INFINITY] = this.ranges.get(element) ?? [];
    // The class is doubled, to outweigh a `display` of the element's own.
    const hidden = (query: string): string => `@container ${query}{&&{display:none!important}}`;
    const rules = [
      declared.length > 0 && `&{${declared.join(";")}}`,
      from > 0 && hidden(`not ${fromWidth(from)}`),
      Number.isFinite(to) && hidden(fromWidth(to)),
    ];
    return rules.flatMap((one) => {
      if (one && !this.#classes.has(one)) this.#classes.set(one, `_${this.#classes.size.toString(36)}`);
      return one ? (this.#classes.get(one) as string) : [];
    });
  }
}

/** The element rounds its width to whole pixels. */
export function fromWidth(width: number): string {
  return `(min-width:${width - 0.5}px)`;
}
