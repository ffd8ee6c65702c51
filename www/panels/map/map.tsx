// The map of positions: one cell each, read by pointer or keyboard.

import { glance } from "../../model/attributes.js";
import type { Sheet } from "../../model/map.js";
import { countBelow, isLosing, type Pattern, SHORTEST_MAP } from "../../model/pattern.js";
import { hasChanged } from "../../once.js";
import { textOf } from "../../ui/controls.js";
import { badge } from "../../ui/marks.js";
import { outcome } from "../../words/narration.js";
import { say } from "../../words/say.js";
import { type Box, linesOf, type Outline, type Panel } from "../panel.js";
import { CELL, cornerOf, type Geometry, geometryOf, lastStartOf, offsetAt, startOf } from "./geometry.js";
import { paint } from "./paint.js";

const TALLEST = 300;
/** The row width that room is kept for, where the game has the last word on it. */
const LIKELY_ROW = 5;
const SLIDER = 28;
const DISCLOSURE = 24;
const LISTED_POSITIONS = 200;
/** The characters in the longest reading, and in the legend. */
const LONGEST = { outcome: 44, nim: 64, length: 74, legend: 24, shade: 42, hint: 28 };

/** Whether another panel has something to say about a chosen cell. */
function canSolve({ has, follows }: Outline): boolean {
  return follows !== undefined || has("verdict") || has("compare");
}

function footerHeight(outline: Outline): number {
  const { width, settings } = outline;
  const colourBy = settings["colour-by"];
  const legend = LONGEST.legend + (colourBy === "outcome" ? 0 : LONGEST.shade) + (canSolve(outline) ? LONGEST.hint : 0);
  return (
    6 + 21 * linesOf(LONGEST[colourBy], 14, width) + 20 * linesOf(legend, 12, width) + (settings.show ? 0 : DISCLOSURE)
  );
}

/** A map that does not fit gives up some height to the slider that moves it. */
function layoutOf({ pattern: { last }, row, cursor, start }: Sheet, box: Box): { geometry: Geometry; start: number } {
  const room = box.height - footerHeight(box);
  const whole = geometryOf(row, last, box.width, room);
  const geometry = whole.page > last ? whole : geometryOf(row, last, box.width, room - SLIDER);
  return { geometry, start: startOf(geometry, start, cursor, last) };
}

function reading(pattern: Pattern, position: number): string {
  const count = pattern.values?.[position] ?? 0;
  return say(`map.read.${pattern.colourBy}.${outcome(!isLosing(pattern, position))}`, { position, count });
}

function asText({ losing }: Pattern, from: number, to: number): string {
  const shown = losing.subarray(countBelow(losing, from), countBelow(losing, to + 1));
  const listed = [
    ...Array.from(shown.subarray(0, LISTED_POSITIONS), String),
    ...(shown.length > LISTED_POSITIONS ? ["…"] : []),
  ];
  return say("map.text", { from, to, count: shown.length, losing: listed });
}

export const map: Panel<Sheet> = {
  height(outline) {
    const { "up-to": upTo, "row-width": rowWidth } = outline.attributes;
    const [cells, row] = [glance(upTo ?? SHORTEST_MAP) + 1, glance(rowWidth ?? LIKELY_ROW)];
    const cell = Math.max(CELL.usual, Math.min(CELL.largest, Math.floor(outline.width / row)));
    const rows = Math.ceil(cells / row) * cell + (cell < CELL.numbered ? 20 : 0);
    return (rows < TALLEST ? Math.max(rows, CELL.largest) : TALLEST) + footerHeight(outline);
  },
  ask: (model) => model.map.sheet(),
  draw(sheet, { map }, box) {
    const { pattern, row, cursor } = sheet;
    const { first, last, colourBy } = pattern;
    const { geometry, start } = layoutOf(sheet, box);
    const { strip, page, cell, width, height } = geometry;
    const lastStart = lastStartOf(geometry, last);
    const span = { from: Math.max(first, start), to: Math.min(start + page - 1, last) };

    const point = (position: number): void => map.point(position, start);
    const choose = (position: number): void => (canSolve(box) ? map.solve(position, pattern) : point(position));
    const under = (event: MouseEvent, action: (position: number) => void): void => {
      const position = start + (offsetAt(geometry, { x: event.offsetX, y: event.offsetY }) ?? Number.NaN);
      if (position >= first && position <= last) action(position);
    };
    // Where there is one page, its keys stay with the host, which may be a slide show.
    const paging = lastStart > 0 && { PageUp: -page, PageDown: page };
    const jumps: Record<string, number> = {
      ArrowLeft: -1,
      ArrowRight: 1,
      ArrowUp: -row,
      ArrowDown: row,
      Home: -last,
      End: last,
      ...paging,
    };
    const onKeyDown = (event: KeyboardEvent): void => {
      const jump = jumps[event.key];
      if (jump) point(cursor + jump);
      else if (event.key === "Enter" || event.key === " ") choose(cursor);
      else return;
      event.preventDefault();
    };
    const scroll = (event: Event): void => map.point(Number(textOf(event)), Number(textOf(event)));
    const { x, y } = cornerOf(geometry, cursor - start);
    const text = <p class="quiet">{asText(pattern, span.from, span.to)}</p>;
    return (
      <>
        <div class="sheet">
          {/* biome-ignore lint/a11y/noInteractiveElementToNoninteractiveRole: the role hands a screen reader's arrow keys to the map */}
          <canvas
            class="picture"
            tabIndex={0}
            role="application"
            aria-label={say("map.label", span)}
            style={{ width: `${width}px`, height: `${height}px` }}
            onKeyDown={onKeyDown}
            onPointerMove={(event) => under(event, point)}
            onClick={(event) => under(event, choose)}
          />
          <div
            class="cursor"
            style={{ transform: `translate(${x}px,${y}px)`, width: `${cell}px`, height: `${cell}px` }}
          />
        </div>
        {lastStart > 0 && (
          <input
            type="range"
            aria-label={say("map.part")}
            aria-valuetext={say("map.span", span)}
            max={lastStart}
            step={strip}
            value={start}
            onInput={scroll}
          />
        )}
        <p class="reading" part={box.settings.show ? undefined : "caption"} data-spoken="">
          {reading(pattern, cursor)}
        </p>
        <p class="legend">
          {badge(true, say("legend.winning"))}
          {badge(false, say("legend.losing"))}
          {colourBy !== "outcome" && <span>{say(`map.shade.${colourBy}`)}</span>}
          {canSolve(box) && <span>{say("map.choose")}</span>}
        </p>
        {box.settings.show ? (
          <div class="unseen">{text}</div>
        ) : (
          <details>
            <summary>{say("map.asText")}</summary>
            {text}
          </details>
        )}
      </>
    );
  },
  settle(element, sheet, _, box) {
    const { geometry, start } = layoutOf(sheet, box);
    const { pattern, row } = sheet;
    const canvas = element.querySelector("canvas") as HTMLCanvasElement;
    const inputs = [pattern.losing, pattern.values, row, start, geometry.width, geometry.height, box.isDark];
    // Moving the cursor does not paint it again.
    if (hasChanged(canvas, inputs)) paint(canvas, pattern, geometry, start);
  },
};
