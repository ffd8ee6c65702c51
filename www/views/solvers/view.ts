// A solver at work, one step at a time.

import { html, nothing, type TemplateResult } from "lit-html";
import type { Description, Solver, Step, Trace } from "../../engine/results.js";
import { digits, LONGEST_COUNT, roughly, SOLVER_NAMES } from "../../words.js";
import { badge, checkbox, chips, select } from "../controls.js";
import { about, type Frame } from "../frame.js";
import { offerLimit, status } from "../status.js";
import { transport } from "../transport.js";
import { code } from "./code.js";
import { compare } from "./compare.js";
import { myths } from "./myths.js";
import { rolesOf, sentence } from "./narration.js";
import { questionAfter, quiz, type Score } from "./quiz.js";
import { isSearch, replayOf } from "./replay.js";
import { table } from "./table.js";
import { stack, tree } from "./tree.js";

const STEP_MILLISECONDS = 900;
const DIAGRAM_HEIGHT = 340;
const MEMO_HEIGHT = 130;
/** With `auto`, the view starts on plain recursion while its tree is small enough to take in. */
const SMALL_TREE = 100;

const ORDERS = [
  ["smallest-first", "Smallest move"],
  ["largest-first", "Largest move"],
] as const;

const IDEAS: Partial<Record<Solver, string>> = {
  recursive: "Try each move and ask the same question of what is left, remembering nothing.",
  "top-down": "The same search, but each answer goes into a memo and is never worked out twice.",
  "bottom-up": "Fill a table from the smallest pile up, so every cell that is read is already known.",
  sieve:
    "Each losing position strikes out the positions one move above it. This is the plain sieve; large answers come from a faster form of it.",
  parity:
    "Odd piles can only hand over even ones, and even piles can always hand over an odd one. Play ends at 1, which is odd.",
};

function diagrams(frame: Frame, description: Description, trace: Trace, scope: string): TemplateResult {
  const replay = replayOf(trace);
  const { step } = frame.session.playback;
  const width = frame.splitWidth;
  const first = trace.solver === "parity" ? replay.firstCell : description.smallestPile;
  if (!isSearch(trace))
    return table(frame, replay, step, scope, { name: "Table", first, width, tallest: DIAGRAM_HEIGHT });
  const memo =
    trace.solver === "top-down" &&
    table(frame, replay, step, scope, { name: "Memo", first, width, tallest: MEMO_HEIGHT });
  return html`${tree(frame, replay, step, scope, { width, height: DIAGRAM_HEIGHT })}${stack(replay, step)}${memo || nothing}`;
}

function omitted({ steps, omittedSteps }: Trace): unknown {
  if (omittedSteps === "0") return nothing;
  const shown = `These are the first ${digits(steps.length)} steps.`;
  if (omittedSteps.length <= LONGEST_COUNT)
    return html`<p class="quiet">${shown} There are ${digits(omittedSteps)} more.</p>`;
  return html`<details class="quiet"><summary>${shown} There are about ${roughly(omittedSteps)} more; open for the exact count.</summary>
    <span class="every-digit">${digits(omittedSteps)}</span></details>`;
}

function stepper(frame: Frame, description: Description, trace: Trace, isQuiz: boolean): TemplateResult {
  const { session } = frame;
  const scope = `solvers${session.positionKey}${trace.solver}${description.order}`;
  const last = trace.steps.length - 1;
  const waitsAt = (index: number): boolean => isQuiz && questionAfter(trace, index) !== undefined;
  frame.load({ key: scope, last, milliseconds: { gather: 0, rest: STEP_MILLISECONDS }, waitsAt });
  const { step } = session.playback;
  const current = trace.steps[step] as Step;
  frame.emit("takeaway-step", scope + step, { view: "solvers", step, last, position: current.position });
  return html`<p class="narration" part="caption">${frame.say(sentence(trace, step))}</p>
    ${
      isQuiz
        ? quiz(
            frame,
            trace,
            session.remember<Score>("score", scope, () => ({ right: 0, asked: 0 })),
          )
        : nothing
    }
    ${transport(frame)}${omitted(trace)}
    <div class="split">
      <div class="stack" part="diagram">
        ${diagrams(frame, description, trace, scope)}
        <p class="legend quiet">${badge(true, "winning")}${badge(false, "losing")}<span>for the player to move</span></p>
      </div>
      ${code(frame, description, trace.solver, rolesOf(trace, current))}
    </div>`;
}

export function solversView(frame: Frame, description: Description): unknown {
  const { session, settings } = frame;
  const { solvers, order, position } = description;
  const isSmall = typeof position === "number" && position <= SMALL_TREE;
  const solver =
    description.solver !== "auto" ? description.solver : ((isSmall ? solvers[0] : solvers.at(-1)) ?? "auto");
  const request = frame.use("trace", about(description, { solver, order }));
  if (typeof position !== "number" && request.state !== "done")
    return status(frame, request, offerLimit(frame, position[0]));

  const mode = session.remember("quiz", "", () => ({ isQuiz: false }));
  const toolbar = html`<div class="row toolbar">
    ${chips(
      "Solver to watch",
      solvers.map((one) => [one, SOLVER_NAMES[one]]),
      solver,
      (one) => session.commit({ solver: one }),
    )}
    ${select("Try first", ORDERS, order, (chosen) => session.commit({ order: chosen }))}
    ${checkbox("Quiz me", mode.isQuiz, (isQuiz) => frame.set(mode, { isQuiz }))}
  </div>`;
  const limit = request.state === "failed" ? request.failure.limit : undefined;
  return html`<div class="stack">
      ${settings.controls === "none" ? nothing : toolbar}
      <p class="quiet">${IDEAS[solver]}</p>
      ${request.state === "done" ? stepper(frame, description, request.value, mode.isQuiz) : status(frame, request, offerLimit(frame, limit))}
    </div>
    ${settings.controls === "full" ? [compare(frame, description), myths(frame, description)] : nothing}`;
}
