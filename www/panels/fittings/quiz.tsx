// Stops before each value and asks the reader for it.

import type { RunStep } from "../../model/run.js";
import { AnswerButton, Button } from "../../ui/controls.js";
import { outcome } from "../../words/narration.js";
import { roomForAny } from "../../words/room.js";
import { say } from "../../words/say.js";
import { linesOf, type Outline, type Panel, pileLength } from "../panel.js";

const LINE = 21;
/** The padding, and the buttons with the space around them. */
const FRAME = { width: 24, height: 64 };
const LONGEST = { question: 46, feedback: 22, score: 18 };

/** Each sentence has its own room, so that the buttons between them never move. */
function heightsOf(outline: Outline): { prompt: number; feedback: number } {
  const height = (length: number): number =>
    LINE * linesOf(length + pileLength(outline), 14, outline.width - FRAME.width);
  return {
    prompt: height(roomForAny(LONGEST.question, /^quiz.(question|stepOn|end)/)),
    feedback: height(roomForAny(LONGEST.feedback, /^quiz.(right|wrong)/) + roomForAny(LONGEST.score, /^quiz.score/)),
  };
}

export const quiz: Panel<RunStep> = {
  height(outline) {
    const { prompt, feedback } = heightsOf(outline);
    return FRAME.height + prompt + feedback;
  },
  ask: ({ run }) => run.step(),
  draw({ index, poser }, { quiz, stepper }, box) {
    const { answers, open, score } = quiz;
    // Back at an earlier question, the reader sees how they answered it.
    const last = answers.findLast(({ step }) => step <= index);
    const feedback = last && say(`quiz.${last.isRight ? "right" : "wrong"}.${outcome(last.wins)}`, last);
    const prompt = poser ? say("quiz.question", poser) : say(open ? "quiz.stepOn" : "quiz.end");
    const tally = score.asked > 0 && say("quiz.score", score);
    const spoken = [feedback, (poser || !open) && prompt, !open && tally];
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
      </>
    );
  },
};
