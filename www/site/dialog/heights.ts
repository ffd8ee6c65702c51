// The heights for the iframe, from unseen twins of its figure in an article's column and on a phone.

import type { Attributes } from "../../model/figure/attributes.js";
import { readSettings } from "../../model/figure/settings.js";
import { apply } from "../address.js";
import type { Heights } from "./frame-size.js";

/** An article's column, a narrow one, a phone and a small phone. */
const WIDTHS = [680, 468, 358, 288];

export class HeightMeter {
  readonly #holder = document.createElement("div");
  readonly #twins = WIDTHS.map(() => document.createElement("takeaway-game"));
  readonly #observer: ResizeObserver;

  constructor(onChange: () => void) {
    // Off screen, where a figure does only cheap work.
    this.#holder.style.cssText = "position:fixed;top:0;left:-9999px;visibility:hidden";
    this.#holder.attachShadow({ mode: "closed" }).append(...this.#twins);
    this.#observer = new ResizeObserver(onChange);
  }

  get heights(): Heights {
    const [wide = 0, between = 0, narrow = 0, narrowest] = this.#twins.map(({ offsetHeight }) => offsetHeight);
    if (this.#twins[0]?.show) return { wide, narrow };
    // Just past a phone's width the pictures are at their full height, and the text still wraps.
    return { wide, narrow: Math.max(narrow, between), narrowest };
  }

  show(attributes: Attributes): void {
    const { view, hideAnswer, show } = readSettings(attributes);
    // In a frame the figure has paper around it, and a frame cannot grow when an exercise is played or revealed.
    const opened = !show && hideAnswer && { "hide-answer": null, view: view === "watch" ? "play" : view };
    if (!this.#holder.isConnected) document.body.append(this.#holder);
    this.#twins.forEach((twin, index) => {
      twin.style.width = `${WIDTHS[index]}px`;
      apply(twin, { ...attributes, theme: "light", ...opened });
      this.#observer.observe(twin);
    });
  }

  stop(): void {
    this.#observer.disconnect();
    this.#holder.remove();
  }
}
