// The heights for the snippets, from unseen twins of the preview in an article's column and on a phone.

import type { Attributes } from "../../model/attributes.js";
import { readSettings } from "../../model/settings.js";
import { apply } from "../address.js";

const WIDTHS = { column: 680, phone: 358, smallPhone: 288, narrowColumn: 468 };

export interface Heights {
  wide: number;
  narrow: number;
  /** Only for the frame of a whole view, which does not shrink to fit. */
  narrowest?: number | undefined;
}

export class HeightMeter {
  readonly #holder = document.createElement("div");
  readonly #twins = Array.from({ length: 6 }, () => document.createElement("takeaway-game"));
  readonly #observer: ResizeObserver;

  constructor(onChange: () => void) {
    // Off screen, where a figure does only cheap work.
    this.#holder.style.cssText = "position:fixed;top:0;left:-9999px;visibility:hidden";
    this.#holder.attachShadow({ mode: "closed" }).append(...this.#twins);
    document.body.append(this.#holder);
    this.#observer = new ResizeObserver(onChange);
    for (const twin of this.#twins) this.#observer.observe(twin);
  }

  get tag(): Heights {
    return this.#heightsFrom(0);
  }

  get iframe(): Heights {
    const [heights, smallest, between] = [this.#heightsFrom(2), this.#twins[4], this.#twins[5]];
    if (smallest?.show) return heights;
    // Just past a phone's width the pictures are at their full height, and the text still wraps.
    const narrow = Math.max(heights.narrow, between?.offsetHeight ?? 0);
    return { ...heights, narrow, narrowest: smallest?.offsetHeight };
  }

  show(attributes: Attributes): void {
    const { view, hideAnswer, show } = readSettings(attributes);
    // In a frame the figure has paper around it, and a frame cannot grow when an exercise is played or revealed.
    const opened = !show && hideAnswer && { "hide-answer": null, view: view === "watch" ? "play" : view };
    const framed = { ...attributes, theme: "light", ...opened };
    const widths = [WIDTHS.column, WIDTHS.phone, WIDTHS.column, WIDTHS.phone, WIDTHS.smallPhone, WIDTHS.narrowColumn];
    this.#twins.forEach((twin, index) => {
      twin.style.width = `${widths[index]}px`;
      apply(twin, index < 2 ? attributes : framed);
    });
  }

  stop(): void {
    this.#observer.disconnect();
    this.#holder.remove();
  }

  #heightsFrom(index: number): Heights {
    const [wide = 0, narrow = 0] = this.#twins.slice(index).map(({ offsetHeight }) => offsetHeight);
    return { wide, narrow };
  }
}
