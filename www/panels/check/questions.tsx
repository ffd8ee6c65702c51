// What the reader is asked about a paste. A question stays once it is answered, so that the answer can be changed.

import "../../words/en/check.js";
import "../../words/en/verdict.js";
import type { ComponentChildren, VNode } from "preact";
import { Check, type Doubt, type Marking, QUANTITIES, type Reply, STARTS } from "../../model/check/check.js";
import type { Model } from "../../model/figure/model.js";
import { shortened } from "../../model/figure/settings.js";
import { Button, Chips, TextField } from "../../ui/controls.js";
import { say, tell } from "../../words/say.js";

const LONGEST_WORD = 40;
const LONGEST_SAMPLE = 22;

interface Asking {
  question: string;
  offers: [label: ComponentChildren, reply: Reply][];
}

function aboutWord({ problem: { key, choices = [], sentences }, known }: Doubt, player: string): Asking {
  const [text = "", other] = choices;
  const labels = { win: say("verdict.wins", { player }), loss: say("check.loses", { player }) };
  const question = text ? say("check.ask.word", { text: shortened(text, LONGEST_WORD) }) : say("check.ask.blank");
  if (sentences[0]?.kind === "refusal.unfilledOrAnswer") {
    const side = key as keyof typeof labels;
    return {
      question,
      offers: [
        [labels[side], { [side]: text }],
        [say("check.unfilled"), { [side]: other }],
      ],
    };
  }
  // Of two words, the other has the other meaning.
  const sides = (
    [
      ["win", "loss"],
      ["loss", "win"],
    ] as const
  ).filter(([side]) => known[side] === undefined);
  return {
    question,
    offers: sides.map(([side, opposite]) => [labels[side], { [opposite]: known[opposite] ?? other, [side]: text }]),
  };
}

function aboutColumn({ problem: { choices = [] }, samples }: Doubt): Asking {
  const nameOf = (column: string): string =>
    column === "all"
      ? say("check.column.all")
      : /^\d+$/.test(column)
        ? say("check.column", { number: column })
        : shortened(column, LONGEST_WORD);
  const label = (column: string, index: number): VNode => (
    <>
      {nameOf(column)} <small>{shortened(samples[index]?.join(" ") ?? "", LONGEST_SAMPLE)}</small>
    </>
  );
  return {
    question: say("check.ask.column"),
    offers: choices.map((column, index) => [label(column, index), { column }]),
  };
}

function askingOf(doubt: Doubt, player: string): Asking {
  const { key, line, sentences } = doubt.problem;
  if (line) return { question: tell(...sentences), offers: [[say("check.leaveOut", { line }), { line }]] };
  if (key === "of")
    return { question: say("check.ask.of"), offers: QUANTITIES.slice(1).map((of) => [say(`check.of.${of}`), { of }]) };
  return key === "column" ? aboutColumn(doubt) : aboutWord(doubt, player);
}

function asked(question: string, controls: ComponentChildren, look = ""): VNode {
  return (
    <div class={`asked ${look}`}>
      <p data-spoken="">{question}</p>
      {controls}
    </div>
  );
}

function aboutDoubt(doubt: Doubt, model: Model): VNode {
  const { settings } = model;
  const check = model.use(Check);
  const { question, offers } = askingOf(doubt, settings.players[0]);
  const buttons = offers.map(([label, reply]) => {
    const isChosen = JSON.stringify(reply) === JSON.stringify(doubt.reply);
    return (
      <Button aria-pressed={isChosen} action={() => check.reply(doubt, isChosen && reply.line ? undefined : reply)}>
        {label}
      </Button>
    );
  });
  return asked(
    question,
    <div class="chips" role="group" aria-label={question}>
      {buttons}
    </div>,
    doubt.problem.line ? "about-line" : "",
  );
}

function aboutStart({ aboutNumbers, verdict }: Marking, model: Model): VNode {
  const check = model.use(Check);
  const options = STARTS.map((start) => [start, say(`check.start.${start}`)] as const);
  const isRefused = verdict?.state === "failed" && verdict.problem.key === "from";
  return asked(
    say("check.ask.start"),
    <>
      <Chips label={say("check.ask.start")} options={options} chosen={check.start} choose={check.chooseStart} />
      {check.start === "other" && (
        <div class="row ends">
          <TextField
            id="from"
            label={say("check.from")}
            text={check.typedStart}
            isNumeric
            isRefused={isRefused}
            type={check.typeStart}
            enter={check.handIn}
          />
          <Button action={check.handIn}>{say("check.useStart")}</Button>
        </div>
      )}
      {aboutNumbers && <p class="prose">{tell(...aboutNumbers.sentences.slice(0, 1))}</p>}
    </>,
  );
}

export function questions(marking: Marking, model: Model): VNode {
  const { doubts, reading } = marking;
  return (
    <>
      {doubts.map((doubt) => aboutDoubt(doubt, model))}
      {reading && reading.count > 0 && !reading.numbered ? aboutStart(marking, model) : null}
    </>
  );
}
