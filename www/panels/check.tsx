// Check my program: the first n that a reader's own answers get wrong.

import type { ComponentChildren, VNode } from "preact";
import type { Grade } from "../engine/results.js";
import type { Model } from "../model/model.js";
import { andThen, done, type Request, SECRET } from "../model/requests.js";
import { playerAt } from "../model/story.js";
import { Button, textOf } from "../ui/controls.js";
import { Status } from "../ui/status.js";
import { phrase, say, tell } from "../words/say.js";
import type { Panel } from "./panel.js";

function said(sentence: string, actions?: ComponentChildren): VNode {
  return (
    <div class="row">
      <p data-spoken="">{sentence}</p>
      {actions}
    </div>
  );
}

function result({ count, from, wrongCount, firstWrong }: Grade, { check, tabs, settings }: Model): VNode {
  if (from === null) {
    const starts = [0, 1].map((n) => <Button action={() => check.handIn(n)}>{say("check.start", { n })}</Button>);
    return said(say("check.whichStart"), starts);
  }
  const span = { count, from, to: from + count - 1 };
  if (!firstWrong) return said(say("check.right", span));
  const [n, wins] = firstWrong;
  return said(
    tell(
      phrase("check.wrong", { n, player: playerAt(settings.players, wins ? 0 : 1), answer: String(wins) }),
      phrase("check.tally", { ...span, wrong: wrongCount }),
    ),
    tabs.canWatch && (
      <Button class="primary" action={() => tabs.watch(n)}>
        {say("check.explain")}
      </Button>
    ),
  );
}

export const check: Panel<Request<Grade> | undefined> = {
  // It is drawn at once, and grows only when the reader hands something in.
  height: () => 0,
  ask(model) {
    const game = model.question.description();
    if (model.question.isSecret) return andThen(game, () => SECRET);
    return game.state === "failed" ? game : done(model.check.grade());
  },
  draw: (grade, model) => (
    <div class="stack">
      <p class="heading">{say("check.title")}</p>
      <div class="field">
        <label for="answers">{say("check.label")}</label>
        <textarea
          id="answers"
          rows={3}
          spellcheck={false}
          placeholder={say("check.example")}
          value={model.check.text}
          onInput={(event) => model.check.type(textOf(event))}
        />
      </div>
      <p>
        <Button action={() => model.check.handIn()}>{say("check.check")}</Button>
      </p>
      {grade && (grade.state === "done" ? result(grade.value, model) : <Status request={grade} model={model} />)}
    </div>
  ),
};
