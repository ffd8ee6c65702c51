// The positions in a row, with the game as hops: the first player's above, and the second's below.

import "../../styles/graph.css";
import "../../words/en/graph.js";
import "../../words/en/line.js";
import "../../words/en/other-moves.js";
import type { VNode } from "preact";
import { andThen } from "../../model/figure/requests.js";
import { Graph, type Plotted } from "../../model/game/graph.js";
import { momentOf } from "../../model/game/moment.js";
import { Button } from "../../ui/controls.js";
import { Legend, legendWidth, Token } from "../../ui/marks.js";
import { indexAfterKey, pointOf } from "../../ui/pointing.js";
import { moveText } from "../../words/numbers.js";
import { say } from "../../words/say.js";
import { sizeForAll, sizeForAny } from "../../words/text-size.js";
import { linesOf, NARROW, nameLength, type Outline, type Panel, positionLength, titleHeight } from "../panel.js";
import { fan, ownMoves, type Sheet } from "./arches.js";
import { columns, columnsOf, hopNear, spreadOf } from "./columns.js";
import { otherOpenings } from "./openings.js";
import { MORE_WIDTH, type Placed, rowOf, stopAt } from "./row.js";
import { branchesInWords, movesInWords, pointOfGraph } from "./sentences.js";

const [LEGEND, LEGEND_WIDTH] = [20, 240];
/** Amounts by neighbouring positions smaller than this would touch. */
const CROWDED_BELOW = 26;
/** So past this many moves, only every other neighbour has one. */
const UNCROWDED_MOVES = 9;
/** The characters in its longest sentences, without their names and positions. */
const LONGEST = { position: 50, mistake: 41 };
/** From this width, the sentence under the picture shares the legend's line. */
const ONE_LINE_FROM = 800;

/** Beside a caption, the graph's own sentence is small and comes last. */
function heightsOf(outline: Outline): { title: number; picture: number; legend: number } {
  const { width, has } = outline;
  const length =
    Math.max(
      sizeForAny(LONGEST.position, /^graph.(winning|losing|stuck)/) + nameLength(outline),
      sizeForAny(LONGEST.mistake, /^graph.mistake/) + 2 * nameLength(outline),
    ) + positionLength(outline);
  const legend = width < legendWidth(LEGEND_WIDTH) ? 2 * LEGEND : LEGEND;
  if (has("caption"))
    return {
      title: 20 * linesOf(length, 13, width),
      picture: width > NARROW && !has("tabs") ? 136 : 120,
      legend: width < sizeForAll(ONE_LINE_FROM, /^(legend|graph.losing)/) ? legend : 0,
    };
  const title = titleHeight(length, outline);
  return { title, picture: title > 25 && width > 600 ? 128 : 152, legend };
}

/** `spread` is the columns on show, if they are the first moves. */
function controls(
  sheet: Sheet,
  plotted: Plotted,
  graph: Graph,
  spread: ReturnType<typeof columnsOf> | undefined,
): object {
  const { record, pointed, anchor, step, hasChoice } = plotted;
  const { stops, isNumberLine } = sheet;
  const [first, last] = [stops[0] as Placed, stops.at(-1) as Placed];
  const under = (event: MouseEvent): Placed | undefined => {
    const { x, y } = pointOf(event);
    return Math.abs(y - sheet.middle) < 36
      ? stops.findLast((stop) => Math.abs(stop.x - x) <= stop.width / 2 + 4)
      : undefined;
  };
  const isHovering = ({ pointerType }: PointerEvent): boolean => pointerType !== "touch" && !graph.isPinned;
  return {
    tabindex: 0,
    onPointerMove(event: PointerEvent): void {
      const stop = under(event);
      if (isHovering(event) && (!stop || stop.position !== graph.chosen)) graph.pointAt(stop, stop && anchor);
    },
    onPointerLeave: (event: PointerEvent) => isHovering(event) && graph.pointAt(undefined),
    onClick(event: MouseEvent): void {
      const [{ x }, stop] = [pointOf(event), under(event)];
      const hop = spread && hopNear(spread, x);
      const turn = x > sheet.width - MORE_WIDTH ? (last.step ?? 0) + 1 : x < MORE_WIDTH ? first.step : undefined;
      if (hop) graph.choose(hop.move, hop.to);
      else if (stop?.opening) graph.choose(stop.opening, stop.position);
      else if (graph.isPinned) graph.pointAt(undefined);
      else {
        graph.pointAt(stop, stop || isNumberLine ? anchor : (turn ?? anchor));
        if (hasChoice && !isNumberLine && stop?.step === 0) graph.pin();
      }
    },
    onFocus({ target }: FocusEvent): void {
      const current = stops.find((stop) => stop.step === step) ?? first;
      if ((target as Element).matches(":focus-visible")) graph.pointAt(current, anchor);
    },
    onBlur: () => graph.pointAt(undefined),
    onKeyDown(event: KeyboardEvent): void {
      const now = isNumberLine ? stops.findIndex(({ position }) => position === pointed?.position) : pointed?.step;
      const index = indexAfterKey(event.key, now ?? (first.step ?? 0) - 1, (isNumberLine ? stops : record.line).length);
      if (event.key === "Escape" && pointed) graph.pointAt(undefined);
      else if (event.key === "Enter" && pointed?.opening) graph.choose(pointed.opening, pointed.position);
      else if (index === undefined) return;
      else if (isNumberLine) graph.pointAt(stops[index]);
      else graph.pointAt(stopAt(record, index), stops.some((stop) => stop.step === index) ? anchor : index);
      event.preventDefault();
    },
  };
}

