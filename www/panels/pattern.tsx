// The pattern in words, of the winners or of the nim-values of piles that split, and whether it is proved.

import "../styles/pattern.css";
import "../words/en/pattern.js";
import type { ComponentChildren, VNode } from "preact";
import type { Finding, NimPattern } from "../engine/results.js";
import { Guess } from "../model/pattern/guess.js";
import { PositionMap } from "../model/pattern/map.js";
import { Button } from "../ui/controls.js";
import { say, tell } from "../words/say.js";
import { sizeForAll, sizeForAny } from "../words/text-size.js";
import { linesOf, type Outline, type Panel, titleHeight } from "./panel.js";

const LONGEST = { lead: 62, rest: 80, offer: 20 };

export function wordsHeight(outline: Outline, hasOffer = false): number {
  const rest = sizeForAll(LONGEST.rest, /^pattern.(alsoLoses|powers|seen|sought)/);
  return (
    titleHeight(sizeForAny(LONGEST.lead, /^pattern.(none|(remainders|odd).exactly)/), outline) +
    4 +
    (outline.attributes.piles ? 20 : 0) +
    20 * linesOf(rest + (hasOffer ? sizeForAny(LONGEST.offer, /^pattern.test/) : 0), 14, outline.width)
  );
}

/** The title, the sentences after it, and how sure they are. */
type Wording = [title: string, details: string, standing: string];

function ofWinners(finding: Finding): Wording {
  const [[lead, ...rest], last] = [finding.sentences, finding.seen];
  const standing = last === null ? say("pattern.proved") : say(lead ? "pattern.seen" : "pattern.sought", { last });
  // A list that goes on ends its sentence by itself.
  const closed = (text: string): string => text.replace(/…[.。]/g, "…");
  return [lead ? closed(tell(lead)) : say("pattern.none"), closed(tell(...rest)), standing];
}

function ofNimValues({ period, searched, exceptions: count }: NimPattern): Wording {
  if (!period) return [say("pattern.nim.none", { last: searched ?? 0 }), "", say("pattern.nim.open")];
  return [
    say("pattern.nim.period", period),
    count ? say("pattern.nim.exceptions", { count }) : "",
    say("pattern.nim.proved"),
  ];
}

export function inWords(finding: Finding, hasPiles = false, offer?: ComponentChildren, isOfNim = false): VNode {
  const [title, details, standing] = isOfNim && finding.nim ? ofNimValues(finding.nim) : ofWinners(finding);
  return (
    <div class="in-words" data-spoken="">
      {hasPiles && <p class="quiet">{say("pattern.onePile")} </p>}
      <p class="picture-title">{title} </p>
      <p class="quiet">
        <span>{details}</span> {standing} {offer}
      </p>
    </div>
  );
}

export const pattern: Panel<Finding> = {
  height: (outline) => wordsHeight(outline, outline.has("guess")),
  ask(model) {
    const request = model.use(PositionMap).finding();
    const { sentences = [], guess = null } = request.value ?? {};
    const wordings = sentences.map((_, index) => tell(...sentences.slice(0, index + 1)));
    model.use(Guess).pattern = { wordings, guess };
    return request;
  },
  draw(finding, model, { attributes, has }) {
    const { guess } = finding;
    const offer = guess && has("guess") && (
      <Button class="link" action={() => model.use(Guess).adopt(guess)}>
        {say("pattern.test")}
      </Button>
    );
    return inWords(
      finding,
      Boolean(attributes.piles),
      offer,
      !has("guess") && model.use(PositionMap).colourBy === "nim",
    );
  },
};
