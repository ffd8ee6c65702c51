// What a tag shows until its figure is drawn: the picture that it was pre-rendered with, or else its own content.

import "../styles/frame.css";
import { applyStyles } from "../ui/styles.js";

/**
 * Gives the element its shadow root, and in that the box that will hold the figure.
 * A pre-rendered tag has both already, unless a script wrote it, which leaves its template unused.
 */
export function roomIn(root: ShadowRoot): HTMLElement {
  const template = root.host.querySelector<HTMLTemplateElement>(":scope > template[shadowrootmode]");
  if (template && !root.firstChild) root.append(template.content.cloneNode(true));
  const room = root.querySelector<HTMLElement>(".room");
  if (room) {
    const style = room.querySelector("style");
    // A strict `style-src` has blocked it, and does not block a constructed sheet.
    if (style && !style.sheet) {
      root.adoptedStyleSheets = [new CSSStyleSheet()];
      root.adoptedStyleSheets[0]?.replaceSync(style.textContent);
    }
    return room;
  }
  // As a block from the start. Hundreds of inline elements would all be laid out again for each one that is drawn.
  applyStyles(root);
  const empty = root.appendChild(document.createElement("div"));
  empty.append(document.createElement("slot"));
  return empty;
}

/** It is hidden where it was drawn for another figure. */
export function showsFirstPicture(room: HTMLElement): boolean {
  const picture = room.querySelector(":scope > [part~=first-picture]");
  return picture !== null && getComputedStyle(picture).visibility === "visible";
}
