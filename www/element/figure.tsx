// A round's answers as markup: a box of known height for each panel, in one column or two.

import "../styles/palette.css";
import "../styles/frame.css";
import "../styles/layout.css";
import "../styles/notice.css";
import "../styles/scrolling.css";
import "../styles/basics.css";
import "../styles/controls.css";
import "../styles/marks.css";
import "../styles/adaptations.css";
import type { VNode } from "preact";
import type { Model } from "../model/figure/model.js";
import type { Unanswered } from "../model/figure/requests.js";
import { DIAGRAMS } from "../model/solver/diagrams.js";
import { type Box, COLUMNS_FROM, isCompact, type Outline } from "../panels/panel.js";
import { isPublic, type PanelName, registrationOf } from "../panels/registry.js";
import { Status } from "../ui/status.js";
import { language } from "../words/language.js";
import { isSilent, type Round } from "./round.js";

/** A notice may lie over empty boxes that add up to this height. Over less, it makes its own room. */
const ROOM_FOR_A_NOTICE = 120;

function isDiagram(name: PanelName | undefined): boolean {
  return DIAGRAMS.some((diagram) => diagram === name);
}

export interface Drawing {
  round: Round;
  model: Model;
  boxes: Map<PanelName, Box>;
  isDark: boolean;
  /** Whether the author's own text still stands in for the figure. */
  hasFallback: boolean;
}

/** The figure's width inside its frame, and that of each panel where it is known. */
export interface Widths {
  figure: number;
  panels: Map<string, number>;
}

export function boxesOf(
  { panels }: Round,
  { attributes, settings, tabs, makeup: { has, follows } }: Model,
  widths: Widths,
  { isDark, isPicture }: Pick<Box, "isDark" | "isPicture">,
): Drawing["boxes"] {
  const isFolded =
    isCompact({ has, figureWidth: widths.figure }) && !(tabs.isUnfolded ?? widths.figure >= COLUMNS_FROM);
  return new Map(
    [...panels].map(([name, panel]) => {
      const size = { width: widths.panels.get(name) ?? widths.figure, figureWidth: widths.figure };
      const outline: Outline = { attributes, settings, has, follows, isPicture, isFolded, ...size };
      return [name, { ...outline, isDark, height: panel.height(outline) }];
    }),
  );
}

/** The heights of the empty boxes from this one on, added up. */
function emptyFrom(name: PanelName, { round, boxes }: Drawing): number {
  const names = [...round.answers.keys()];
  const rest = names.slice(names.indexOf(name));
  const end = rest.findIndex((one) => round.answers.get(one)?.state === "done");
  return rest.slice(0, end < 0 ? undefined : end).reduce((sum, one) => sum + (boxes.get(one)?.height ?? 0), 0);
}

function notice(name: PanelName, request: Unanswered, drawing: Drawing): VNode {
  const { round, model, hasFallback } = drawing;
  const liesOver = isSilent(request) || (request.state !== "failed" && emptyFrom(name, drawing) >= ROOM_FOR_A_NOTICE);
  // The author's text helps where the figure is late or cannot run, and not beside the author's own mistake.
  const isExcused = request.state === "failed" ? !request.problem.key : hasFallback;
  // Keyed, so that no panel inherits its node and the height that the screen gives it.
  return (
    <div key="notice" class={`notice ${liesOver ? "over" : ""} ${isSilent(request) ? "silent" : ""}`}>
      {isExcused && round.notices.keys().next().value === name && <slot />}
      <Status request={request} model={model} />
    </div>
  );
}

function panel(name: PanelName, drawing: Drawing): VNode | undefined {
  const { round, model, boxes } = drawing;
  const [answer, box, said] = [round.answers.get(name), boxes.get(name) as Box, round.notices.get(name)];
  const isFailed = answer?.state === "failed";
  const isDone = answer?.state === "done";
  // A picture keeps no room for an answer to come, and asks its question once.
  const isLeftOut = box.isPicture && !isDone && (!said || ["question", "verdict"].some(box.has));
  if (!answer || (isFailed && !said) || isLeftOut) return undefined;
  return (
    <div
      key={name}
      class={`panel ${name} ${isDone ? "" : "empty"}`}
      data-panel={name}
      {...(isPublic(name) && (isDone || (said && said.state !== "working")) && { part: name })}
      style={{ minHeight: `${isFailed || box.isPicture ? 0 : box.height}px` }}
    >
      {isDone ? round.panels.get(name)?.draw(answer.value, model, box) : said && notice(name, said, drawing)}
    </div>
  );
}

/** Takes the panels that `belongs` from the end of a list. */
function takeLast(names: PanelName[], belongs: (name: PanelName) => boolean): PanelName[] {
  return names.splice(names.findLastIndex((name) => !belongs(name)) + 1);
}

function arranged(names: PanelName[], drawing: Drawing): (VNode | undefined)[] {
  const [rest, rows] = [[...names], [] as (VNode | undefined)[]];
  const column = (group: PanelName[]): VNode => (
    <div key={group[0]} class="column" {...(isDiagram(group[0]) && { part: "diagram" })}>
      {group.map((name) => panel(name, drawing))}
    </div>
  );
  while (rest.length > 0) {
    const diagrams = takeLast(rest, isDiagram);
    if (diagrams.length > 0) {
      rows.unshift(column(diagrams));
      continue;
    }
    const name = rest.pop() as PanelName;
    const left = takeLast(rest, (before) => registrationOf(name).beside?.includes(before) ?? false);
    rows.unshift(
      left.length === 0 ? (
        panel(name, drawing)
      ) : (
        <div key={name} class={`columns beside-${name} after-${left[0]}`}>
          {column(left)}
          {panel(name, drawing)}
        </div>
      ),
    );
  }
  return rows;
}

export function figure(drawing: Drawing): VNode {
  const { round, model, isDark } = drawing;
  const { show, theme, view } = model.settings;
  const look = !show ? "whole" : theme === "auto" ? "bare" : "bare painted";
  const tabPanel = round.lineup.has("tabs") && ({ role: "tabpanel", "aria-labelledby": `tab-${view}` } as const);
  return (
    <div class={`frame ${look} ${isDark ? "dark" : "light"}`} part="frame" lang={language().tag} dir="ltr">
      <div class={tabPanel ? "body column split" : "body column"} tabIndex={-1}>
        {round.refusal && <Status request={round.refusal} model={model} />}
        <div key="head" class={tabPanel ? "head column" : "column"}>
          {round.lineup.head.map((name) => name !== "tabs" && panel(name, drawing))}
        </div>
        <div key="main" class="main column">
          {tabPanel && panel("tabs", drawing)}
          <div id="view" key="view" class="view column" {...tabPanel}>
            {arranged(round.lineup.view, drawing)}
          </div>
        </div>
      </div>
    </div>
  );
}
