// Stops before each value and asks the reader for it. Between questions it tells the step, in place of the caption.

import "../../styles/exercise.css";
import "../../words/en/exercise.js";
import "../../words/en/row-steps.js";
import "../../words/en/solvers.js";
import type { VNode } from "preact";
import { type Poser, Quiz } from "../../model/exercise/quiz.js";
import { narration, outcome } from "../../model/solver/narration.js";
import { valueQuestion } from "../../model/solver/row-narration.js";
import { positionName, valueText } from "../../model/solver/row-run.js";
import { Run, type RunStep } from "../../model/solver/run.js";
import { AnswerButton } from "../../ui/controls.js";
import { digits } from "../../words/numbers.js";
import { say } from "../../words/say.js";
import { sizeForAny } from "../../words/text-size.js";
import { linesOf, type Outline, type Panel, positionLength } from "../panel.js";
import { rowNameLength, rowStepLength } from "../run-heights.js";

/** The measures in `styles/exercise.css`. The buttons stand beside the sentences, or else under them. */
const PROMPT = { font: 16, line: 21 };
const FEEDBACK = { font: 13, line: 19 };
const PADDING = { width: 24, height: 12 };
const BUTTONS = { width: 252, height: 40, besideFrom: 620 };
const LONGEST = { step: 72, feedback: 22, score: 18 };
/** A nim-value is picked from the block of this many numbers that has it. */
const CHOICES = 5;
/** A row's value is picked from four numbers, or from two where they have more characters than this. */
const SHORT_VALUE = 5;

function isWide({ figureWidth }: Outline): boolean {
  return figureWidth >= BUTTONS.besideFrom;
}

/** The room for the longest sentence and the feedback under it, so that the buttons never move. */
function wordsHeight(outline: Outline): number {
  const width = outline.width - PADDING.width - (isWide(outline) ? BUTTONS.width : 0);
  const { row } = outline.attributes;
  const pile = row ? rowNameLength(outline) + SHORT_VALUE : positionLength(outline);
  const prompt = row
    ? rowStepLength(outline)
    : sizeForAny(LONGEST.step, /^(step.(?!proof)|quiz.question)/) + (outline.attributes.piles ? 2 : 1) * pile;
  const feedback = sizeForAny(LONGEST.feedback, /^quiz.wrong/) + sizeForAny(LONGEST.score, /^quiz.score/) + pile;
  return (
    PROMPT.line * linesOf(prompt, PROMPT.font, width, "serif") + FEEDBACK.line * linesOf(feedback, FEEDBACK.font, width)
  );
}

function valuesOf({ subject, value = 0 }: Poser): { position: string; value: number } {
  return { position: positionName(subject), value };
}

function choicesFor({ value, slips }: Poser): (boolean | number)[] {
  if (value === undefined) return [true, false];
  if (slips) {
    const all = [...new Set([value, ...slips, value + 1, value - 1, value + 2])].slice(0, 4);
    const isShort = all.every((one) => digits(-Math.abs(one)).length <= SHORT_VALUE);
    return all.slice(0, isShort ? 4 : 2).sort((one, other) => one - other);
  }
  return Array.from({ length: CHOICES }, (_, offset) => value - (value % CHOICES) + offset);
}

function ending({ trace }: RunStep, skipped: number): string {
  if (trace.omittedSteps !== "0") return say("quiz.cut");
  return skipped > 0 ? say("quiz.endSkipped", { count: skipped }) : say("quiz.end");
}

export const quiz: Panel<RunStep> = {
  height: (outline) => PADDING.height + wordsHeight(outline) + (isWide(outline) ? 0 : BUTTONS.height),
  ask: (model) => model.use(Run).step(),
  draw(run, model, box) {
    const quiz = model.use(Quiz);
    const { index, poser } = run;
    const { answers, open, mistake, score } = quiz;
    const isOver = !open && !mistake && index === run.trace.steps.length - 1;
    const isOfValue = poser?.value !== undefined;
    const game = run.description.rowGame;
    const choices = poser ? choicesFor(poser) : [];
    const prompt = poser
      ? game?.isScored
        ? valueQuestion(positionName(poser.subject), game)
        : say(isOfValue ? "quiz.questionValue" : "quiz.question", valuesOf(poser))
      : isOver
        ? ending(run, quiz.skipped)
        : narration(run);
    // Only the position in hand is named. At the step that gives an answer, the reader sees how theirs went.
    const given = answers.find(({ step }) => step + 1 === index);
    const mark = given?.isRight ? "right" : "wrong";
    const kind = given?.value === undefined ? outcome(given?.wins) : "value";
    const feedback =
      poser || isOver
        ? answers.at(-1)?.isRight && say("quiz.right")
        : given && say(game?.isScored ? `rowStep.${mark}` : `quiz.${mark}.${kind}`, valuesOf(given));
    const tally = score.asked > 0 && say("quiz.score", score);
    const answer = (said: boolean | number, place: number): VNode => (
      <AnswerButton data-heir={place === 0 || undefined} action={poser && (() => quiz.answer(poser, said))}>
        {typeof said === "number" ? (game ? valueText(said, game) : digits(said)) : say(`quiz.${outcome(said)}`)}
      </AnswerButton>
    );
    return (
      <div class={box.isPicture ? undefined : "quiz-layout"}>
        <div
          class="quiz-words"
          style={{ minHeight: `${wordsHeight(box)}px` }}
          data-spoken={[feedback, prompt, !open && tally].filter(Boolean).join(" ")}
        >
          <p class="prompt">{prompt}</p>
          <p class="feedback">
            <b>{feedback}</b> <span class="quiet score">{tally}</span>
          </p>
        </div>
        <div class={choices.length > 2 ? `answers of-values${game ? " of-four" : ""}` : "answers"}>
          {poser ? (
            choices.map(answer)
          ) : (
            <AnswerButton class="go-on" data-heir action={isOver ? quiz.startAgain : quiz.goOn}>
              {say(isOver ? "quiz.again" : open ? "quiz.stepOn" : "quiz.finish")}
            </AnswerButton>
          )}
        </div>
      </div>
    );
  },
};
