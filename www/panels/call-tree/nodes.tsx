// Calls as nodes that show their positions, with the amount taken or the points scored on each edge.

import "../../words/en/solvers.js";
import type { VNode } from "preact";
import type { Move, Trace } from "../../engine/results.js";
import { type Call, FACT, magnitude } from "../../model/solver/calls.js";
import { replayOf, widestOf } from "../../model/solver/replay.js";
import { valueText } from "../../model/solver/row-run.js";
import { once } from "../../once.js";
import type { Point } from "../../point.js";
import type { Size } from "../../ui/diagram.js";
import { branch, TOKEN_HEIGHT, Token } from "../../ui/marks.js";
import { roughly } from "../../words/measures.js";
import { moveMark } from "../../words/moves.js";
import { digits, signed, ungrouped } from "../../words/numbers.js";
import { say } from "../../words/say.js";
import { type CallTreeLayout, type Grid, type Place, packedLayout, wholeLayout } from "./layout.js";
import { LINE, labelOf, lengthOfLabel, type Sight } from "./parts.js";

/** Rows lower than `least` have no room for the amounts. */
const ROW = { packed: 19, least: 28, most: 62 };
/** Room beside a token for a word about it, and between two tokens for an amount. */
const REMARK = 27;
const AMOUNT = 11;
/** A whole run is worth seeing even where that leaves no room for the remarks. */
const SQUEEZE = 4;
/** Room under the last row for a folded call's wedge and count, and over the first for the edge from its caller. */
const MARGIN = { fold: 40, top: 12, ring: 3 };
/** A focus needs its neighbours on both sides, and one more column for its own calls where the tokens allow that. */
const FEWEST_COLUMNS = 4;
const WEDGE = { halfWidth: 24, height: 120 };
/** In digits: the longest count under a wedge that is written out, and that has room for its noun. */
const LONGEST = { written: 7, named: 5 };
/** A token with its stones over its value: its height, what that adds to a row of the tree, and the stones' smaller print. */
const SCORED = { height: 32, extra: 16, print: 0.85 };

function extraOf({ game }: Sight): number {
  return game?.isScored ? SCORED.extra : 0;
}

function marginOf({ tree, game }: Sight, position: number): string {
  return game?.isScored ? valueText(tree.value(position) ?? 0, game) : "";
}

/** The mark of each move that a trace over whole positions makes, under the numbers of its two positions. */
const marksOf = once((trace: Trace) => {
  const marks = new Map<string, string>();
  trace.steps.forEach((step, index) => {
    if (step.kind === "call" && step.take !== null)
      marks.set(
        `${replayOf(trace).callAt[index]?.parent?.position} ${step.position}`,
        moveMark(trace.moves?.[step.take] as Move),
      );
  });
  return marks;
});

function amountOf({ tree, game, trace }: Sight, from: number, to: number): string {
  if (trace.moves) return marksOf(trace).get(`${from} ${to}`) ?? "";
  const take = tree.take(from, to);
  return game ? (game.isScored ? signed : ungrouped)(take) : `−${digits(take)}`;
}

/** The width of a token that holds any of these calls, in a picture this wide. */
function tokenWidth(sight: Sight, width: number, calls: Call[]): number {
  const lengths = calls.map(({ position, parent }) => {
    const own = lengthOfLabel(sight, labelOf(sight, width, position, parent));
    return Math.max(own * (extraOf(sight) ? SCORED.print : 1), marginOf(sight, position).length);
  });
  return Math.max(TOKEN_HEIGHT, 10 + 8 * Math.max(...lengths));
}

export function gridOf(sight: Sight, { width, height }: Size, isWhole: boolean): Grid {
  const { root } = sight.tree;
  // Where piles split, a later position is longer than the start.
  const widest = sight.trace.moves ? { ...root, position: widestOf(sight.trace) } : root;
  const token = tokenWidth(sight, width, [widest, sight.tree.child(root, 0) ?? root]);
  const pitch = token + REMARK;
  const fewest = FEWEST_COLUMNS - Number(width < FEWEST_COLUMNS * token + 2 * REMARK);
  // The wide tokens of several piles keep room for a remark only after the last column.
  const squeezed = sight.positions ? (width - REMARK - AMOUNT) / (token + 3) : width / (pitch - SQUEEZE);
  if (isWhole) return { columns: Math.floor(squeezed), rows: Math.floor(height / (ROW.least + extraOf(sight))) };
  return {
    columns: Math.max(fewest, Math.floor(width / Math.max(pitch + 6, 66))),
    rows: Math.max(3, Math.floor((height - MARGIN.fold - MARGIN.top) / (ROW.least + 8 + extraOf(sight)))),
  };
}

/** All of a run as nodes, if they can be read at this size. */
export function layoutOfRun(sight: Sight, size: Size): CallTreeLayout | undefined {
  const { tree, shown } = sight;
  const grid = gridOf(sight, size, true);
  return (
    wholeLayout(shown, tree.root, grid) ??
    packedLayout(shown, { ...grid, rows: sight.game ? grid.rows : Math.floor(size.height / ROW.packed) })
  );
}

