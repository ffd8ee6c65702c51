// The element's events, and the detail of each.

import type { Failure } from "../engine/protocol.js";
import type { Position, Solution } from "../engine/results.js";

export interface TakeawayEvents {
  /** A question has been answered. */
  "takeaway-solved": Solution;
  /** A step is on show. `position` is the pile or piles that it is about. */
  "takeaway-step": { view: string; step: number; last: number; position: Position };
  /** A game that is watched or played has reached its end. */
  "takeaway-gameover": { view: string; winner: string; firstPlayerWon: boolean };
  /** An attribute or a question was refused. */
  "takeaway-error": Failure;
  /** The reader has changed these attributes, or the computer has answered their move. */
  "takeaway-change": { attributes: string[] };
}
