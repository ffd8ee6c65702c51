// Every panel, by name.

import { callTree } from "./call-tree/call-tree.js";
import { caption } from "./caption.js";
import { chart } from "./chart.js";
import { check } from "./check/check.js";
import { code } from "./code/code.js";
import { compare } from "./compare.js";
import { facts } from "./fittings/facts.js";
import { finding } from "./fittings/finding.js";
import { exportButtons, mapOptions } from "./fittings/map-options.js";
import { quiz } from "./fittings/quiz.js";
import { solverOptions } from "./fittings/solver-options.js";
import { tabs, withheld } from "./fittings/tabs.js";
import { treeSwitch } from "./fittings/tree-switch.js";
import { form } from "./form.js";
import { gameTree } from "./game-tree/game-tree.js";
import { graph } from "./graph/graph.js";
import { guess } from "./guess.js";
import { line } from "./line.js";
import { map } from "./map/map.js";
import { moves } from "./moves/moves.js";
import { myths } from "./myths.js";
import { nimValues } from "./nim-values.js";
import type { Panel } from "./panel.js";
import { playback } from "./playback.js";
import { question } from "./question/question.js";
import { rule } from "./rule.js";
import { stage } from "./stage.js";
import { statistics } from "./statistics.js";
import { table } from "./table.js";
import { verdict } from "./verdict.js";

/** Those that `show` can name, in their usual order. Each name is also a CSS part, and public for good. */
export const PANELS = {
  form,
  rule,
  verdict,
  question,
  stage,
  caption,
  graph,
  line,
  playback,
  moves,
  "game-tree": gameTree,
  "nim-values": nimValues,
  "call-tree": callTree,
  table,
  code,
  compare,
  chart,
  myths,
  map,
  guess,
  statistics,
  check,
} satisfies Record<string, Panel>;

/** Those that only a view or an attribute brings in. */
const FITTINGS = {
  tabs,
  withheld,
  facts,
  "tree-switch": treeSwitch,
  quiz,
  "solver-options": solverOptions,
  "pattern-words": finding,
  "map-options": mapOptions,
  exports: exportButtons,
} satisfies Record<string, Panel>;

export type PublicPanel = keyof typeof PANELS;
export type PanelName = PublicPanel | keyof typeof FITTINGS;

export function isPublic(name: string): name is PublicPanel {
  return Object.hasOwn(PANELS, name);
}

export function panelOf(name: PanelName): Panel {
  return isPublic(name) ? PANELS[name] : FITTINGS[name];
}