/** Signs that the line goes on past this page, which also turn it. */
function ends({ stops, isNumberLine, width, middle }: Sheet, { record }: Plotted): VNode | false {
  const sign = (x: number): VNode => (
    <text class="more middle" x={x} y={middle + 1}>
      …
    </text>
  );
  return (
    !isNumberLine && (
      <g>
        {stops[0]?.step !== 0 && sign(MORE_WIDTH / 2 - 3)}
        {(stops.at(-1)?.step ?? 0) < record.turns.length && sign(width - MORE_WIDTH / 2 + 3)}
      </g>
    )
  );
}

export const graph: Panel<Plotted> = {
  height: (outline) => Object.values(heightsOf(outline)).reduce((sum, height) => sum + height),
  ask: (model) => andThen(momentOf(model), (moment) => model.use(Graph).plot(moment, model.isPlayed)),
  draw(plotted, model, box) {
    const { record, pointed, isJudged } = plotted;
    const { players } = box.settings;
    const [row, heights] = [rowOf(plotted, box.width), heightsOf(box)];
    const sheet = { ...row, middle: ((heights.picture / 2) * row.width) / box.width };
    const { stops, middle, isNumberLine } = sheet;
    const step = model.isPlayed || model.stepper.isStepping ? plotted.step : undefined;
    const branches = pointed?.branches;
    const from = branches && stops.find(({ position }) => position === pointed.position);
    const spread = from && !isNumberLine ? columnsOf(sheet, from, branches, isJudged) : undefined;
    const firstMoves = plotted.hasChoice && from?.step === 0 ? spread : undefined;
    const invitation = firstMoves
      ? say("graph.choose", { player: players[0] })
      : pointed?.opening && say("graph.open", { player: players[0], take: moveText(pointed.opening) });
    // A picture cannot invite a choice.
    const point = box.isPicture && !isJudged ? "" : invitation || pointOfGraph(plotted, players);
    const inWords = movesInWords(stops, plotted, players);
    const part = { from: (stops[0]?.step ?? 0) + 1, to: stops.at(-1)?.step ?? 0, count: record.turns.length };
    const isCut = !record.isOver && !model.isPlayed && !box.has("line") && part.to === part.count;
    const isCrowded = from && sheet.tokenHeight < CROWDED_BELOW;
    const moves = branches?.moves ?? [];
    const most = isCrowded ? Math.max(UNCROWDED_MOVES, ...moves.map(([{ take }]) => take >> 1)) : moves.length;
    const shown = spread?.[0] ?? spreadOf(moves, most, isJudged);
    const isCurrent = (stop: Placed): boolean => (from ? stop === from : step !== undefined && stop.step === step);
    const token = (stop: Placed): VNode => (
      <g class="stop">
        <Token
          {...stop}
          position={stop.label}
          y={middle}
          height={sheet.tokenHeight}
          wins={isJudged ? stop.wins : undefined}
          isCurrent={isCurrent(stop)}
        />
      </g>
    );
    return (
      <div class={`graph-box ${box.has("caption") ? "beneath" : ""} ${heights.legend ? "" : "across"}`}>
        <p
          class="picture-title"
          style={{ minHeight: `${heights.title}px` }}
          data-spoken={from && `${point}. ${branchesInWords(shown, from.position, isJudged)}`}
        >
          {point}
        </p>
        <svg
          class={`picture ${isCrowded ? "crowded" : ""} ${from && from.step === undefined ? "off-line" : ""} ${firstMoves ? "choosing" : ""}`}
          role="img"
          aria-label={box.isPicture ? inWords : say("graph.label", { point, moves: inWords })}
          height={heights.picture}
          viewBox={`0 0 ${sheet.width} ${2 * middle}`}
          {...controls(sheet, plotted, model.use(Graph), firstMoves)}
        >
          {isNumberLine && <path class="grid" d={`M${stops[0]?.x} ${middle}H${stops.at(-1)?.x}`} />}
          {!spread && stops.filter((stop) => !isCurrent(stop)).map(token)}
          {!from && plotted.hasChoice && !box.isPicture && otherOpenings(sheet, record)}
          {!from && ownMoves(sheet, record, step, players)}
          {from && (spread ? columns(sheet, from, spread, isJudged) : fan(sheet, from, shown, isJudged))}
          {stops.filter(isCurrent).map(token)}
          {!from && ends(sheet, plotted)}
        </svg>
        {from && shown.length !== branches.count ? (
          <span class="legend">
            {branches.count === null
              ? say("moves.many", { listed: shown.length })
              : say("graph.some", { shown: shown.length, count: branches.count })}
            {firstMoves && model.use(Graph).isPinned && box.has("tabs") && (
              // Before the click, the graph would lose the focus and with it this button.
              <Button
                class="link"
                onMouseDown={(event) => event.preventDefault()}
                action={() => model.tabs.open("watch", "moves")}
              >
                {say("graph.all")}
              </Button>
            )}
          </span>
        ) : isCut ? (
          <span class="legend">{say("line.cut", { count: record.line.length })}</span>
        ) : (
          isJudged && <Legend />
        )}
        {box.isPicture && !isNumberLine && stops.length <= part.count && <p class="note">{say("line.part", part)}</p>}
      </div>
    );
  },
};
