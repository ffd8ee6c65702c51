// The overview's shape. Laid out in the order they are made, the calls over any point are the stack at that moment,
// so evenly spaced moments picture a run of any length.

import type { Call, CallTree } from "../../model/solver/calls.js";

/** A call, and the moments `from` up to `to` at which it is open. */
export interface Span {
  call: Call;
  from: number;
  to: number;
  /** Where the first of those moments lies in the call, and how far apart they are, as parts of the call. */
  offset: number;
  stride: number;
}

/** Visits the calls that are open at any of the moments in `start`, and goes under those that `visit` accepts. */
export function sweep(tree: CallTree, start: Span, visit: (span: Span) => boolean): void {
  const spans = [start];
  for (let span = spans.pop(); span; span = spans.pop()) {
    if (!visit(span)) continue;
    const { call, from, to, offset, stride } = span;
    const momentAt = (place: number): number => Math.min(to, from + Math.max(0, Math.ceil((place - offset) / stride)));
    let left = 1 / tree.size(call);
    let child: Call | undefined;
    for (let rank = 0, first = momentAt(left); first < to; rank++) {
      child = tree.child(call, rank, child);
      if (!child) break;
      const share = tree.share(child, call);
      const end = momentAt(left + share);
      // Measuring afresh in each call keeps the precision that a share of 10^-100 of the run would lose.
      if (end > first)
        spans.push({
          call: child,
          from: first,
          to: end,
          offset: (offset + (first - from) * stride - left) / share,
          stride: Math.min(1, stride / share),
        });
      [left, first] = [left + share, end];
    }
  }
}

export function wholeRun({ root }: CallTree, moments: number): Span {
  return { call: root, from: 0, to: moments, offset: 0.5 / moments, stride: 1 / moments };
}

/** The call at this depth, or the deepest above it, when this part of the run is over. */
export function callAt(tree: CallTree, part: number, depth: number): Call {
  let found = tree.root;
  sweep(tree, { ...wholeRun(tree, 1), offset: part }, ({ call }) => {
    found = call;
    return call.depth < depth;
  });
  return found;
}
