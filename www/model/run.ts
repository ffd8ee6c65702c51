// A solver's run, step by step, and the quiz on it.

import type { Description, Solver, Step, Trace } from "../engine/results.js";
import { phrase } from "../words/say.js";
import { about, solverShown } from "./asking.js";
import { type CallTree, treeOf } from "./calls.js";
import { Camera } from "./camera.js";
import { emptyDiagram } from "./diagrams.js";
import { Lens } from "./lens.js";
import type { Question } from "./question.js";
import { isSearch, type Replay, replayOf } from "./replay.js";
import { andThen, done, offering, offerPile, type Request, SECRET } from "./requests.js";
import { problemWith } from "./settings.js";
import type { State } from "./state.js";
import type { Stepper } from "./stepper.js";

const STEP_MILLISECONDS = 900;

type Verdict = Extract<Step, { kind: "fill" | "return" }>;

export interface Method {
  description: Description;
  solver: Solver;
}

export interface RunStep extends Method {
  trace: Trace;
  replay: Replay;
  index: number;
  step: Step;
  /** False where the figure shows the finished run, with nothing marked. */
  isMarked: boolean;
}

export interface RunCalls extends RunStep {
  tree: CallTree;
  /** The calls of plain recursion, in decimal. */
  withoutMemo: string | undefined;
}

export interface Score {
  right: number;
  asked: number;
  /** The last answer, and the step that it led to. */
  latest?: { index: number; isRight: boolean; verdict: Verdict };
}

/** The value that the step after `index` would give away. */
export function questionAfter(trace: Trace, index: number): Verdict | undefined {
  const step = trace.steps[index + 1];
  return step?.kind === "fill" || (step?.kind === "return" && isSearch(trace.solver)) ? step : undefined;
}

export class Run {
  score: Score = { right: 0, asked: 0 };
  camera: Camera;
  lens: Lens;
  /** Whether the reader has used the call tree's own switch, which must then stay to switch back. */
  isSwitched = false;
  #key = "";

  constructor(
    private readonly state: State,
    private readonly question: Question,
    private readonly stepper: Stepper,
  ) {
    this.camera = new Camera(state.refresh);
    this.lens = new Lens(state.refresh);
  }

  /** The chosen solver, or one that has something to show in the figure's panels. */
  method(): Request<Method> {
    return andThen(this.question.description(), (description) => {
      const { show } = this.state.settings;
      const solver = solverShown(description, show);
      const empty = show && emptyDiagram(solver, show);
      if (!empty) return done({ description, solver });
      const objection = empty === "call-tree" ? phrase("run.noCalls", { solver }) : phrase("run.noTable");
      return { state: "failed", problem: problemWith("unsupported", "solver", objection) };
    });
  }

  step(): Request<RunStep> {
    return andThen(this.method(), (method) => {
      if (this.question.isSecret) return SECRET;
      const { description, solver } = method;
      const { order, position } = description;
      const request = offering(this.state.requests.use("trace", about(description, { solver, order })), ({ limit }) =>
        offerPile(typeof position === "number" ? limit : position[0]),
      );
      return andThen(request, (trace) => done(this.#arriveAt(method, trace)));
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

  answer({ trace, index }: RunStep, wins: boolean): void {
    const verdict = questionAfter(trace, index);
    if (!verdict) return;
    const isRight = wins === verdict.wins;
    const { right, asked } = this.score;
    this.score = { right: right + Number(isRight), asked: asked + 1, latest: { index: index + 1, isRight, verdict } };
    this.state.playback.goTo(index + 1);
    if (!this.state.playback.isPlaying) this.stepper.keep();
  }

  useMemo(hasMemo: boolean): void {
    this.isSwitched = true;
    this.question.change({ solver: hasMemo ? "top-down" : "recursive" });
  }

  #arriveAt(method: Method, trace: Trace): RunStep {
    const { playback, settings, makeup, refresh } = this.state;
    const key = `run${this.question.key}${trace.solver}${method.description.order}`;
    if (key !== this.#key) {
      [this.#key, this.score] = [key, { right: 0, asked: 0 }];
      [this.camera, this.lens] = [new Camera(refresh), new Lens(refresh)];
    }
    const last = trace.steps.length - 1;
    const isMarked = this.stepper.isStepping;
    const waitsAt = (index: number): boolean => settings.quiz && questionAfter(trace, index) !== undefined;
    if (isMarked) playback.load({ key, last, milliseconds: { gather: 0, rest: STEP_MILLISECONDS }, waitsAt }, settings);
    else playback.standAt(last);
    // With no Next button, a quiz goes from one question straight to the next.
    if (settings.quiz && !makeup.has("playback")) while (playback.step < last && !playback.isWaiting) playback.step++;

    const index = playback.step;
    const step = trace.steps[index] as Step;
    this.state.announce("takeaway-step", key + index, { view: "solvers", step: index, last, position: step.position });
    return { ...method, trace, replay: replayOf(trace), index, step, isMarked };
  }
}
