// The map of positions, from the whole range down to numbered cells, read by pointer or keyboard.

import "../../styles/zoom.css";
import "../../styles/pattern.css";
import "../../words/en/pattern.js";
import type { VNode } from "preact";
import { glance } from "../../model/figure/attributes.js";
import { type Cell, cellsOf } from "../../model/pattern/blocks.js";
import { PositionMap, type Sheet } from "../../model/pattern/map.js";
import { countBelow, isException, type Pattern, records, SHORTEST_MAP } from "../../model/pattern/pattern.js";
import { outcome } from "../../model/solver/narration.js";
import { Button, textOf } from "../../ui/controls.js";
import { oncePerLanguage } from "../../words/language.js";
import { say } from "../../words/say.js";
import { sizeForAny } from "../../words/text-size.js";
import { type Box, linesOf, type Outline, type Panel, pileOf } from "../panel.js";
import { drawing, EXCEPTION_KEY, keyHeight, type MapDrawing, words } from "./drawing.js";
import { cornerOf, type Frame, type Geometry, labelledWhole, lastStartOf, startOf, zoomsOf } from "./geometry.js";

/** The most that the cells take, with and without labels, and the least where the map zooms. */
const CELLS = { labelled: 280, tallest: 318, shortest: 170 };
/** A wide map under the pattern's sentence is no taller than this with its key, so that both fit a laptop's screen. */
const UNDER_PATTERN = 307;
/** From this width a map is wide: its hint and its disclosure share a line. */
const WIDE_FROM = 700;
/** What room is kept for, where the game has the last word. */
const LIKELY = { row: 5, value: 10 };
const TITLE = 32;
const SLIDER = 28;
const HINT = 20;
const DISCLOSURE = 24;
const LISTED_POSITIONS = 200;
const LONG_TITLE_FROM = 520;
/** The characters in the longest reading. */
const LONGEST = { outcome: 46, nim: 66, length: 76, block: 86 };
const FLAGGED = 22;

/** Whether another panel has something to say about a chosen cell. */
function canSolve({ has, follows }: Outline): boolean {
  return follows !== undefined || has("verdict") || has("compare");
}

/** The height of all that is under the cells. */
function footerHeight(outline: Outline, isMerged: boolean): number {
  const { width, settings, attributes } = outline;
  const colourBy = settings["colour-by"];
  const reading =
    6 +
    21 *
      linesOf(
        sizeForAny(LONGEST[isMerged ? "block" : colourBy], isMerged ? /^map.block/ : RegExp(`^map.read.${colourBy}`)) +
          (attributes.guess ? sizeForAny(FLAGGED, /^map.flagged/) : 0),
        14,
        width,
      );
  const [hint, disclosure] = [canSolve(outline) ? HINT : 0, settings.show ? 0 : DISCLOSURE];
  const aids = width >= WIDE_FROM ? Math.max(hint, disclosure) : hint + disclosure;
  return keyHeight(width, colourBy !== "outcome", isMerged) + reading + aids;
}

/** A map whose cells all have labels does not zoom. Any other gives up some height to its title and slider. */
function zoomsIn(box: Box, { pattern: { last, values, nim }, row }: Sheet): Geometry[] {
  const largestValue = values && (records(values).at(-1)?.value ?? 0);
  const frame: Frame = {
    row,
    last,
    width: box.width,
    largestValue,
    isByColumn: Boolean(nim?.period),
    room: () => box.height - footerHeight(box, false),
  };
  const whole = labelledWhole(frame);
  frame.room = (isMerged, isPaged) => box.height - footerHeight(box, isMerged) - TITLE - (isPaged ? SLIDER : 0);
  return whole ? [whole] : zoomsOf(frame);
}

const latestViews = oncePerLanguage(() => ({}) as { key?: string; cells: Cell[]; shapes: VNode });

/** Kept, so that moving the cursor does not count ten million positions again. */
function viewOf(view: Omit<MapDrawing, "cells">, end: number): { cells: Cell[]; shapes: VNode } {
  const { pattern, geometry, start, width } = view;
  const latest = latestViews(pattern.values ?? pattern.losing);
  const key = JSON.stringify([geometry, start, width]);
  if (latest.key === key) return latest;
  const cells = cellsOf(pattern, geometry, start, end);
  return Object.assign(latest, { key, cells, shapes: drawing({ ...view, cells }) });
}

