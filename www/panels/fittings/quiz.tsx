// Stops before each value and asks the reader for it.

import "../../styles/exercise.css";
import "../../words/en/exercise.js";
import "../../words/en/solvers.js";
import type { Step } from "../../engine/results.js";
import { narration, outcome } from "../../model/narration.js";
import { Quiz } from "../../model/quiz.js";
import { Run, type RunStep } from "../../model/run.js";
import { AnswerButton, Button } from "../../ui/controls.js";
import { roomForAny } from "../../words/room.js";
import { say } from "../../words/say.js";
import { linesOf, type Outline, type Panel, pileLength } from "../panel.js";

const LINE = 21;
/** The padding, and the buttons with the space around them. */
const FRAME = { width: 24, height: 64 };
const LONGEST = { question: 46, feedback: 22, score: 18, reason: 66 };

/** Each sentence has its own room, so that the buttons between them never move. */
function heightsOf(outline: Outline): { prompt: number; feedback: number } {
  const height = (length: number): number =>
    LINE * linesOf(length + pileLength(outline), 14, outline.width - FRAME.width);
  return {
    prompt: height(roomForAny(LONGEST.question, /^quiz.(question|stepOn|end|cut)/)),
    feedback:
      height(roomForAny(LONGEST.feedback, /^quiz.(right|wrong)/) + roomForAny(LONGEST.score, /^quiz.score/)) +
      (outline.has("playback") ? 0 : 5 + height(roomForAny(LONGEST.reason, /^step.(noWinning|winningMove|strike$)/))),
  };
}

function ending({ trace }: RunStep, skipped: number): string {
  if (trace.omittedSteps !== "0") return say("quiz.cut");
  return skipped > 0 ? say("quiz.endSkipped", { count: skipped }) : say("quiz.end");
}

export const quiz: Panel<RunStep> = {
  height(outline) {
    const { prompt, feedback } = heightsOf(outline);
    return FRAME.height + prompt + feedback;
  },
  ask: (model) => model.use(Run).step(),
  draw(run, model, box) {
    const { stepper } = model;
    const quiz = model.use(Quiz);
    const { index, poser, trace } = run;
    const { answers, open, score } = quiz;
    // Back at an earlier question, the reader sees how they answered it.
    const last = answers.findLast(({ step }) => step <= index);
    const feedback = last && say(`quiz.${last.isRight ? "right" : "wrong"}.${outcome(last.wins)}`, last);
    const prompt = poser ? say("quiz.question", poser) : open ? say("quiz.stepOn") : ending(run, quiz.skipped);
    // With no playback, the run does not stop at the step that gives the reason.
    const told = last && !last.isRight && !box.has("playback") && last.step + 1;
    const reason = told && narration({ ...run, index: told, step: trace.steps[told] as Step });
    const tally = score.asked > 0 && say("quiz.score", score);
    const spoken = [feedback, reason, (poser || !open) && prompt, !open && tally];
    return (
      <>
        <p
          class="prompt"
          style={{ minHeight: `${heightsOf(box).prompt}px` }}
          data-spoken={spoken.filter(Boolean).join(" ")}
        >
          {open && !poser ? (
            <Button class="link" action={() => stepper.seek(open.step)}>
              {prompt}
            </Button>
          ) : (
            prompt
          )}{" "}
          {!open && (
            <Button class="link" action={stepper.restart}>
              {say("quiz.again")}
            </Button>
          )}
        </p>
        <div class="answers">
          {[true, false].map((wins) => (
            <AnswerButton data-heir={wins || undefined} action={poser && (() => quiz.answer(poser, wins))}>
              {say(`quiz.${outcome(wins)}`)}
            </AnswerButton>
          ))}
        </div>
        <p>
          <b>{feedback}</b> <span class="quiet score">{tally}</span>
        </p>
        {reason && <p class="quiet">{reason}</p>}
      </>
    );
  },
};
