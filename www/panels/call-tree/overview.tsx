// A run too large for nodes: its calls, beside how often each position is asked about.

import "../../words/en/solvers.js";
import type { VNode } from "preact";
import { type Call, callsBefore } from "../../model/solver/calls.js";
import type { Size } from "../../ui/diagram.js";
import { say } from "../../words/say.js";
import { lengthOf, sizeForAll } from "../../words/text-size.js";
import { histogram, positionAt } from "./histogram.js";
import { icicle } from "./icicle.js";
import { bar, type CallTreeView, counted, LINE, nameOf, type Sight, unbroken } from "./parts.js";
import { callAt } from "./samples.js";

const GUTTER = 20;
const CHARACTER = 7;
/** From this width there is room to say how to read the picture. */
const EXPLAINED_FROM = 640;

function readout(sight: Sight, longest: number): string {
  const { tree, current, index } = sight;
  const { pointed } = sight.selection;
  if (pointed === undefined && current && index < tree.returnedAt(tree.root))
    return say("tree.current", { number: callsBefore(current) + 1, position: nameOf(sight, current.position) });
  const position = pointed ?? tree.mostAsked;
  if (pointed === undefined && tree.asked(position) === "1") return say("tree.eachOnce");
  return say(pointed === undefined ? "tree.mostAsked" : "tree.asked", {
    position: nameOf(sight, position),
    ...counted(tree.asked(position), longest),
  });
}

function swatch(kind: Call["kind"], x: number): VNode {
  return (
    <>
      <path class={`${kind}-calls`} d={bar(x, 4, 10, 10)} />
      <text class="annotation" x={x + 15} y={13}>
        {say(kind === "memo" ? "tree.fromMemo" : `tree.${kind}`)}
      </text>
    </>
  );
}

export function headline({ tree, withoutMemo }: Sight): string {
  const [calls, count] = [tree.count(tree.root), tree.positions];
  if (tree.hasMemo && withoutMemo && withoutMemo !== calls)
    return say("tree.saved", { before: unbroken(withoutMemo), calls: unbroken(calls) });
  const kind = calls === String(count) ? "tree.noWaste" : tree.hasMemo ? "tree.once" : "tree.waste";
  return say(kind, { calls: unbroken(calls), count });
}

export function overview(sight: Sight, { width, height }: Size): CallTreeView {
  const { tree, selection, current } = sight;
  const side = Math.round(Math.min(200, width * (sight.positions ? 0.4 : 0.28)));
  const calls = { x: 1, y: LINE + 2, width: width - side - GUTTER, height: height - LINE - 10 };
  const times = { ...calls, x: width - side, width: side };

  const under = ({ currentTarget, clientX, clientY }: MouseEvent): Call | number | undefined => {
    const box = (currentTarget as Element).getBoundingClientRect();
    const scale = width / box.width;
    const [x, y] = [(clientX - box.x) * scale - calls.x, (clientY - box.y) * scale - calls.y];
    if (y < 0 || y > calls.height) return undefined;
    if (x < calls.width)
      return callAt(tree, Math.max(0, x / calls.width), Math.floor((y / calls.height) * tree.calls.depth));
    return positionAt(tree, times, y);
  };
  const point = (event: MouseEvent): void => {
    const found = under(event);
    const position = typeof found === "object" ? found.position : found;
    if (position === undefined || tree.asked(position) !== "0") selection.point(position);
  };
  /** To the nearest position that way that is asked about. */
  const move = (by: number) => (): void => {
    const n = tree.root.position;
    let position = selection.pointed === undefined ? n : Math.max(0, Math.min(n, selection.pointed + by));
    while (tree.asked(position) === "0") position += Math.sign(by);
    if (position >= 0) selection.point(position);
  };
  const zoomIn = (): void =>
    selection.zoomTo(
      selection.pointed === undefined ? (current ? "current" : tree.root) : tree.firstCall(selection.pointed),
    );
  const page = Math.ceil(tree.root.position / 10);
  return {
    shapes: (
      <>
        {swatch("first", 1)}
        {swatch(tree.hasMemo ? "memo" : "repeat", Math.max(80, 10 + CHARACTER * lengthOf(say("tree.first"))))}
        {width >= sizeForAll(EXPLAINED_FROM, /^tree.(first|fromMemo|reading)/) && (
          <text class="annotation end" x={calls.width} y={13}>
            {say("tree.reading")}
          </text>
        )}
        {icicle(sight, calls)}
        {histogram(sight, times, width)}
      </>
    ),
    readout: readout(sight, Math.floor(width / 22)),
    zoomIn,
    keys: { ArrowUp: move(1), ArrowDown: move(-1), PageUp: move(page), PageDown: move(-page), Enter: zoomIn },
    handlers: {
      onPointerMove: point,
      // A finger leaves as soon as it has tapped.
      onPointerLeave: ({ pointerType }: PointerEvent) => pointerType !== "touch" && selection.point(undefined),
      onPointerCancel: () => selection.point(undefined),
      onClick(event: MouseEvent) {
        const found = under(event);
        if (typeof found === "object") selection.zoomTo(found);
        else point(event);
      },
    },
  };
}
