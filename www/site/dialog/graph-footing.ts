// The preview's graph at each step, to stand under an exported stage.

import type { Palette } from "../../stage/drawing.js";
import { drawingOf, LEGEND_HEIGHT, legend } from "./panel-picture.js";
import { type Footing, WIDTH } from "./stage-picture.js";

function nextFrame(): Promise<unknown> {
  return new Promise(requestAnimationFrame);
}

/** With no `steps`, the graph as it stands. None if the preview has no graph. */
export async function graphFooting(
  preview: HTMLElementTagNameMap["takeaway-game"],
  colour: Palette,
  steps?: number,
): Promise<Footing | undefined> {
  const find = (): Element | null | undefined => preview.shadowRoot?.querySelector("[part=graph] .picture");
  const picture = find();
  if (!picture) return undefined;
  const { step: shown, style } = preview;
  Object.assign(style, { maxWidth: "none", width: `${WIDTH}px` });
  // Its frame may have a margin, which shows only at this width.
  style.width = `${2 * WIDTH - picture.clientWidth}px`;
  // It is measured after one frame, and drawn again by the next.
  await nextFrame();
  await nextFrame();
  const drawings: string[] = [];
  for (let step = 0; step <= (steps ?? 0); step++) {
    if (steps !== undefined) preview.goTo(step);
    await Promise.resolve();
    drawings.push(drawingOf(find() ?? picture, 0));
  }
  const height = picture.clientHeight;
  const key = picture.parentElement?.querySelector(".badge") ? legend(height - 6, WIDTH, colour) : "";
  if (steps !== undefined) preview.goTo(shown);
  preview.removeAttribute("style");
  return { height: height + (key ? LEGEND_HEIGHT - 6 : 0), at: (step) => (drawings[step] ?? drawings[0]) + key };
}
