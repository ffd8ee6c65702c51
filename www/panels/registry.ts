// Every panel, by name. Its code, with the controllers, words and styles that this imports, is loaded on demand.

import type { Makeup } from "../model/figure/state.js";
import { once } from "../once.js";
import type { Panel } from "./panel.js";

type Load = () => Promise<Panel>;
type ByFamily = Partial<Record<Makeup["family"], Load>>;

interface Registration {
  /** What it steps through. `either` is the run beside a run's panels, and otherwise the game. */
  follows?: "game" | "run" | "either";
  /** Where there is room, it stands to the right of these panels if they come just before it. */
  beside?: string[];
  load: Load;
  /** What it is where it follows a run, if that is another panel. */
  loadForRun?: Load;
  /** What it is for a family of games, and for a run on one, if that is another panel. */
  loadFor?: ByFamily;
  loadForRunOn?: ByFamily;
  /** Whether it means nothing for a row. */
  needsPiles?: boolean;
}

const reasonedCaption: Load = async () => (await import("./reasoned-caption.js")).reasonedCaption;

/** Those that `show` can name, in their usual order. Each name is also a CSS part, and public for good. */
export const PANELS = {
  form: { load: async () => (await import("./form/form.js")).form },
  rule: { load: async () => (await import("./rule.js")).rule },
  verdict: { load: async () => (await import("./verdict.js")).verdict },
  question: { load: async () => (await import("./question/question.js")).question },
  stage: {
    follows: "game",
    load: async () => (await import("./stage.js")).stage,
    loadFor: {
      row: async () => (await import("./row-stage.js")).rowStage,
      split: async () => (await import("./split-stage.js")).splitStage,
      tied: async () => (await import("./tied-stage.js")).tiedStage,
    },
  },
  caption: {
    follows: "either",
    load: async () => (await import("./caption.js")).caption,
    loadForRun: async () => (await import("./narration.js")).runCaption,
    loadFor: {
      row: async () => (await import("./row-caption.js")).rowCaption,
      split: reasonedCaption,
      tied: reasonedCaption,
    },
  },
  graph: { follows: "game", needsPiles: true, load: async () => (await import("./graph/graph.js")).graph },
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
  "nim-values": { needsPiles: true, load: async () => (await import("./nim-values.js")).nimValues },
  "call-tree": { follows: "run", load: async () => (await import("./call-tree/call-tree.js")).callTree },
  table: {
    follows: "run",
    load: async () => (await import("./table/table.js")).table,
    loadForRunOn: {
      row: async () => (await import("./table/row-table.js")).rowTable,
    },
  },
  code: { follows: "run", beside: ["call-tree", "table"], load: async () => (await import("./code/code.js")).code },
  compare: { load: async () => (await import("./compare.js")).compare },
  chart: { load: async () => (await import("./chart.js")).chart },
  myths: { load: async () => (await import("./myths.js")).myths },
  pattern: { needsPiles: true, load: async () => (await import("./pattern.js")).pattern },
  map: {
    needsPiles: true,
    load: async () => (await import("./map/map.js")).map,
    loadFor: { tied: async () => (await import("./map/tied-map.js")).tiedMap },
  },
  guess: { needsPiles: true, load: async () => (await import("./guess.js")).guess },
  statistics: { needsPiles: true, load: async () => (await import("./statistics.js")).statistics },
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

type Setting = Pick<Makeup, "follows" | "family">;

function loadOf(name: PanelName, { follows, family }: Setting): Load {
  const { load, loadForRun, loadFor, loadForRunOn } = ALL[name];
  const forRun = follows === "run" && (loadForRunOn?.[family] ?? loadForRun);
  return forRun || (loadFor?.[family] ?? load);
}

/** Nothing until it has been loaded. */
export function panelOf(name: PanelName, setting: Setting): Panel | undefined {
  return loaded.get(loadOf(name, setting));
}

const keeping = once((load: Load) => async () => void loaded.set(load, await load()));

/** What loads it for `panelOf`. The same panel always has the same function. */
export function fetcherOf(name: PanelName, setting: Setting): () => Promise<void> {
  return keeping(loadOf(name, setting));
}

export async function loadEveryPanel(): Promise<void> {
  const loads = Object.values(ALL).flatMap(({ load, loadForRun, loadFor = {}, loadForRunOn = {} }) => [
    load,
    loadForRun,
    ...Object.values(loadFor),
    ...Object.values(loadForRunOn),
  ]);
  await Promise.all(loads.map((load) => load && keeping(load)()));
}
