// The pattern of winners in words, and whether it is proved.

import "../../styles/pattern.css";
import "../../words/en/pattern.js";
import type { VNode } from "preact";
import type { Finding } from "../../engine/results.js";
import { PositionMap } from "../../model/map.js";
import { roomForAll, roomForAny } from "../../words/room.js";
import { say, tell } from "../../words/say.js";
import { linesOf, type Outline, type Panel, titleHeight } from "../panel.js";

const LONGEST = { lead: 62, rest: 80 };

export function findingHeight(outline: Outline): number {
  return (
    titleHeight(roomForAny(LONGEST.lead, /^pattern.(none|(remainders|odd).exactly)/), outline) +
    4 +
    (outline.attributes.piles ? 20 : 0) +
    20 * linesOf(roomForAll(LONGEST.rest, /^pattern.(alsoLoses|powers|seen|sought)/), 14, outline.width)
  );
}

export function inWords({ sentences: [lead, ...rest], seen: last }: Finding, hasPiles = false): VNode {
  const standing = last === null ? say("pattern.proved") : say(lead ? "pattern.seen" : "pattern.sought", { last });
  // A list that goes on ends its sentence by itself.
  const closed = (text: string): string => text.replace(/…[.。]/g, "…");
  return (
    <div class="in-words" data-spoken="">
      {hasPiles && <p class="quiet">{say("pattern.onePile")} </p>}
      <p class="picture-title">{lead ? closed(tell(lead)) : say("pattern.none")} </p>
      <p class="quiet">
        <span>{closed(tell(...rest))}</span> {standing}
      </p>
    </div>
  );
}

export const finding: Panel<Finding> = {
  height: findingHeight,
  ask: (model) => model.use(PositionMap).finding(),
  draw: (found, _, { attributes }) => inWords(found, Boolean(attributes.piles)),
};
