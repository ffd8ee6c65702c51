// Every panel, by name. Its code, with the controllers, words and styles that this imports, is loaded on demand.

import type { Makeup } from "../model/figure/state.js";
import { once } from "../once.js";
import type { Panel } from "./panel.js";

type Load = () => Promise<Panel>;

interface Registration {
  /** What it steps through. `either` is the run beside a run's panels, and otherwise the game. */
  follows?: "game" | "run" | "either";
  /** Where there is room, it stands to the right of these panels if they come just before it. */
  beside?: string[];
  load: Load;
  /** What it is where it follows a run, if that is another panel. */
  loadForRun?: Load;
}

/** Those that `show` can name, in their usual order. Each name is also a CSS part, and public for good. */
export const PANELS = {
  form: { load: async () => (await import("./form/form.js")).form },
  rule: { load: async () => (await import("./rule.js")).rule },
  verdict: { load: async () => (await import("./verdict.js")).verdict },
  question: { load: async () => (await import("./question/question.js")).question },
  stage: { follows: "game", load: async () => (await import("./stage.js")).stage },
  caption: {
    follows: "either",
    load: async () => (await import("./caption.js")).caption,
    loadForRun: async () => (await import("./narration.js")).runCaption,
  },
  graph: { follows: "game", load: async () => (await import("./graph/graph.js")).graph },
  line: { follows: "game", load: async () => (await import("./line.js")).line },
  playback: {
    follows: "either",
    beside: ["line"],
    load: async () => (await import("./playback/game.js")).playback,
    loadForRun: async () => (await import("./playback/run.js")).runPlayback,
  },
  moves: {
    follows: "game",
    beside: ["stage", "caption", "graph", "line", "playback"],
    load: async () => (await import("./moves/moves.js")).moves,
  },
  "game-tree": { follows: "game", load: async () => (await import("./game-tree/game-tree.js")).gameTree },
  positions: { follows: "game", load: async () => (await import("./positions/positions.js")).positions },
  "nim-values": { load: async () => (await import("./nim-values.js")).nimValues },
  "call-tree": { follows: "run", load: async () => (await import("./call-tree/call-tree.js")).callTree },
  table: { follows: "run", load: async () => (await import("./table/table.js")).table },
  code: { follows: "run", beside: ["call-tree", "table"], load: async () => (await import("./code/code.js")).code },
  compare: { load: async () => (await import("./compare.js")).compare },
  chart: { load: async () => (await import("./chart.js")).chart },
  myths: { load: async () => (await import("./myths.js")).myths },
  pattern: { load: async () => (await import("./pattern.js")).pattern },
  map: { load: async () => (await import("./map/map.js")).map },
  guess: { load: async () => (await import("./guess.js")).guess },
  statistics: { load: async () => (await import("./statistics.js")).statistics },
  check: { load: async () => (await import("./check/check.js")).check },
} satisfies Record<string, Registration>;

/** Panels that `show` cannot name: only a view or another attribute brings them in. */
const INTERNAL_PANELS = {
  tabs: { load: async () => (await import("./internal/tabs.js")).tabs },
  withheld: { load: async () => (await import("./internal/tabs.js")).withheld },
  facts: { load: async () => (await import("./internal/facts.js")).facts },
  reason: { load: async () => (await import("./verdict.js")).lateReason },
  refutation: { load: async () => (await import("./internal/refutation.js")).refutation },
  "own-rule": { load: async () => (await import("./form/own-rule.js")).ownRule },
  quiz: { load: async () => (await import("./internal/quiz.js")).quiz },
  "solver-options": { load: async () => (await import("./internal/solver-options.js")).solverOptions },
  "map-options": { load: async () => (await import("./internal/map-options.js")).mapOptions },
  exports: { load: async () => (await import("./internal/map-options.js")).exportButtons },
} satisfies Record<string, Registration>;

export type PublicPanel = keyof typeof PANELS;
export type PanelName = PublicPanel | keyof typeof INTERNAL_PANELS;

const ALL: Record<PanelName, Registration> = { ...PANELS, ...INTERNAL_PANELS };
const loaded = new Map<Load, Panel>();

export function isPublic(name: string): name is PublicPanel {
  return Object.hasOwn(PANELS, name);
}

export function registrationOf(name: PanelName): Registration {
  return ALL[name];
}

function loadOf(name: PanelName, follows: Makeup["follows"]): Load {
  return (follows === "run" && ALL[name].loadForRun) || ALL[name].load;
}

/** Nothing until it has been loaded. */
export function panelOf(name: PanelName, follows: Makeup["follows"]): Panel | undefined {
  return loaded.get(loadOf(name, follows));
}

const keeping = once((load: Load) => async () => void loaded.set(load, await load()));

/** What loads it for `panelOf`. The same panel always has the same function. */
export function fetcherOf(name: PanelName, follows: Makeup["follows"]): () => Promise<void> {
  return keeping(loadOf(name, follows));
}

export async function loadEveryPanel(): Promise<void> {
  const names = Object.keys(ALL) as PanelName[];
  await Promise.all(names.flatMap((name) => [fetcherOf(name, "game")(), fetcherOf(name, "run")()]));
}
