// From a figure's markup to placed boxes, at one step or at many.

import type { Widths } from "../element/figure.js";
import { cascade } from "./cascade.js";
import { type Element, nodesOf } from "./elements.js";
import type { HeadlessFigure } from "./headless.js";
import { type Block, isParagraph } from "./layout/items.js";
import { blocksIn, layOut } from "./layout/layout.js";

/** That of `.painted` in styles/frame.css. */
const PADDING = 12;

/** The blocks of its panels, by name. */
export function panelsIn(page: Block): Map<string, Block> {
  return new Map(
    blocksIn(page).flatMap((block) => {
      const name = !isParagraph(block.item) && block.item.attributes["data-panel"];
      return name ? [[name, block]] : [];
    }),
  );
}

export class Sheet {
  readonly #widths: Widths;

  constructor(
    private readonly figure: HeadlessFigure,
    readonly width: number,
  ) {
    this.#widths = { figure: width - 2 * PADDING, panels: new Map() };
    // Where panels stand side by side, only a first layout tells their widths.
    for (const [name, block] of panelsIn(this.page())) this.#widths.panels.set(name, Math.round(block.width));
  }

  /** The figure as it stands. Each panel is only as tall as what it shows. */
  page(): Block {
    const [frame] = this.figure.speaking(() => nodesOf(this.figure.markup(this.#widths))) as [Element];
    cascade(frame, this.#widths.figure, { "--figure-width": String(this.#widths.figure) });
    return layOut(frame, this.width);
  }

  /** The pages of an animation, with each panel as tall as it ever is. */
  aligned(pages: Block[]): Block[] {
    const panels = pages.map(panelsIn);
    const tallest = new Map<string, number>();
    for (const [name, { height }] of panels.flatMap((own) => [...own]))
      tallest.set(name, Math.max(height, tallest.get(name) ?? 0));
    return pages.map((page, index) => {
      const short = [...(panels[index] ?? [])].filter(([name, { height }]) => height !== tallest.get(name));
      for (const [name, { item }] of short) item.style["min-height"] = `${tallest.get(name)}px`;
      return short.length > 0 ? layOut(page.item, this.width) : page;
    });
  }
}
