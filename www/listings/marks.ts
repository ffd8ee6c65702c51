// Which line of a listing a solver's step stands for.

import type { Move, Solver, Step, Trace } from "../engine/results.js";
import { isSearch } from "../model/solver/replay.js";
import type { Line, Role } from "./languages.js";

/** The roles that this step's line may have, the best fit first. */
function rolesOf(solver: Solver, step: Step, next?: Step): Role[] {
  if (step.kind === "xor") return ["xor"];
  // A listing that only says who wins has no line for the move, so the answer's line stands for it.
  if (step.kind === "cancel") return ["cancel", ...(next ? rolesOf(solver, next) : [])];
  if (step.kind === "call" && step.take === null) return ["enter"];
  if (step.kind !== "return" && step.kind !== "fill") return ["try"];
  const outcome = step.wins ? "win" : "lose";
  // Beside one large pile, the usual rule still tells who wins.
  if (step.reason === "single-stones" && step.position <= 1) return ["endgame", "answer"];
  if (step.kind === "return" && !isSearch(solver)) return ["answer", outcome];
  if (solver === "nim-values") return ["mex"];
  if (step.reason === "memo") return ["memo"];
  return step.reason === "stuck" ? ["stuck", outcome] : [outcome];
}

/** The index of the line with the first of these roles that any has. */
export function lineWith(roles: Role[], lines: Line[]): number | undefined {
  return roles.map((role) => lines.findIndex((line) => line.roles?.includes(role))).find((index) => index >= 0);
}

/** The index of the line that runs at this step, which `next` follows. */
export function markedLine(lines: Line[], solver: Solver, step: Step, next?: Step): number | undefined {
  return lineWith(rolesOf(solver, step, next), lines);
}

/** The same where the trace lists its moves. Of two tied piles, a move in both and one in the right have their own lines. */
export function markedMoveLine(lines: Line[], { solver, steps, moves }: Trace, index: number): number | undefined {
  const step = steps[index] as Step;
  const line = markedLine(lines, solver, step);
  const role = lines[line as number]?.roles?.[0];
  if (role !== "try" && (role !== "win" || solver === "closed-form")) return line;
  // A win comes straight after its move has been read, or after that move's call has returned.
  let at = role === "win" ? index - 1 : index;
  const { position } = steps[at] as Step;
  while (steps[at]?.kind === "return" || steps[at]?.position !== position) at--;
  const move = moves?.[(steps[at] as { take: number }).take] as Move;
  const own = typeof move === "object" && ("piles" in move ? "both" : move.pile > 0 && "right");
  const tried = lineWith([own || "try", "try"], lines) as number;
  return role === "try" ? tried : lines.findIndex(({ roles }, place) => place > tried && roles?.includes(role));
}
