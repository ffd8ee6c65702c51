// The positions of a game as one run of text, which copies as "7 → 3 → 2 → 1 → 0".

import "../styles/line.css";
import "../words/en/leads.js";
import "../words/en/line.js";
import type { VNode } from "preact";
import type { GameRecord } from "../engine/results.js";
import { isRow } from "../engine/rows.js";
import { andThen, done, SECRET } from "../model/figure/requests.js";
import { momentOf } from "../model/game/moment.js";
import { hasManyPiles, isOverAt, LARGE_PILE, lastMistakeOf, moverAt } from "../model/game/record.js";
import { Watching } from "../model/game/watch.js";
import { sideOf } from "../ui/marks.js";
import { type Result, resultMarkup } from "../ui/result.js";
import { follow, markOverflow } from "../ui/scrolling.js";
import { actLabel } from "../words/acts.js";
import { oncePerLanguage } from "../words/language.js";
import { moveMark } from "../words/moves.js";
import { stateLabel } from "../words/numbers.js";
import { say, weave } from "../words/say.js";
import { lengthOf } from "../words/text-size.js";
import { likelyStones, seemsWordy } from "./likely-game.js";
import { linesOf, type Outline, type Panel, pileOf, writtenRow } from "./panel.js";

const ROW = 38;
/** The width of the dots that stand for the start of the line. */
const DOTS = 26;
/** The width of a short position and its arrow. */
const SHORT_STEP = 46;
/** Laying out more positions would freeze the page, so a longer line has only those near the step. */
const [LONGEST_WHOLE, LONGEST_WHOLE_OF_PILES, NEAR] = [1001, 201, 50];

/** In a row below this width, a position of more characters is told by the pile that changed, so that it fits. */
const BRIEF = { below: 600, longest: 21 };

/** A row of values has about this many characters, and a longer one only its ends. */
const LONGEST_ROW = { brief: 11, usual: 19 };
/** A row that is written in this many characters may have more moves than a line holds. */
const MAY_BE_CUT = 20_000;
const NOTE = 18;
/** Where piles split or are tied together: the stones from which a line may be cut, and how much wider a step is. */
const WORDY = { cutFrom: 500, wider: 3 };

/** The moves that a picture has room for. */
const PICTURED = 60;

export interface ShownLine {
  record: GameRecord;
  /** None where the figure is still. */
  step: number | undefined;
  caveats: string[];
  /** Whether the game goes on past the last position. */
  isCut: boolean;
  /** How a game on a row comes out, where that may be said, and whether it is played out to there. */
  result: (Result & { isFinal: boolean }) | false;
}

/** Under a stage it scrolls sideways with the game. Alone it wraps, to show as much as it can. */
function isOneRow({ has }: Outline): boolean {
  return has("stage") || has("tabs");
}

/** The stage says where best play ends, and a fact is said once. */
function tellsResult({ attributes, has }: Outline): boolean {
  return Boolean(attributes.row) && !has("stage");
}

/** The lines that a row's game wraps to, if each move takes one stone. Any more scroll. */
function linesOfRow(outline: Outline): number {
  const row = writtenRow(outline).slice(0, PICTURED);
  const longest = LONGEST_ROW[outline.width < BRIEF.below ? "brief" : "usual"];
  const widthFrom = (first: number): number => SHORT_STEP + 9 * Math.min(longest, row.slice(first).join(" ").length);
  const whole = row.reduce((sum, _, first) => sum + widthFrom(first), SHORT_STEP);
  // A line that wraps loses about half a step at its end.
  return whole <= outline.width ? 1 : Math.min(3, Math.ceil(whole / (outline.width - widthFrom(0) / 2)));
}

