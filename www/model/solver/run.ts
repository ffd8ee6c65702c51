// A solver's run, step by step.

import "../../words/en/solvers.js";
import "../../words/en/split-steps.js";
import type { Problem } from "../../engine/protocol.js";
import type { Description, Position, Solver, Step, Trace } from "../../engine/results.js";
import { isRow } from "../../engine/rows.js";
import { phrase } from "../../words/say.js";
import { type Poser, Quiz } from "../exercise/quiz.js";
import { about, solverShown } from "../figure/asking.js";
import type { CurrentQuestion } from "../figure/current-question.js";
import type { Model } from "../figure/model.js";
import { andThen, done, type Offer, offering, offerPosition, type Request, SECRET } from "../figure/requests.js";
import { type Players, problemWith } from "../figure/settings.js";
import { CallSelection } from "./call-selection.js";
import { type CallTree, treeOf } from "./calls.js";
import { Camera } from "./camera.js";
import { emptyDiagram } from "./diagrams.js";
import { isByPile, isOfCell, positionOf, type Replay, replayOf } from "./replay.js";
import { plainOf } from "./row-run.js";

const STEP_MILLISECONDS = 900;
/** How many stones are offered of a row that is too long to step through. */
const FIRST_STONES = 8;
/** What is offered where whole positions are too many: a size for one pile or a board, and else how many piles of what size. */
const SMALL = { size: 10, piles: 4, each: 3 };
const FASTEST: Offer = { kind: "fastest", changes: { solver: null } };

/** A way on from a run that is refused: a solver that can do it, or a smaller position. */
export function offerOfRun(description: Description, { key, limit }: Problem, show?: string[]): Offer | undefined {
  const { position, solver, solvers } = description;
  if (key === "solver") return FASTEST;
  if (description.kind === "amounts") return offerPosition(typeof position === "number" ? limit : undefined);
  if (typeof position === "number") return offerPosition(limit ?? SMALL.size);
  if (Array.isArray(position)) {
    const most = limit ?? (description.kind === "board" ? SMALL.size : SMALL.each);
    return offerPosition(position.slice(0, SMALL.piles).map((pile) => Math.min(pile, most)));
  }
  if (!isRow(position) || !limit) return undefined;
  const usual = solverShown({ ...description, solver: "auto" }, show);
  if (solver !== "auto" && solver !== usual && usual === "shortcut" && solvers.includes(usual)) return FASTEST;
  // A total needs as many numbers as it can have.
  const count = position.target === undefined ? FIRST_STONES : limit;
  const { row, secondRow } = position;
  return offerPosition({
    ...position,
    row: row.slice(0, count),
    ...(secondRow && { secondRow: secondRow.slice(0, count) }),
  });
}

export interface SolverChoice {
  description: Description;
  solver: Solver;
}

export interface RunStep extends SolverChoice {
  trace: Trace;
  replay: Replay;
  index: number;
  step: Step;
  /** The pile, piles or row that the step is about. */
  position: Position;
  /** False where the figure shows the finished run, with nothing marked. */
  isMarked: boolean;
  /** What the quiz asks at this step. */
  poser: Poser | undefined;
  players: Players;
}

export interface RunCalls extends RunStep {
  tree: CallTree;
  /** The calls of plain recursion, in decimal. */
  withoutMemo: string | undefined;
}

export class Run {
  camera: Camera;
  selection: CallSelection;
  /** Whether the reader has used the call tree's own switch, which must then stay to switch back. */
  isSwitched = false;
  #key = "";

  constructor(
    private readonly state: Model,
    private readonly question: CurrentQuestion,
  ) {
    this.camera = new Camera(state.refresh);
    this.selection = new CallSelection(state.refresh);
  }

  /** The chosen solver, or one that has something to show in the figure's panels. */
  solverChoice(): Request<SolverChoice> {
    return andThen(this.question.description(), (description) => {
      const { show } = this.state.settings;
      const [solver, isTied] = [solverShown(description, show), this.state.makeup.family === "tied"];
      const empty = show && emptyDiagram(solver, typeof description.position !== "number" && !isTied, show);
      if (!empty) return done({ description, solver });
      // A table that is too large is refused with a smaller one on offer.
      if (isTied && description.solver === "auto") return done({ description, solver: "bottom-up" });
      const objection =
        empty === "call-tree"
          ? phrase("run.noCalls", { solver })
          : phrase(solver === "recursive" ? "run.noTable" : isTied ? "run.wholeFormula" : "run.onlyFormula");
      return { state: "failed", problem: problemWith("unsupported", "solver", objection) };
    });
  }

  step(): Request<RunStep> {
    return andThen(this.solverChoice(), (choice) => {
      // A quiz hides each value by itself.
      if (this.question.isSecret && !this.state.hasQuiz) return SECRET;
      const { description, solver } = choice;
      const { order } = description;
      const request = offering(this.state.requests.use("steps", about(description, { solver, order })), (problem) =>
        offerOfRun(description, problem, this.state.settings.show),
      );
      return andThen(request, (trace) => done(this.#arriveAt(choice, trace)));
    });
  }

  /** The step, with the whole tree that it is part of. */
  calls(): Request<RunCalls> {
    return andThen(this.step(), (run) => {
      const { description, solver } = run;
      const { requests } = this.state;
      const by = (solver: Solver): object => about(description, { solver, order: description.order });
      // It is refused where plain recursion cannot be counted.
      const plain = requests.use("cost", by("recursive"));
      return andThen(requests.use("calls", by(solver)), (calls) =>
        plain.state === "done" || plain.state === "failed"
          ? done({ ...run, tree: treeOf[solver as keyof typeof treeOf](calls), withoutMemo: plain.value?.calls })
          : plain,
      );
    });
  }

  useMemo(hasMemo: boolean): void {
    this.isSwitched = true;
    this.question.change({ solver: hasMemo ? "top-down" : "recursive" });
  }

  #arriveAt(choice: SolverChoice, trace: Trace): RunStep {
    const { playback, settings, makeup, refresh } = this.state;
    const key = `run${this.question.key}${trace.solver}${choice.description.order}`;
    if (key !== this.#key)
      [this.#key, this.camera, this.selection] = [key, new Camera(refresh), new CallSelection(refresh)];
    const quiz = this.state.use(Quiz);
    if (!settings.quiz || !quiz.isOn(key)) quiz.stop();
    const last = trace.steps.length - 1;
    const isMarked = this.state.stepper.isStepping;
    const pauses = settings.quiz && { waitsAt: () => quiz.open?.step, onRestart: quiz.restart };
    if (isMarked) playback.load({ key, last, milliseconds: { rest: STEP_MILLISECONDS }, ...pauses }, settings);
    else playback.standAt(last);
    if (settings.quiz && !quiz.isOn(key)) quiz.begin(key, trace, choice.description);
    // With no playback, a quiz has nowhere to stand but at a question or a mistake.
    if (settings.quiz && !makeup.has("playback") && !quiz.mistake) playback.step = playback.furthest;

    const index = playback.step;
    const step = trace.steps[index] as Step;
    const isOfAll = isByPile(trace.solver) && !isOfCell(step);
    const position = isOfAll ? choice.description.position : positionOf(trace, step.position);
    const plain = plainOf(choice.description.position, position);
    this.state.announce("takeaway-step", key + index, { view: "solvers", step: index, last, position: plain });
    return {
      ...choice,
      trace,
      replay: replayOf(trace),
      index,
      step,
      position,
      isMarked,
      players: settings.players,
      poser: playback.isWaiting && !quiz.mistake ? quiz.open : undefined,
    };
  }
}