function reading({ colourBy }: Pattern, { from, to, size, losing, value }: Cell, step: number): string {
  if (size > 1) return say(`map.block.${colourBy}`, { from, to, step, size, count: losing, value });
  return say(`map.read.${colourBy}.${outcome(!losing)}`, { position: from, count: value });
}

function shortened(positions: number[]): string[] {
  return [...positions.slice(0, LISTED_POSITIONS), ...(positions.length > LISTED_POSITIONS ? ["…"] : [])].map(String);
}

function asText({ losing }: Pattern, from: number, to: number): string {
  const shown = losing.subarray(countBelow(losing, from), countBelow(losing, to + 1));
  return say(shown.length > 0 ? "map.text" : "map.noLosing", {
    from,
    to,
    count: shown.length,
    losing: shortened([...shown.subarray(0, LISTED_POSITIONS + 1)]),
  });
}

export const map: Panel<Sheet> = {
  height(outline) {
    const { attributes, settings, width } = outline;
    const last = (attributes["up-to"] ? glance(attributes["up-to"]) : Math.max(SHORTEST_MAP, pileOf(outline))) || 1;
    const row = glance(attributes["row-width"] ?? LIKELY.row) || 1;
    const largestValue = settings["colour-by"] === "outcome" ? undefined : LIKELY.value;
    const isShort = width >= WIDE_FROM && outline.has("pattern");
    const tallest = isShort ? UNDER_PATTERN - keyHeight(width, largestValue !== undefined, false) : CELLS.tallest;
    const whole =
      last < SHORTEST_MAP &&
      labelledWhole({ row, last, width, largestValue, room: () => Math.min(CELLS.labelled, tallest) });
    const plain = Math.min(tallest, Math.max(CELLS.shortest, 2 * TITLE + (last * width) / row ** 2 || 0));
    return (whole ? whole.height : Math.round(plain)) + footerHeight(outline, false);
  },
  ask: (model) => model.use(PositionMap).sheet(),
  draw(sheet, model, given) {
    const map = model.use(PositionMap);
    const { pattern, cursor, flagged, pointed = cursor } = sheet;
    const { first, last, values } = pattern;
    // The height was kept before the game was known, so a longer key takes its room from the cells.
    const exceptionKey = pattern.nim?.exceptions ? EXCEPTION_KEY : 0;
    const settings = { ...given.settings, "colour-by": pattern.colourBy };
    const box = { ...given, settings, height: given.height - exceptionKey };
    const { width } = box;
    const zooms = zoomsIn(box, sheet);
    const zoom = Math.min(sheet.zoom, zooms.length - 1);
    const geometry = zooms[zoom] as Geometry;
    const { row, depth, step, page, cellWidth, cellHeight } = geometry;
    const [start, lastStart] = [startOf(geometry, sheet.start, cursor), lastStartOf(geometry)];
    const span = { from: Math.max(first, start), to: start < lastStart ? start + page - 1 : last };
    const { cells, shapes } = viewOf({ pattern, geometry, start, width }, span.to);
    const cellOf = (position: number): Cell | undefined =>
      cells.find(({ from, to }) => position >= from && position <= to && (position - from) % row === 0);
    const read = cellOf(pointed) ?? cellOf(cursor);
    const canZoom = zooms.length > 1;
    const top = canZoom ? TITLE : Math.floor((box.height - footerHeight(box, false) - geometry.height) / 2);
    const height = top + geometry.height + exceptionKey + keyHeight(width, Boolean(values), depth > 1);

    const zoomTo = (level: number, position = pointed): void => {
      const next = zooms[level];
      map.look(position, next ? position - next.page / 2 : start, next ? level : zoom);
    };
    const solves = depth === 1 && canSolve(box);
    const choose = (position: number): void => {
      zoomTo(solves ? -1 : zoom + 1, position);
      if (solves) map.solve(position, pattern);
    };
    const under = ({ currentTarget, clientX, clientY }: MouseEvent): number | undefined => {
      const bounds = (currentTarget as Element).getBoundingClientRect();
      const [x, y] = [
        ((clientX - bounds.x) * width) / bounds.width,
        ((clientY - bounds.y) * width) / bounds.width - top,
      ];
      const cell = cells.find(({ from }) => {
        const corner = cornerOf(geometry, start, from);
        return x >= corner.x && x < corner.x + cellWidth && y >= corner.y && y < corner.y + cellHeight;
      });
      return cell && cell === cellOf(cursor) ? cursor : cell?.from;
    };
    const onClick = (event: MouseEvent): void => {
      const position = under(event);
      if (position !== undefined) choose(position);
    };
    // Keys that would do nothing stay with the host, which may be a slide show.
    const jumps: Record<string, number> = {
      ArrowLeft: -1,
      ArrowRight: 1,
      ArrowUp: -row * depth,
      ArrowDown: row * depth,
      Home: -last,
      End: last,
      ...(lastStart > 0 && { PageUp: -page, PageDown: page }),
    };
    const levels: Record<string, number> = canZoom ? { "+": zoom + 1, "=": zoom + 1, "-": zoom - 1, 0: 0 } : {};
    const onKeyDown = (event: KeyboardEvent): void => {
      const [jump, level] = [jumps[event.key], levels[event.key]];
      if (event.ctrlKey || event.metaKey) return;
      if (jump) map.look(pointed + jump, start, zoom);
      else if (level !== undefined) zoomTo(level);
      else if (event.key === "Enter" || event.key === " ") choose(pointed);
      else return;
      event.preventDefault();
    };
    const scroll = (event: Event): void => {
      const wanted = Number(textOf(event));
      map.look(cursor + wanted - start, wanted, zoom);
    };
    const zoomButton = (kind: "out" | "in" | "whole", level: number, text: string): VNode => (
      <Button aria-label={say(`map.zoom.${kind}`)} action={level !== zoom && zooms[level] && (() => zoomTo(level))}>
        {text}
      </Button>
    );
    const flag = cellOf(flagged ?? -1);
    const frame = (cell: Cell | undefined, look: string): VNode => {
      const { x, y } = cornerOf(geometry, start, cell?.from ?? start);
      const size = { width: `${cellWidth}px`, height: `${cellHeight}px` };
      return <div class={look} style={{ transform: `translate(${x}px,${top + y}px)`, ...size }} />;
    };
    const exceptions = cells.flatMap(({ from, size }) => (size === 1 && isException(pattern, from) ? from : []));
    const text = (
      <p class="quiet">
        {asText(pattern, span.from, span.to)}
        {exceptions.length > 0 && ` ${say("map.exceptions", { positions: shortened(exceptions) })}`}
      </p>
    );
    return (
      <>
        <div class="sheet">
          {canZoom && (
            <div class="zoom">
              {zoomButton("out", zoom - 1, "−")}
              {zoomButton("in", zoom + 1, "+")}
              {zoomButton("whole", 0, say("map.all"))}
            </div>
          )}
          <svg
            class={`picture ${solves ? "solves" : zooms[zoom + 1] ? "zooms" : ""}`}
            tabindex={0}
            role="application"
            aria-label={
              box.isPicture ? say("map.title", { ...span, row }) : say(canZoom ? "map.zoomLabel" : "map.label", span)
            }
            data-span={`${span.from}-to-${span.to}`}
            height={height}
            viewBox={`0 0 ${width} ${height}`}
            onKeyDown={onKeyDown}
            onPointerMove={(event) => map.point(under(event))}
            onPointerLeave={() => map.point(undefined)}
            onClick={onClick}
          >
            {canZoom &&
              words(
                0,
                19,
                say(width < LONG_TITLE_FROM ? "map.span" : "map.title", { ...span, row }),
                "span",
                width < LONG_TITLE_FROM ? 12 : 13,
              )}
            <g transform={`translate(0 ${top})`}>{shapes}</g>
          </svg>
          {frame(read, "cursor")}
          {flag && frame(flag, "flag")}
        </div>
        {lastStart > 0 && (
          <input
            type="range"
            aria-label={say("map.part")}
            aria-valuetext={say("map.span", span)}
            max={lastStart}
            step={step}
            value={start}
            onInput={scroll}
          />
        )}
        <p class="reading" part={box.settings.show ? undefined : "caption"} data-spoken="">
          {read && reading(pattern, read, row)}
          {read && exceptions.includes(read.from) && ` ${say("map.isException")}`}
          {flag && read === flag && <b> {say("map.flagged")}</b>}
        </p>
        {canSolve(box) && <p class="legend">{say(solves ? "map.choose" : "map.chooseBlock")}</p>}
        {box.settings.show ? (
          <div class="unseen">{text}</div>
        ) : (
          <details class={canSolve(box) && width >= WIDE_FROM ? "beside-hint" : ""}>
            <summary>{say("map.asText")}</summary>
            {text}
          </details>
        )}
      </>
    );
  },
};
