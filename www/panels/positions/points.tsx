// The points on the moves of a game on a row. Each slides along its arrow to a free place, or else is left out.

import type { VNode } from "preact";
import type { Node } from "../../engine/results.js";
import { actLabel } from "../../words/acts.js";
import { type Pair, pointOn, type Route } from "./geometry.js";

/** How far along its arrow a label may stand, the best place first. */
const SHARES = [0.45, 0.3, 0.6, 0.2, 0.75];
const LABEL = { character: 7, height: 12 };

export function pointsOn(nodes: Node[], routes: Route[][], places: Pair[], sizes: Pair[]): VNode[] {
  const taken = places.map((place, index) => [...place, ...(sizes[index] as Pair)]);
  return nodes.flatMap(({ acts = [] }, from) =>
    acts.flatMap((act, rank) => {
      const [label, route] = [actLabel(act), routes[from]?.[rank] as Route];
      const width = LABEL.character * label.length;
      const place = SHARES.map((share) => pointOn(route.slice(0, 4), share)).find(([x, y]) =>
        taken.every(
          ([otherX = 0, otherY = 0, across = 0, down = 0]) =>
            2 * Math.abs(x - otherX) > width + across || 2 * Math.abs(y - otherY) > LABEL.height + down,
        ),
      );
      if (!place) return [];
      taken.push([...place, width, LABEL.height]);
      return (
        // biome-ignore lint/a11y/noAriaHiddenOnFocusable: text takes no focus
        <text class="points haloed" x={place[0]} y={place[1] + 4} aria-hidden="true">
          {label}
        </text>
      );
    }),
  );
}
