// Puts a round on screen: measures each panel, fits the figure to its height, and keeps the reader's focus.

import styles from "build:styles";
import { render } from "preact";
import type { Model } from "../model/model.js";
import { once } from "../once.js";
import type { Box } from "../panels/panel.js";
import { type PanelName, panelOf } from "../panels/registry.js";
import { markOverflow } from "../ui/scrolling.js";
import { type Drawing, figure } from "./figure.js";
import type { Round } from "./round.js";
import { Voice } from "./voice.js";

/** For a figure that is not laid out, such as one on a hidden slide. */
const LIKELY_WIDTH = 680;
const NARROWEST = 160;
/** A figure that would have to shrink further than this scrolls instead. */
const SMALLEST_SCALE = 0.45;
const WHOLE_FIGURE = "";

/** Constructed, because a strict `style-src` blocks style elements in shadow roots too. A sheet belongs to one document. */
const sheetFor = once((page: Document) => {
  const sheet = new (page.defaultView as typeof window).CSSStyleSheet();
  sheet.replaceSync(styles);
  return sheet;
});

/** Measured, since the panels under a notice may stand in one column or two. */
function stretchOverEmptyPanels(notice: HTMLElement): void {
  const own = notice.parentElement as HTMLElement;
  const panels = [...(notice.closest(".body")?.querySelectorAll<HTMLElement>(".panel") ?? [])];
  let bottom = 0;
  for (const { classList, offsetTop, offsetHeight } of panels.slice(panels.indexOf(own))) {
    if (!classList.contains("empty")) break;
    bottom = Math.max(bottom, offsetTop + offsetHeight);
  }
  notice.style.height = notice.matches(".over") ? `${bottom - own.offsetTop}px` : "";
}

export class Screen {
  /** As tall as the figure, or as the element where that has a height of its own. */
  readonly room = document.createElement("div");
  readonly #root: ShadowRoot;
  readonly #voice: Voice;
  readonly #widths = new Map<string, number>();
  #hasFallback = true;

  constructor(root: ShadowRoot) {
    this.#root = root;
    this.#voice = new Voice(root);
    this.room.className = "room";
    this.room.addEventListener(
      "scroll",
      ({ target }) => (target as Element).matches(".scrolls, .room") && markOverflow(target as Element),
      true,
    );
    root.append(this.room);
  }

  dress(): void {
    const page = this.#root.ownerDocument;
    if (page.defaultView) this.#root.adoptedStyleSheets = [sheetFor(page)];
  }

  show(round: Round, model: Model, isDark: boolean): void {
    const focused = this.#root.activeElement;
    this.#hasFallback &&= !round.isAnswered;
    const draw = (): Drawing["boxes"] => {
      const boxes = new Map([...round.answers.keys()].map((name) => [name, this.#boxOf(name, model, isDark)]));
      render(figure({ round, model, boxes, isDark, hasFallback: this.#hasFallback }), this.room);
      return boxes;
    };
    let boxes = draw();
    // A third time where the new heights have brought or taken away a scrollbar.
    for (let again = 0; again < 2 && this.#measure(); again++) boxes = draw();

    for (const [name, answer] of round.answers) {
      const element = this.room.querySelector<HTMLElement>(`[data-panel=${name}]`);
      if (element && answer.state === "done")
        panelOf(name).settle?.(element, answer.value, model, boxes.get(name) as Box);
    }
    this.room.querySelectorAll<HTMLElement>(".notice").forEach(stretchOverEmptyPanels);
    this.room.querySelectorAll(".scrolls").forEach(markOverflow);
    this.#fit();
    this.#voice.speak();
    if (focused && (!focused.isConnected || focused.matches(".body"))) {
      const heir = this.room.querySelector<HTMLElement>("[data-heir]") ?? this.room.querySelector<HTMLElement>(".body");
      heir?.focus({ preventScroll: true });
    }
  }

  /** Shrinks the figure to the element's height, unless the host scrolls the element itself. */
  #fit(): void {
    const frame = this.room.firstElementChild as HTMLElement | null;
    const scale = frame ? this.room.clientHeight / frame.offsetHeight : 1;
    const isCut = scale < 0.998;
    const scrolls =
      isCut && (scale < SMALLEST_SCALE || /auto|scroll/.test(getComputedStyle(this.#root.host).overflowY));
    this.room.className = `room ${scrolls ? "scrolled" : isCut ? "shrunk" : ""}`;
    this.room.style.setProperty("--scale", isCut ? String(scale) : null);
  }

  clear(): void {
    render(null, this.room);
    this.#hasFallback = true;
  }

  #boxOf(name: PanelName, { attributes, settings, makeup }: Model, isDark: boolean): Box {
    const figureWidth = this.#widths.get(WHOLE_FIGURE) ?? LIKELY_WIDTH;
    const width = this.#widths.get(name) ?? figureWidth;
    const { has, follows } = makeup;
    const outline = { attributes, settings, has, follows, width, figureWidth, isPicture: false };
    return { ...outline, isDark, height: panelOf(name).height(outline) };
  }

  /** Returns whether any panel is not as wide as it was drawn. */
  #measure(): boolean {
    let isChanged = false;
    for (const { dataset, clientWidth } of this.room.querySelectorAll<HTMLElement>(".body, [data-panel]")) {
      const [name, width] = [dataset.panel ?? WHOLE_FIGURE, Math.max(NARROWEST, clientWidth)];
      if (clientWidth === 0 || this.#widths.get(name) === width) continue;
      this.#widths.set(name, width);
      isChanged = true;
    }
    return isChanged;
  }
}
