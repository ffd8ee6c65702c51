// The live figure in the dialog. A setting that is changed in it becomes the figure's; playing with it is only trying.

import { type Attribute, type Attributes, POSITION_ATTRIBUTES } from "../../model/figure/attributes.js";
import { apply, attributesOf } from "../address.js";
import { differences, PLACE, picked } from "./figure.js";

/** With one of these changed, the preview shows another figure, whose settings are not this one's. */
const SUBJECT: Attribute[] = [...POSITION_ATTRIBUTES, "view"];

export class LivePreview {
  /** Holds the element, which is made anew for each choice so that it opens as the embed will. */
  readonly stand = document.createElement("div");
  /** Of the figure's own position, once the preview has found out. A tie leaves it unknown. */
  firstPlayerWins: boolean | undefined;
  /** Why the figure cannot be shown, in the preview's own words, and the attribute that is at fault. */
  refusal: { text: string; key: string | undefined } | undefined;
  #element = document.createElement("takeaway-game");
  #figure: Attributes = {};

  constructor(onSettings: (changes: Attributes) => void, onChange: () => void) {
    this.stand.addEventListener("takeaway-change", ({ detail }) => {
      const settings = (detail.attributes as Attribute[]).filter((name) => !PLACE.includes(name));
      if (settings.length === 0 || this.#differsIn(SUBJECT)) onChange();
      else onSettings(picked(this.attributes, settings));
    });
    this.stand.addEventListener("takeaway-solved", ({ detail }) => {
      if (!this.#differsIn(POSITION_ATTRIBUTES))
        this.firstPlayerWins = detail.margin === 0 ? undefined : detail.firstPlayerWins;
      onChange();
    });
    this.stand.addEventListener("takeaway-error", ({ detail: { key } }) => {
      const text = this.#element.shadowRoot?.querySelector("[part=error] .problem")?.textContent;
      if (text && !this.hasMoved) this.refusal = { text, key };
      onChange();
    });
  }

  get attributes(): Attributes {
    return attributesOf(this.#element);
  }

  /** Whether trying has taken it away from where the figure opens. */
  get hasMoved(): boolean {
    return this.#differsIn([...SUBJECT, ...PLACE]);
  }

  /** For a change that the element has made by itself. */
  follow(figure: Attributes): void {
    if (differences(figure, this.#figure, POSITION_ATTRIBUTES).length > 0) this.firstPlayerWins = undefined;
    this.#figure = figure;
    this.refusal = undefined;
  }

  show(figure: Attributes): void {
    this.follow(figure);
    this.#element = document.createElement("takeaway-game");
    // Set once it is on the page, where it would otherwise take the reader's code language for the author's.
    this.stand.replaceChildren(this.#element);
    apply(this.#element, { ...figure, "code-language": figure["code-language"] ?? "" });
  }

  #differsIn(names: readonly Attribute[]): boolean {
    const defaults = (figure: Attributes): Attributes => ({
      ...figure,
      step: figure.step ?? "0",
      view: figure.view ?? "watch",
    });
    return differences(defaults(this.attributes), defaults(this.#figure), names).length > 0;
  }
}
