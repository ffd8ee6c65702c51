// Asks before it tells: who wins, and with which move.

import "../../styles/exercise.css";
import "../../styles/moves.css";
import "../../words/en/exercise.js";
import "../../words/en/play.js";
import "../../words/en/row-answers.js";
import "../../words/en/rules.js";
import "../../words/en/verdict.js";
import type { ComponentChildren, VNode } from "preact";
import type { Description } from "../../engine/results.js";
import { isRow } from "../../engine/rows.js";
import { type Claim, type Posed, WhoWinsExercise } from "../../model/exercise/who-wins.js";
import type { Model } from "../../model/figure/model.js";
import { pilesOf, playerAt } from "../../model/game/record.js";
import { AnswerButton, Select } from "../../ui/controls.js";
import { player } from "../../ui/marks.js";
import { MoveField } from "../../ui/move-field.js";
import { showOnce } from "../../ui/scrolling.js";
import { actText } from "../../words/acts.js";
import { isSplit, moveOrder, needsOwnWords } from "../../words/moves.js";
import { startLabel } from "../../words/row-answers.js";
import { joined, say, weave } from "../../words/say.js";
import { sizeForAll, sizeForAny } from "../../words/text-size.js";
import { seemsWordy } from "../likely-game.js";
import { lineRow, settleLine } from "../line.js";
import { linesOf, nameLength, type Outline, type Panel, pileLength, positionLength, titleHeight } from "../panel.js";
import { reasonLength, whoWins } from "../verdict.js";
import { explanation, finding } from "./explanation.js";

/** More moves are typed. */
const MOST_BUTTONS = 12;
const PADDING = 12;
const ROOM = { line: 44, footer: 44, controls: 104, acts: 166, gaps: 12 };
/** The characters in the longest title and explanation, without their names and numbers. */
const LONGEST = { title: 36, why: 118, fromPile: 12, slip: 70, target: 12 };

type Stage<Name> = Extract<Posed, { stage: Name }>;

function headHeight(outline: Outline): number {
  const words = sizeForAny(LONGEST.title, /^question.(right|wrong|move)/);
  const { row, n, "second-row": secondRow } = outline.attributes;
  const start = positionLength(outline) * (secondRow ? 2 : 1) + (row && (n || secondRow) ? LONGEST.target : 0);
  return titleHeight(Math.max(words, words / 2 + start) + nameLength(outline), outline);
}

function bodyHeight(outline: Outline): number {
  const move = pileLength(outline) + (outline.attributes.piles ? LONGEST.fromPile : 0);
  const isWordy = seemsWordy(outline);
  const words = outline.attributes.row
    ? sizeForAll(LONGEST.slip, /^(slip.lead|act.takeRight)/) + reasonLength(outline)
    : sizeForAll(LONGEST.why, /^(verdict.losing|question.reply)/) +
      2 * move +
      2 * positionLength(outline) +
      (isWordy ? LONGEST.slip : 0);
  const why = 21 * linesOf(words + 4 * nameLength(outline), 15, outline.width);
  return (
    Math.max(
      outline.attributes.row || isWordy ? ROOM.acts : ROOM.controls,
      why + (outline.has("line") ? 0 : ROOM.line),
    ) + ROOM.gaps
  );
}

function sides({ hasMoves }: Stage<"winner">, model: Model): VNode {
  const { question, makeup, settings } = model;
  const [exercise, { players }] = [model.use(WhoWinsExercise), settings];
  // Nobody would assume it.
  const ending = question.lastGood?.misere && !makeup.has("rule") ? say("rule.stuckWins") : "";
  const { isScored, isSolo } = question.lastGood?.rowGame ?? {};
  // A lone player with no move has nothing to be asked.
  const claims: Claim[] = isSolo ? [] : isScored ? ["first", "tie", "second"] : ["first", "second"];
  const answer = (claim: Claim): VNode => {
    const side = Number(claim === "second");
    return (
      <AnswerButton
        data-heir={claim === "first" || undefined}
        action={() => (hasMoves && !side ? exercise.chooseMove(claim) : exercise.give(claim))}
      >
        {claim === "tie"
          ? say("outcome.tie")
          : weave("verdict.wins", { player: player(playerAt(players, side), side) })}
      </AnswerButton>
    );
  };
  return (
    <>
      <p class="why quiet">{joined(say("question.setting", { player: players[0] }), ending)}</p>
      <div class={isScored ? "answers of-three" : "answers"}>{claims.map(answer)}</div>
    </>
  );
}

