// The one step of dagre that the panel uses. It brings no types of its own.

declare module "@dagrejs/dagre/lib/order/index.js" {
  import type { Graph } from "@dagrejs/graphlib";

  /** Gives each node an `order` within its `rank`, so that few edges cross. An edge must join neighbouring ranks. */
  export default function order(graph: Graph): void;
}
