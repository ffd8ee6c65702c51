// A large run from close up: the nodes around one call.

import "../../words/en/solvers.js";
import { type Call, callsBefore } from "../../model/solver/calls.js";
import type { Size } from "../../ui/diagram.js";
import { say } from "../../words/say.js";
import { layoutAround } from "./layout.js";
import { gridOf, nodes } from "./nodes.js";
import { type CallTreeView, counted, nameOf, type Sight } from "./parts.js";

export function closeUp(sight: Sight, focus: Call, room: Size): CallTreeView {
  const { shown: tree, selection } = sight;
  const { parent, depth } = focus;
  const position = nameOf(sight, focus.position);
  const beside = (by: number) => (): void => {
    const siblings = parent ? tree.children(parent) : [];
    selection.zoomTo(siblings[siblings.findIndex((one) => one.position === focus.position) + by] ?? focus);
  };
  return {
    shapes: nodes(sight, layoutAround(tree, focus, gridOf(sight, room, false)), room),
    readout:
      tree === sight.tree
        ? say("tree.focus", { position, depth: depth + 1, ...counted(tree.count(focus), Math.floor(room.width / 40)) })
        : say("tree.current", { number: callsBefore(focus) + 1, position }),
    keys: {
      ArrowUp: () => selection.zoomTo(parent ?? focus),
      ArrowDown: () => selection.zoomTo(tree.children(focus)[0] ?? focus),
      ArrowLeft: beside(-1),
      ArrowRight: beside(1),
      Escape: () => selection.zoomTo(undefined),
    },
  };
}
