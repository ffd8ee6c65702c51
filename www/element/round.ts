// One round of asking: the attributes are read, and each panel's request is made. Drawing comes after, and asks nothing.

import type { Model } from "../model/figure/model.js";
import { andThen, type Request, type Unanswered } from "../model/figure/requests.js";
import { misspelling, readSettings } from "../model/figure/settings.js";
import type { Panel } from "../panels/panel.js";
import { type PanelName, panelOf } from "../panels/registry.js";
import { type Lineup, lineupOf, objectionTo } from "./lineup.js";

export interface Round {
  lineup: Lineup;
  /** Those that are loaded. A round can be drawn only if none is `missing`. */
  panels: Map<PanelName, Panel>;
  missing: PanelName[];
  answers: Map<PanelName, Request<unknown>>;
  /** What is said in place of an answer. Each thing is said once, in the first panel that it holds up. */
  notices: Map<PanelName, Unanswered>;
  /** Why the figure has no panels at all. */
  refusal: Unanswered | undefined;
  isAnswered: boolean;
}

function topicOf(request: Unanswered): string {
  if (request.state === "failed") return request.problem.message;
  return isSilent(request) ? "starting" : request.state === "secret" ? "secret" : "work";
}

export function askRound(model: Model): Round {
  const settings = readSettings(model.attributes, (operation, text) => model.requests.use(operation, { text }));
  const misspelt = misspelling(model.host.names?.() ?? []);
  const problem = misspelt ?? settings.problem ?? objectionTo(settings, Boolean(model.attributes.row));
  model.settings = { ...settings, problem };
  model.events = new Map();
  model.failure = undefined;
  model.playback.unload();
  const lineup = lineupOf(model);
  model.makeup = lineup;
  const [panels, missing, answers]: [Round["panels"], PanelName[], Round["answers"]] = [new Map(), [], new Map()];
  for (const name of [...lineup.head, ...lineup.view]) {
    const panel = panelOf(name, lineup);
    if (panel) panels.set(name, panel);
    else missing.push(name);
    // Every panel asks for the description, so the engine can load while the panel does.
    answers.set(name, panel?.ask(model) ?? andThen(model.question.description(), () => ({ state: "working" })));
  }
  model.conclude();

  const notices: Round["notices"] = new Map();
  const said = new Set([lineup.has("form") && model.question.unreadable?.message]);
  for (const [name, request] of answers) {
    if (request.state === "done" || said.has(topicOf(request))) continue;
    said.add(topicOf(request));
    notices.set(name, request);
  }
  const failure = problem ?? [...notices.values()].find((notice) => notice.state === "failed")?.problem;
  if (failure) model.report(failure);
  // Only the page's author can correct a name.
  const offer = misspelt ? undefined : ({ kind: "default", changes: { [problem?.key ?? ""]: null } } as const);
  const isAnswered = [...answers.values()].every(({ state }) => state === "done" || state === "secret");
  const refusal = problem && ({ state: "failed", problem, offer } as const);
  return { lineup, panels, missing, answers, notices, refusal, isAnswered };
}

/** Whether an answer is only late, so that there is nothing to say yet. */
export function isSilent(request: Request<unknown>): boolean {
  return request.state === "working" && !request.progress;
}
