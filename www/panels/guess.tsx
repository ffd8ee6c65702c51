// Test my guess: a formula for where the first player wins, and its first counterexample.

import "../words/en/rules.js";
import "../styles/pattern.css";
import "../styles/check.css";
import "../words/en/check.js";
import "../words/en/pattern.js";
import "../words/en/solvers.js";
import type { VNode } from "preact";
import type { Check } from "../engine/results.js";
import { Guess } from "../model/guess.js";
import { PositionMap } from "../model/map.js";
import type { Model } from "../model/model.js";
import { andThen, done, type Request, SECRET } from "../model/requests.js";
import { playerAt } from "../model/story.js";
import { Button, Complaint, TextField } from "../ui/controls.js";
import { showOnce } from "../ui/scrolling.js";
import { Status } from "../ui/status.js";
import { roomForAll } from "../words/room.js";
import { say, tell } from "../words/say.js";
import { linesOf, type Panel } from "./panel.js";

const [FORM, VERDICT] = [96, 33];
/** Below this width the heading, the label and the verdict may each take a second line. */
const [ONE_LINE_FROM, WRAPPED] = [250, 56];
const LONGEST_DETAIL = 104;

function standing({ holdsForAll, to }: Check, model: Model): string {
  const map = model.use(PositionMap);
  if (holdsForAll) return say("guess.provedWhy");
  const period = map.finding().value?.period ?? 0;
  return period > to ? say("guess.withinPeriod", { period }) : say("guess.holdsWhy");
}

function verdict(result: Check, model: Model): VNode {
  const { tabs, settings } = model;
  const guess = model.use(Guess);
  const { players } = settings;
  const { firstWrong, laterWrong, holdsForAll, wrong, to, idea, around } = result;
  const n = firstWrong ?? laterWrong;
  const truth = around.find((one) => one.n === n)?.truth ?? 0;
  const outcome = holdsForAll ? "proved" : "holds";
  const sides = { said: playerAt(players, truth), winner: playerAt(players, 1 - truth) };
  const tally = idea ? say("guess.opposite", { player: players[0] }) : say("guess.tally", { count: wrong, to });
  return (
    <div data-spoken="">
      <p class="finding">{n === null ? say(`guess.${outcome}`, { to }) : say("guess.fails", { n })} </p>
      <p class="quiet">
        {n === null
          ? standing(result, model)
          : `${say("guess.there", sides)} ${wrong > 0 ? tally : say("guess.until", { to })}`}{" "}
        {idea && (
          <Button class="link" action={guess.flip}>
            {say("guess.flip")}
          </Button>
        )}
        {n !== null && !idea && tabs.canWatch && (
          <Button class="link" action={() => tabs.watch(n)}>
            {say("myths.watch", { n })}
          </Button>
        )}
      </p>
    </div>
  );
}

export const guess: Panel<Request<Check> | undefined> = {
  height: ({ width }) =>
    FORM +
    (width < roomForAll(ONE_LINE_FROM, /^(guess.(title|label|fails)|check.game)$/) ? WRAPPED : 0) +
    VERDICT +
    8 +
    20 * linesOf(roomForAll(LONGEST_DETAIL, /^guess.(there|tally|provedWhy)/), 14, width),
  ask(model) {
    const game = model.question.description();
    if (model.question.isSecret) return andThen(game, () => SECRET);
    const request = model.use(PositionMap).guessed();
    if (request?.state === "failed") model.report(request.problem);
    return game.state === "failed" ? game : done(request);
  },
  draw(request, model, { settings, isPicture }) {
    const { question } = model;
    const guess = model.use(Guess);
    const map = model.use(PositionMap);
    const label = say("guess.label", { player: settings.players[0] });
    if (isPicture && request?.value) {
      return (
        <div class="stack">
          <p>
            {label} <code>{guess.text}</code>
          </p>
          {verdict(request.value, model)}
        </div>
      );
    }
    const game = question.lastGood;
    const refusal = request?.state === "failed" && request.problem.key === "guess" && request.problem;
    const complaint = guess.isMissing ? say("guess.missing") : refusal && tell(...refusal.sentences);
    return (
      <div class="stack">
        <div class="row titled">
          <p class="heading">{say("guess.title")}</p>
          {game && <p class="prose">{say(game.misere ? "check.misere" : "check.game", { game: tell(game.title) })}</p>}
        </div>
        <div class="row ends">
          <TextField
            id="guess"
            label={label}
            text={guess.text}
            example="n % 2 == 0"
            isRefused={Boolean(complaint)}
            type={guess.type}
            enter={map.testGuess}
          />
          <Button class="primary" action={map.testGuess}>
            {say("guess.test")}
          </Button>
        </div>
        {complaint ? (
          <Complaint id="guess" text={complaint} />
        ) : !request ? (
          <p class="quiet">{say("guess.hint")}</p>
        ) : request.state === "done" ? (
          verdict(request.value, model)
        ) : (
          <Status request={request} model={model} />
        )}
      </div>
    );
  },
  settle(element, _, model) {
    const guess = model.use(Guess);
    showOnce(guess.asking, element.querySelector(".finding")?.parentElement ?? element.querySelector(".problem"));
  },
};
