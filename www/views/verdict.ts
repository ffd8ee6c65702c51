// Who wins, and why.

import { html, nothing, type TemplateResult } from "lit-html";
import type { Description, Solution, Solver, Watch } from "../engine/results.js";
import { judgeOf } from "../listings/judges.js";
import { winnerAt } from "../stage/captions.js";
import type { Request } from "../state/requests.js";
import type { Players } from "../state/settings.js";
import { digits, duration, moveText, playerAt, positionText, SOLVER_NAMES, shortList } from "../words.js";
import { player } from "./controls.js";
import { about, type Frame } from "./frame.js";
import { status } from "./status.js";

const LISTED_MOVES = 6;

/** The solvers view has its own use for `solver`, and the verdict must show there whatever that one can reach. */
export function askVerdict(frame: Frame, description: Description): Request<Watch> {
  const { solver, order } = description;
  const usesChoice = frame.settings.view === "watch" && solver !== "auto";
  return frame.use("watch", about(description, usesChoice ? { solver, order } : undefined));
}

function reason({ solution, story }: Watch, [first, second]: Players): string {
  const [start = 0, next = 0] = story.line;
  const [turn, from] = [story.turns[0], positionText(start)];
  if (!turn) return `${first} has no move from ${from}${solution.firstPlayerWins ? ", and here that wins" : ""}.`;
  if (!solution.firstPlayerWins) return `Every move from ${from} leaves a winning position for ${second}.`;
  const move = moveText(typeof start === "number" ? turn.take : turn);
  return `From ${from}, ${first} takes ${move} and leaves ${positionText(next)}, a losing position for ${second}.`;
}

function facts(solution: Solution, chosen: Solver): TemplateResult {
  const { winningMoves, nimValues, nimSum, solver, milliseconds, reused } = solution;
  const timing = `${SOLVER_NAMES[solver].toLowerCase()}, ${duration(milliseconds)}${reused ? " (from earlier work)" : ""}`;
  const fact = (name: string, value: string): TemplateResult => html`<div><dt>${name}</dt><dd>${value}</dd></div>`;
  return html`<dl class="facts">
    ${fact("Winning first moves", winningMoves.length > 0 ? `take ${shortList(winningMoves, LISTED_MOVES, moveText)}` : "none")}
    ${nimValues ? fact("Nim-values, XORed", `${nimValues.map(digits).join(" ⊕ ")} = ${digits(nimSum ?? 0)}`) : nothing}
    ${chosen === "auto" || chosen === solver ? fact("Solver", timing) : nothing}
  </dl>`;
}

function told(frame: Frame, description: Description, watch: Watch): TemplateResult {
  const { players, controls } = frame.settings;
  const { firstPlayerWins } = watch.solution;
  const side = winnerAt(watch.story, 0);
  const why = reason(watch, players);
  const judge = typeof description.position === "number" && judgeOf(description);
  const asked = judge ? `${judge.name}(${description.position})` : "first player wins";
  frame.say(`${playerAt(players, side)} wins. ${why}`);
  return html`<div class="headline">
      <p class="winner">${player(playerAt(players, side), side)} wins</p>
      <p class="judge"><code>${asked}: <b>${firstPlayerWins}</b></code></p>
    </div>
    <p class="reason">${why}</p>
    ${controls === "full" ? facts(watch.solution, description.solver) : nothing}`;
}

function withheld(frame: Frame, { position }: Description): TemplateResult {
  return html`<div class="headline">
    <p class="winner">Who wins from ${positionText(position)}?</p>
    <button @click=${frame.reveal}>Show the answer</button>
  </div>`;
}

export function verdict(frame: Frame, description: Description, request: Request<Watch>): TemplateResult {
  const framed = (content: unknown): TemplateResult => html`<div class="verdict" part="verdict">${content}</div>`;
  if (request.state !== "done") {
    const useAuto = html`<button @click=${() => frame.session.commit({ solver: null })}>Use the fastest solver</button>`;
    return framed(status(frame, request, description.solver === "auto" ? nothing : useAuto));
  }
  const { solution } = request.value;
  frame.emit("takeaway-solved", frame.session.positionKey + solution.solver, solution);
  return framed(frame.isSecret ? withheld(frame, description) : told(frame, description, request.value));
}