export function nodes(sight: Sight, layout: CallTreeLayout, room: Size): VNode {
  const { shown: tree, selection, index, current } = sight;
  const { places, columns, rows, focused, isWhole } = layout;
  const top = (places[0] as Place).call;
  const [above, under] = [top.parent ? MARGIN.top : MARGIN.ring, isWhole ? MARGIN.ring : MARGIN.fold];
  const row = Math.min(ROW.most, (room.height - above - under) / rows);
  const isScored = extraOf(sight) > 0;
  const height = isScored ? SCORED.height : Math.min(TOKEN_HEIGHT, Math.max(row * 0.6, ROW.least - AMOUNT));
  const calls = places.map(({ call }) => call);
  const width = tokenWidth(sight, room.width, calls) + (sight.game || sight.trace.moves ? 0 : height - TOKEN_HEIGHT);
  const hasAmounts = Boolean(focused) || rows * ROW.least <= room.height;
  // The first column needs room for an amount or a count, and the last for a remark.
  const [before, after] = [Math.max(width / 2 + 4, isWhole ? 24 : 36), width / 2 + REMARK + 11];
  const span = Math.min((columns - 1) * (width + 3 * REMARK), room.width - before - after);
  const pitch = span / (columns - 1) || ROW.most;
  const left = Math.min((room.width - span) / 2, room.width - span - after);
  const isAfterRemark = ({ row, column }: Place): boolean =>
    places.some((one) => one.row === row && one.column === column - 1 && one.call.kind !== "first");
  const at = (place: Place): Point => ({
    x: left + place.column * pitch + (place.kind !== "call" && isAfterRemark(place) ? REMARK / 2 : 0),
    y: above + (place.row + 0.5) * row,
  });
  const isFolded = ({ call, kind, below }: Place): boolean =>
    kind === "call" && below.length === 0 && tree.size(call) > 1;
  const largest = Math.max(...places.filter(isFolded).map(({ call }) => magnitude(tree.count(call))));
  /** The calls under a folded one, as a triangle whose area goes with their number. */
  const wedge = (call: Call, x: number, y: number): VNode => {
    const scale = 10 ** ((magnitude(tree.count(call)) - largest) / 2);
    const tallest = room.height - above - (rows - 0.5) * row - height / 2 - LINE;
    const [tall, wide] = [Math.max(8, Math.min(tallest, WEDGE.height) * scale), Math.max(4, WEDGE.halfWidth * scale)];
    return (
      <>
        <path class={`${call.kind}-calls`} d={`M${x} ${y}l${wide} ${tall}h${-2 * wide}z`} />
        <text class="amount middle" x={x} y={y + tall + 12}>
          {tree.count(top).length > LONGEST.named
            ? roughly(tree.count(call), LONGEST.written)
            : say("tree.calls", { count: tree.size(call) })}
        </text>
      </>
    );
  };

  const edge = (from: Point, place: Place): VNode | undefined => {
    const { call, kind } = place;
    const to = at(place);
    const appearsAt = kind === "skipped" ? tree.returnedAt(call) : call.openedAt;
    // The calls to come have dashed edges, and moves are not skipped until the call returns.
    if (appearsAt > index && kind === "skipped") return undefined;
    const isOpen = current && appearsAt <= index && index <= tree.returnedAt(call);
    return (
      <path
        class={`edge ${kind !== "call" || appearsAt > index ? "untaken" : isOpen ? "open" : call.kind}-call`}
        d={branch(from, kind === "call" ? to : { ...to, y: to.y - 8 })}
      />
    );
  };
  const node = (place: Place): VNode | undefined => {
    const { call, kind, count } = place;
    const { x, y } = at(place);
    const { position, parent } = call;
    const isKnown = tree.returnedAt(call) <= index;
    if (kind === "skipped" ? !isKnown : call.openedAt > index && !focused)
      return kind === "call" ? <circle class="call-to-come" cx={x} cy={y} r={3.5} /> : undefined;
    const choosing = focused && { class: "clickable", onClick: () => selection.zoomTo(call) };
    if (kind !== "call")
      return (
        <g {...choosing}>
          <text class="annotation middle" x={x} y={y + 5}>
            {say(`tree.${kind}`, { count })}
          </text>
        </g>
      );
    const isCurrent = focused ? place === focused : call.openedAt === current?.openedAt;
    const aside = isCurrent && !sight.game ? height / 2 : 5;
    // The amount stands on the side that its edge does not come from.
    const isLeft = places.some((one) => one.below.includes(place) && one.column >= place.column);
    const label = labelOf(sight, room.width, position, parent);
    const amount = parent ? amountOf(sight, parent.position, position) : "";
    const wins = isKnown ? tree.fact(position, FACT.wins) === 1 : undefined;
    return (
      <g {...choosing}>
        {parent && hasAmounts && (
          <text
            class={`amount haloed ${isLeft ? "end" : ""}`}
            x={
              isLeft ? Math.max(x - aside, sight.game || sight.trace.moves ? 7 * amount.length : AMOUNT + 4) : x + aside
            }
            y={y - height / 2 - Math.min(7, Math.max(2.5, (row - height) / 2 - 4))}
          >
            {amount}
          </text>
        )}
        {isFolded(place) && wedge(call, x, y + height / 2)}
        <Token
          {...{ x, y, width, height, wins, isCurrent }}
          position={isScored ? (isKnown ? marginOf(sight, position) : "?") : label}
          heading={isScored && label}
          isNeutral={isScored && (sight.game?.isSolo || sight.tree.value(position) === 0)}
        />
        {(call.kind === "repeat" || (call.kind === "memo" && isKnown)) && pitch >= width + REMARK - 2 && (
          <text
            class={`remark ${call.kind}`}
            font-size={pitch < width + REMARK + 6 ? 9 : 10}
            x={x + width / 2 + (isCurrent ? 5 : 3)}
            y={place.below.some(({ column }) => column > place.column) ? y - 4 : y + 3.5}
          >
            {say(`tree.${call.kind}`)}
          </text>
        )}
      </g>
    );
  };
  return (
    <>
      {top.parent && (
        <path class="edge untaken-call" d={`M${at(places[0] as Place).x} 0V${above + (row - height) / 2}`} />
      )}
      {places.map((place) => place.below.map((child) => edge(at(place), child)))}
      {places.map(node)}
    </>
  );
}
