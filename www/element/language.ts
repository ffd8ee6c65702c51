// The language of the place where an element stands.

import { type Language, languageFor } from "../words/language.js";

/** The element, and the hosts of the shadow trees that it is in. */
export function withHosts(element: Element): Element[] {
  const root = element.getRootNode();
  const host = root.nodeType === root.DOCUMENT_FRAGMENT_NODE && (root as ShadowRoot).host;
  return host ? [element, ...withHosts(host)] : [element];
}

/** The nearest `lang`. */
export function languageTagOf(element: Element): string {
  const marked = withHosts(element).map((one) => one.closest("[lang]"));
  return marked.find(Boolean)?.getAttribute("lang") ?? "";
}

export function languageOf(element: Element): Language {
  return languageFor(languageTagOf(element));
}