/** The styles put the amounts, or the points, over the arrows. */
function stretch(record: GameRecord, from: number, to: number, isBrief?: boolean, current?: number): VNode {
  const { line, turns } = record;
  const longest = isRow(line[0]) ? LONGEST_ROW[isBrief ? "brief" : "usual"] : isBrief ? BRIEF.longest : undefined;
  return (
    <>
      {from > 0 && <b>…</b>}
      {line.slice(from, to).map((position, offset) => {
        const index = from + offset;
        const turn = turns[index - 1];
        return (
          <>
            {turn && " "}
            <b>
              {turn && (
                <i
                  class={sideOf(moverAt(record, index - 1))}
                  data-take={turn.act ? actLabel(turn.act) : moveMark(turn.move)}
                >
                  →
                </i>
              )}
              {turn && " "}
              <span data-step={index} aria-current={index === current ? "step" : undefined}>
                {stateLabel(position, line[index - 1], longest)}
              </span>
            </b>
          </>
        );
      })}
      {to < line.length && <b>→ …</b>}
    </>
  );
}

/** Made once, since redrawing it for each step would be slow. */
const whole = oncePerLanguage((record: GameRecord) => stretch(record, 0, LONGEST_WHOLE));
const wholeInBrief = oncePerLanguage((record: GameRecord) => stretch(record, 0, LONGEST_WHOLE, true));

function positions(record: GameRecord, width: number, step = 0): VNode {
  const isBrief = width < BRIEF.below;
  if (record.line.length <= (typeof record.line[0] === "number" ? LONGEST_WHOLE : LONGEST_WHOLE_OF_PILES))
    return (isBrief ? wholeInBrief : whole)(record);
  const from = Math.max(0, step - (step % NEAR) - NEAR);
  return stretch(record, from, from + 3 * NEAR, isBrief);
}

/** Part of a number would read as another number, so a position that an end of the row cuts is not shown at all. */
function hideCutPositions(scroller: Element): void {
  const { scrollLeft, clientWidth } = scroller;
  const [left, right] = [scrollLeft > 1 ? scrollLeft + DOTS - 1 : 0, scrollLeft + clientWidth + 1];
  const all = [...scroller.querySelectorAll<HTMLElement>("b")];
  const before = all.filter(({ offsetLeft }) => offsetLeft < left).slice(-2);
  const after = all.find(({ offsetLeft, offsetWidth }) => offsetLeft + offsetWidth > right);
  for (const earlier of scroller.querySelectorAll("[data-cut]")) earlier.removeAttribute("data-cut");
  for (const one of [after, ...before])
    if (one) one.dataset.cut = one === before.at(-1) && !one.querySelector("[aria-current]") ? "dots" : "";
}

/** The first place from `left` on at which the row starts with a whole position, and still shows `own`. */
function wholeStart(scroller: Element, own: HTMLElement, left: number): number {
  const first = [...scroller.querySelectorAll<HTMLElement>("b")].find(({ offsetLeft }) => offsetLeft >= left) ?? own;
  // Where even one step is too wide, its position is shown without the arrow.
  return Math.max(first.offsetLeft - DOTS, own.offsetLeft + own.offsetWidth - scroller.clientWidth);
}

/** Fits a drawn line to its box, and scrolls to the position `own` whenever `place` changes. */
export function settleLine(element: Element, own?: HTMLElement | null, place: unknown[] = []): void {
  const scroller = element.querySelector(".line-list.scrolls");
  if (!scroller) return;
  // The count of moves comes first, since it narrows the box.
  markOverflow(scroller);
  if (own) follow(scroller, own, place, 0, (left) => wholeStart(scroller, own, left));
  hideCutPositions(scroller);
}

export function lineRow(
  { record, step: shown, isCut }: Partial<ShownLine> & { record: GameRecord },
  isOneRow: boolean,
  width: number,
  seek?: (step: number) => void,
): VNode {
  const onClick = ({ target }: Event): void => {
    const { step } = (target as HTMLElement).dataset;
    if (step) seek?.(Number(step));
  };
  return (
    <div class={`line-row${isOneRow ? " one-row" : ""}${record.turns[0]?.act ? " of-values" : ""}`}>
      {/* biome-ignore lint/a11y/useKeyWithClickEvents: the playback's slider does the same by keyboard */}
      <div
        class="line-list scrolls"
        role="group"
        aria-label={say("line.label")}
        tabIndex={0}
        onClick={onClick}
        onScroll={({ currentTarget }) => hideCutPositions(currentTarget)}
      >
        <p class={seek ? "clickable" : ""}>{positions(record, width, shown)}</p>
      </div>
      <span
        class="goes-on"
        data-count={say(isCut ? "line.firstMoves" : "line.moves", { count: record.turns.length })}
      />
    </div>
  );
}

