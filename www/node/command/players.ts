// The players' names in a report.

import { toError } from "../../engine/problem.js";
import { type Players, readSettings } from "../../model/figure/settings.js";
import type { Flags } from "./flags.js";

export function playersOf({ players }: Flags): Players {
  const settings = readSettings({ players });
  if (settings.problem) throw toError(settings.problem);
  return settings.players;
}
