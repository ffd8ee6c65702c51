// The height for an iframe snippet, from an unseen twin of the preview at the width of a phone.

import { type Attributes, readSettings } from "../state/settings.js";
import { apply } from "./address.js";

/** The narrowest column that a phone gives a frame. Text wraps most there. */
const NARROWEST = 288;
/** Room for other fonts, and for what playing adds, such as the note on a mistake. */
const SPARE = { usual: 30, play: 150 };
const UNMEASURED = 700;

export class HeightGauge {
  height = UNMEASURED;
  readonly #twin = document.createElement("takeaway-game");
  readonly #holder = document.createElement("div");
  readonly #observer: ResizeObserver;

  constructor(preview: HTMLElement, onChange: () => void) {
    // Fixed, because an element off screen would not solve.
    this.#holder.style.cssText = `position:fixed;top:0;left:0;width:${NARROWEST}px;visibility:hidden`;
    this.#holder.attachShadow({ mode: "closed" }).append(this.#twin);
    document.body.append(this.#holder);
    this.#observer = new ResizeObserver(() => {
      const spare = this.#twin.view === "play" ? SPARE.play : SPARE.usual;
      this.height = Math.ceil((Math.max(preview.offsetHeight, this.#twin.offsetHeight) + spare) / 10) * 10;
      onChange();
    });
    for (const element of [preview, this.#twin]) this.#observer.observe(element);
  }

  /** An exercise is measured as it will be once the reader plays or asks. */
  show(attributes: Attributes): void {
    const { view, hideAnswer } = readSettings(attributes);
    apply(this.#twin, {
      ...attributes,
      autoplay: null,
      "hide-answer": null,
      view: hideAnswer && view === "watch" ? "play" : view,
    });
  }

  stop(): void {
    this.#observer.disconnect();
    this.#holder.remove();
  }
}
