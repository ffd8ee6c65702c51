// Which calls are drawn as nodes, and where: all under the top one if they fit, and otherwise those around the focus.

import type { Branches, Call } from "../../model/solver/calls.js";

export interface Grid {
  columns: number;
  rows: number;
}

export interface Place {
  /** For `more`, the nearest of the calls that it stands for. For `skipped`, the call that leaves moves untried. */
  call: Call;
  kind: "call" | "more" | "skipped";
  /** How many calls or moves it stands for. */
  count: number;
  row: number;
  column: number;
  below: Place[];
}

export interface CallTreeLayout extends Grid {
  /** The top call first. */
  places: Place[];
  isWhole: boolean;
  focused?: Place | undefined;
}

/** Without a focus, a call is unfolded only if all that it makes fit. */
function unfold(tree: Branches, top: Call, grid: Grid, focus?: Call): CallTreeLayout {
  const placeOf = (call: Call, row: number, kind: Place["kind"] = "call", count = 1): Place => ({
    call,
    kind,
    count,
    row,
    column: 0,
    below: [],
  });
  const places = [placeOf(top, 0)];
  const waiting = [...places];
  let [spare, isWhole] = [grid.columns - 1, true];
  for (let place = waiting.shift(); place; place = waiting.shift()) {
    const { call, row } = place;
    const children = tree.children(call);
    let below = children.map((child) => placeOf(child, row + 1));
    if (below.length === 0) continue;
    const wanted = call === focus?.parent ? children.findIndex(({ position }) => position === focus.position) : -1;
    const focused = below[wanted];
    if (focused) focused.call = focus as Call;
    const skipped = tree.skipped(call);
    if (skipped > 0) below.push(placeOf(call, row + 1, "skipped", skipped));
    // The focus's caller leaves half of the width to the focus, and no other call takes more than half of what is left.
    const room =
      call === focus ? spare + 1 : focus ? Math.min(spare + 1, Math.max(3, Math.ceil(spare / 2))) : spare + 1;
    if (row + 1 >= grid.rows || below.length > room) {
      isWhole = false;
      if (!focus || row + 1 >= grid.rows || room < 2) continue;
      const from = wanted < room - 1 ? 0 : Math.min(wanted - ((room - 3) >> 1), below.length - room + 1);
      const to = from + room - Number(from > 0) - Number(from + room - 1 < below.length);
      const more = (nearest: number, count: number): Place[] =>
        count > 0 ? [placeOf(children[nearest] as Call, row + 1, "more", count)] : [];
      below = [...more(from - 1, from), ...below.slice(from, to), ...more(to, children.length - to)];
    }
    spare -= below.length - 1;
    place.below = below;
    places.push(...below);
    waiting.push(...below.filter((one) => one.kind === "call" && one !== focused));
    if (focused) waiting.unshift(focused);
  }
  let columns = 0;
  const spread = (place: Place): number => {
    const under = place.below.map(spread);
    place.column = under.length > 0 ? ((under[0] as number) + (under.at(-1) as number)) / 2 : columns++;
    return place.column;
  };
  spread(places[0] as Place);
  return { places, columns, rows: Math.max(...places.map(({ row }) => row)) + 1, isWhole };
}

/** The whole of a call, if it fits. */
export function wholeLayout(tree: Branches, top: Call, grid: Grid): CallTreeLayout | undefined {
  const layout = tree.size(top) <= grid.columns * grid.rows ? unfold(tree, top, grid) : undefined;
  return layout?.isWhole ? layout : undefined;
}

/** How far a packed call stands from its first call towards its last. */
const LEAN = 0.25;

/** Sets the columns under a place, each call as near to the one before as every row allows. Returns all those places. */
function pack(place: Place): Place[] {
  const packed: Place[] = [];
  for (const child of place.below) {
    const own = pack(child);
    const overlaps = own.flatMap(({ row, column }) =>
      packed.flatMap((other) => (other.row === row ? other.column + 1 - column : [])),
    );
    const shift = overlaps.length > 0 ? Math.max(...overlaps) : 0;
    for (const one of own) one.column += shift;
    packed.push(...own);
  }
  const [first = 0, last = first] = [place.below[0]?.column, place.below.at(-1)?.column];
  place.column = first + LEAN * (last - first);
  return [place, ...packed];
}

/**
 * The whole run, if it fits once calls at different depths share columns. That suits the long trunk of a memo's run.
 * Skipped moves are left out, since edges would cross their labels.
 */
export function packedLayout(tree: Branches, grid: Grid): CallTreeLayout | undefined {
  if (tree.size(tree.root) > grid.columns * grid.rows) return undefined;
  const layout = unfold(tree, tree.root, { ...grid, columns: Number.POSITIVE_INFINITY });
  if (!layout.isWhole) return undefined;
  for (const place of layout.places) place.below = place.below.filter(({ kind }) => kind === "call");
  const places = pack(layout.places[0] as Place);
  const left = Math.min(...places.map(({ column }) => column));
  for (const place of places) place.column -= left;
  const columns = Math.max(...places.map(({ column }) => column)) + 1;
  return columns <= grid.columns ? { ...layout, places, columns } : undefined;
}

function isSame(one: Call | undefined, other: Call | undefined): boolean {
  return one === other || (one?.position === other?.position && isSame(one?.parent, other?.parent));
}

/** The largest whole call that holds the focus, which stands still while the focus moves in it; or else its surroundings. */
export function layoutAround(tree: Branches, focus: Call, grid: Grid): CallTreeLayout {
  let layout = unfold(tree, focus.parent ?? focus, grid, focus);
  for (let top = focus.parent; top; top = top.parent) {
    const whole = wholeLayout(tree, top, grid);
    if (!whole) break;
    layout = whole;
  }
  return { ...layout, focused: layout.places.find(({ kind, call }) => kind === "call" && isSame(call, focus)) };
}
