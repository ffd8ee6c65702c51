// What the losing positions look like.

import { html, nothing, type TemplateResult } from "lit-html";
import { ask } from "../../engine/client.js";
import type { Description } from "../../engine/results.js";
import { toFailure } from "../../state/requests.js";
import { digits } from "../../words.js";
import { type Option, problem, select, textField } from "../controls.js";
import type { Frame } from "../frame.js";
import { offerLimit, refusal, status } from "../status.js";
import { checkMyProgram } from "./check.js";
import type { Colouring, Pattern } from "./data.js";
import { exportButtons } from "./exports.js";
import { map } from "./map.js";
import { statistics } from "./statistics.js";
import { wholeField } from "./whole-field.js";

const SHORTEST_MAP = 1_000;
/** A row has to fit the narrowest phone at one pixel a cell. */
const WIDEST_ROW = 250;
/** The row widths at which the two main games show their pattern. */
const TELLING_WIDTHS = new Map([
  ["square", 5],
  ["divisor", 2],
]);
const COLOURINGS: Option<Colouring>[] = [
  ["losing", "Win or lose"],
  ["nim", "Nim-value"],
  ["length", "Game length"],
];

interface Extent {
  last: number;
  /** The n that `last` was last stretched to hold. */
  n: number;
  typed: string | undefined;
  refusal: string | undefined;
}

function beyondLimit(limit: number): string {
  return `The pattern view shows positions up to ${digits(limit)}.`;
}

function extentField(frame: Frame, { game, misere, patternLimit }: Description, extent: Extent): TemplateResult {
  const text = extent.typed ?? digits(extent.last);
  const refuse = (message: string): void => frame.set(extent, { refusal: message });
  const enter = (): unknown =>
    ask("describe", { game, misere, n: extent.typed ?? text }).then(
      ({ position }) => {
        if (Number(position) > patternLimit) return refuse(beyondLimit(patternLimit));
        frame.set(extent, { last: Number(position), typed: undefined, refusal: undefined });
        frame.session.requests.insist();
      },
      (error: unknown) =>
        refuse(toFailure(error).code === "too-large" ? beyondLimit(patternLimit) : toFailure(error).message),
    );
  const type = (typed: string): void => frame.set(extent, { typed });
  return html`${textField({ id: "extent", label: "Positions up to", text, isNumeric: true, isRefused: Boolean(extent.refusal), type, enter })}
    <button @click=${enter}>Draw</button>${problem(extent.refusal, "extent")}`;
}

export function patternView(frame: Frame, description: Description): unknown {
  const { session, settings } = frame;
  const { game, misere, position: n, patternLimit, smallestPile } = description;
  if (typeof n !== "number") {
    return refusal(
      frame,
      { code: "unsupported", key: "piles", message: "The pattern view shows one pile." },
      offerLimit(frame, n[0]),
    );
  }
  if (n > patternLimit) {
    const failure = { code: "too-large", key: "n", limit: patternLimit, message: beyondLimit(patternLimit) } as const;
    return refusal(frame, failure, offerLimit(frame, patternLimit));
  }

  const rules = `${game}/${misere}`;
  const extent = session.remember<Extent>("extent", rules, () => ({
    last: SHORTEST_MAP,
    n: -1,
    typed: undefined,
    refusal: undefined,
  }));
  if (extent.n !== n) Object.assign(extent, { n, last: Math.max(extent.last, n) });
  const colouring = session.remember("colouring", String(misere), () => ({ of: "losing" as Colouring }));
  const { of } = colouring;
  const standard = TELLING_WIDTHS.get(game) ?? 10;
  const row = wholeField(frame, { id: "row-width", label: "Row width", scope: game, standard, largest: WIDEST_ROW });
  const colour = (chosen: Colouring): void => {
    frame.set(colouring, { of: chosen });
    session.requests.insist();
  };

  const losing = frame.use("sequence", { game, misere, upTo: extent.last, of: "losing" });
  const values = of === "losing" ? undefined : frame.use("sequence", { game, misere, upTo: extent.last, of });
  const unanswered = losing.state !== "done" ? losing : values?.state !== "done" ? values : undefined;
  const pattern: Pattern | undefined =
    losing.value && !unanswered
      ? { of, first: smallestPile, last: extent.last, losing: losing.value, values: values?.value }
      : undefined;
  const toolbar = html`<div class="row ends">
    ${select(
      "Colour by",
      COLOURINGS.filter(([name]) => !misere || name !== "nim"),
      of,
      colour,
      "field",
    )}${row.field}${extentField(frame, description, extent)}
  </div>`;
  const isFull = settings.controls === "full";
  return html`<div class="stack">
      ${settings.controls === "none" ? nothing : toolbar}
      ${pattern ? map(frame, pattern, n, row.value) : unanswered && status(frame, unanswered)}
      ${pattern && isFull ? exportButtons(frame, description, pattern) : nothing}
    </div>
    ${pattern && isFull ? statistics(frame, description, pattern, standard) : nothing}
    ${isFull ? checkMyProgram(frame, description) : nothing}`;
}
