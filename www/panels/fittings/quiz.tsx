// Stops before each value and asks the reader for it.

import { questionAfter, type RunStep } from "../../model/run.js";
import { Button } from "../../ui/controls.js";
import { outcome } from "../../words/narration.js";
import { say } from "../../words/say.js";
import { linesOf, type Panel } from "../panel.js";

/** With the feedback on the last one. */
const LONGEST_QUESTION = 78;

export const quiz: Panel<RunStep> = {
  height: ({ width }) => 16 + 21 * linesOf(LONGEST_QUESTION, 14, width - 24) + 44,
  ask: ({ run }) => run.step(),
  draw(now, { run }) {
    const { trace, index } = now;
    const question = questionAfter(trace, index);
    const { right, asked, latest } = run.score;
    const feedback =
      latest &&
      latest.index <= index &&
      say(`quiz.${latest.isRight ? "right" : "wrong"}.${outcome(latest.verdict.wins)}`, latest.verdict);
    const prompt = question
      ? say("quiz.question", question)
      : say(index < trace.steps.length - 1 ? "quiz.stepOn" : "quiz.end");
    return (
      <>
        <p data-spoken={[feedback, question && prompt].filter(Boolean).join(" ")}>
          <b>{feedback}</b> {prompt}
        </p>
        <div class="row">
          {[true, false].map((wins) => (
            <Button action={question && (() => run.answer(now, wins))}>{say(`quiz.${outcome(wins)}`)}</Button>
          ))}
          {asked > 0 && <span class="quiet">{say("quiz.score", { right, asked })}</span>}
        </div>
      </>
    );
  },
};