function typedMove({ position }: Stage<"move">, exercise: WhoWinsExercise): VNode {
  return (
    <MoveField
      id="first-amount"
      label={say("question.amount")}
      move={exercise.typed}
      isHeir
      submit={exercise.giveTyped}
    >
      {typeof position !== "number" && (
        <Select
          id="first-pile"
          look="field"
          label={say("play.piles")}
          options={pilesOf(position).map((count, pile) => [
            String(pile),
            say("play.pileOf", { pile: pile + 1, count }),
          ])}
          chosen={String(exercise.pile)}
          choose={(pile) => exercise.choosePile(Number(pile))}
        />
      )}
    </MoveField>
  );
}

function firstMove(posed: Stage<"move">, model: Model): VNode {
  const { settings } = model;
  const exercise = model.use(WhoWinsExercise);
  const { position, claim, moves, isWhole } = posed;
  const areActs = isRow(position) || (isWhole && moves.some(({ move }) => needsOwnWords(move)));
  // A mirror image is no other answer.
  const distinct = moves.filter(({ move }) => !isSplit(move) || move.left <= move.right);
  const hasButtons = areActs || (isWhole && typeof position === "number" && moves.length <= MOST_BUTTONS);
  const said = model.question.lastGood?.rowGame?.isSolo ? "pose.from" : claim === "tie" ? "pose.tie" : "question.claim";
  return (
    <>
      <p class="why quiet">{say(said, { player: settings.players[0], position: startLabel(position) })}</p>
      {hasButtons ? (
        <div class={areActs ? "options acts scrolls" : "options scrolls"}>
          {distinct.map(({ move, act }, index) => (
            <AnswerButton data-heir={index === 0 || undefined} action={() => exercise.give(claim, move)}>
              {act ? actText(act) : moveOrder(move)}
            </AnswerButton>
          ))}
        </div>
      ) : (
        typedMove(posed, exercise)
      )}
    </>
  );
}

/** The title, the body and the control at the foot. */
function partsOf(posed: Posed, model: Model, { has, width }: Outline): ComponentChildren[] {
  const { question, settings } = model;
  const exercise = model.use(WhoWinsExercise);
  const description = question.lastGood as Description;
  const reveal = settings.help && !has("verdict") && (
    <AnswerButton class="link" action={question.reveal}>
      {say("secret.reveal")}
    </AnswerButton>
  );
  if (posed.stage === "winner") return [whoWins(description, settings.players), sides(posed, model), reveal];
  if (posed.stage === "move") {
    const { isScored, isSolo } = description.rowGame ?? {};
    return [
      say(isScored ? "pose.move" : "question.move"),
      firstMove(posed, model),
      isSolo ? (
        reveal
      ) : (
        <AnswerButton class="link" action={() => exercise.chooseMove()}>
          {say("question.back")}
        </AnswerButton>
      ),
    ];
  }
  return [
    finding(posed, settings.players),
    <>
      <p class="why" data-spoken="">
        {explanation(posed, settings.players)}
      </p>
      {!has("line") && lineRow({ record: posed.record, isCut: !posed.record.isOver }, true, width)}
    </>,
    <AnswerButton class="primary" data-heir action={exercise.another}>
      {say("question.another")}
    </AnswerButton>,
  ];
}

export const question: Panel<Posed> = {
  height(outline) {
    const inside = { ...outline, width: outline.width - 2 * PADDING };
    return headHeight(inside) + bodyHeight(inside) + ROOM.footer + 2 * PADDING;
  },
  ask: (model) => model.use(WhoWinsExercise).posed(),
  draw(posed, model, box) {
    const [title, body, control] = partsOf(posed, model, box);
    const { score } = model.use(WhoWinsExercise);
    const mark = posed.stage === "told" && posed.answer ? (posed.isRight ? "right" : "wrong") : "";
    // Keyed, so that a button of one stage does not keep the focus as a button of the next.
    return (
      <>
        <div key={posed.stage} class="exercise">
          <p class={`picture-title ${mark}`} data-spoken="">
            {title}
          </p>
          {body}
        </div>
        <div key={`after ${posed.stage}`} class="exercise-foot">
          <span class="quiet score">{score.asked > 0 && say("quiz.score", score)}</span>
          {control}
        </div>
      </>
    );
  },
  settle(element, _, model) {
    showOnce(model.use(WhoWinsExercise).typed.refusal, element.querySelector(".problem"));
    settleLine(element);
  },
};
