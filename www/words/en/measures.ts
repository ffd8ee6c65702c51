// Units, and the name of a chart.

import { learn } from "../learnt.js";

export const measures = learn({
  "unit.instant": "under 1 ms",
  "unit.microseconds": "{value} µs",
  "unit.milliseconds": "{value} ms",
  "unit.seconds": "{value} s",
  "unit.bytes": "{value} B",
  "unit.kilobytes": "{value} KB",
  "unit.megabytes": "{value} MB",
  "chart.label": "{up} against {across}",
});