/** The page of the line that has the step, and which page that is if there are several. */
function pictured({ record, step }: ShownLine, width: number): VNode {
  const count = record.turns.length;
  const from = Math.max(0, Math.min(count - PICTURED, Math.floor(((step ?? 0) - 1) / PICTURED) * PICTURED));
  return (
    <>
      <div class="line-list">
        <p>{stretch(record, from, from + PICTURED + 1, isRow(record.line[0]) && width < BRIEF.below, step)}</p>
      </div>
      {count > PICTURED && <p class="note">{say("line.part", { from: from + 1, to: from + PICTURED, count })}</p>}
    </>
  );
}

export const line: Panel<ShownLine> = {
  height(outline) {
    const { width, settings, attributes } = outline;
    if (attributes.row) {
      const notes = Number(tellsResult(outline)) + Number(attributes.row.length > MAY_BE_CUT);
      return ROW * (isOneRow(outline) ? 1 : linesOfRow(outline)) + NOTE * notes;
    }
    const pile = pileOf(outline);
    const isWordy = seemsWordy(outline);
    const isLong = isWordy ? likelyStones(outline) > WORDY.cutFrom : pile > LARGE_PILE;
    const hasCaveat = isLong && settings.view !== "play";
    const caveat = hasCaveat ? NOTE * linesOf(lengthOf(say("line.notOptimalAfter")), 12, width) : 0;
    // A line has at most n moves, and seldom many more than half as many.
    const isShort = Math.min(pile, 3 + pile / 2) * SHORT_STEP * (isWordy ? WORDY.wider : 1) <= width;
    return (isShort || isOneRow(outline) ? ROW : hasCaveat ? ROW + 24 : 2 * ROW) + caveat;
  },
  ask: (model) =>
    andThen(momentOf(model), ({ record, step, isJudged }) => {
      const caveats: string[] = [];
      if (!model.isPlayed) {
        const decision = model.use(Watching).line().value?.decision;
        if (!decision) return SECRET;
        const count = record.line.length;
        const hasMistake = lastMistakeOf(record) >= 0;
        // No win is faster than one move. Lines of other kinds, or of many piles that stop early, make no claim to be short.
        const isQuiet = !/amounts|row/.test(record.kind) || (hasManyPiles(record) && !record.isOver);
        if (!isQuiet && !decision.lineIsOptimal && count > (decision.firstPlayerWins ? 2 : 1))
          caveats.push(say(hasMistake ? "line.notOptimalAfter" : "line.notOptimal"));
        if (!decision.lineIsComplete) caveats.push(say("line.cut", { count }));
      }
      const { margins, outlooks, isSolo, turns } = record;
      const isFinal = isOverAt(record, turns.length);
      return done({
        record,
        result: (isJudged || isFinal) && {
          lead: margins.at(-1) as number,
          isScored: outlooks.length > 0,
          isSolo,
          isFinal,
        },
        caveats,
        isCut: !model.isPlayed && !record.isOver,
        step: model.isPlayed || model.stepper.isStepping ? step : undefined,
      });
    }),
  draw(shown, { stepper, isPlayed }, box) {
    const { caveats, result } = shown;
    const seek = box.has("playback") && !isPlayed ? (step: number) => stepper.seek(step) : undefined;
    return (
      <>
        {box.isPicture ? pictured(shown, box.width) : lineRow(shown, isOneRow(box), box.width, seek)}
        {result && tellsResult(box) && (
          <p class="note line-result">
            {weave(result.isFinal ? "lead.result" : "lead.outlook", {
              result: resultMarkup(result, box.settings.players),
            })}
          </p>
        )}
        {caveats.length > 0 && <p class="note">{caveats.join(" ")}</p>}
      </>
    );
  },
  settle(element, { record, step }) {
    const current = element.querySelector<HTMLElement>(`[data-step="${step}"]`);
    element.querySelector("[aria-current]")?.removeAttribute("aria-current");
    current?.setAttribute("aria-current", "step");
    settleLine(element, current?.parentElement, [record, step]);
  },
};
