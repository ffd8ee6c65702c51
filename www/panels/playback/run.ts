// The playback of a solver's run.

import { Run } from "../../model/solver/run.js";
import type { Panel } from "../panel.js";
import { ROW, transport } from "./transport.js";

export const runPlayback: Panel = {
  height: () => ROW,
  ask: (model) => model.use(Run).step(),
  draw: (_, model) => transport(model),
};
