// Test my guess: a formula for where the first player loses or wins, and its first counterexample.

import "../words/en/rules.js";
import "../styles/pattern.css";
import "../styles/check.css";
import "../words/en/check.js";
import "../words/en/pattern.js";
import "../words/en/solvers.js";
import type { VNode } from "preact";
import type { Check } from "../engine/results.js";
import type { Model } from "../model/figure/model.js";
import { andThen, done, type Request, SECRET } from "../model/figure/requests.js";
import { playerAt } from "../model/game/record.js";
import { Guess, SIDES, type Side } from "../model/pattern/guess.js";
import { PositionMap } from "../model/pattern/map.js";
import { Button, Complaint, TextField } from "../ui/controls.js";
import { showOnce } from "../ui/scrolling.js";
import { Status } from "../ui/status.js";
import { say, tell } from "../words/say.js";
import { isWideFor, sizeForAll, sizeForAny } from "../words/text-size.js";
import { linesOf, type Outline, type Panel } from "./panel.js";

const ROOM = { heading: 34, row: 46, verdict: 25 };
/** From this width the side, the formula and the button share a row. */
const ONE_ROW_FROM = 560;
/** Below this width the game's name stands under the heading. */
const ONE_LINE_FROM = 250;
const LONGEST = { verdict: 38, detail: 104 };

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

function isOneRow({ width }: Outline): boolean {
  return isWideFor(width, ONE_ROW_FROM, /^guess.(label|test)/);
}

/** Under tabs, the tab is the heading and the form names the game. */
function hasHeading({ has }: Outline): boolean {
  return !has("tabs");
}

function labelOf(side: Side, player: string): string {
  return say(side === "wins" ? "guess.label" : "guess.labelLoses", { player });
}

export const guess: Panel<Request<Check> | undefined> = {
  height(outline) {
    const { width } = outline;
    const headings = width < sizeForAll(ONE_LINE_FROM, /^(guess.title|check.game)$/) ? 2 : 1;
    return (
      (hasHeading(outline) ? ROOM.heading * headings : 0) +
      ROOM.row * (isOneRow(outline) ? 1 : 2) +
      ROOM.verdict * linesOf(sizeForAny(LONGEST.verdict, /^guess.(fails|holds|proved)$/), 19, width, "serif") +
      20 * linesOf(sizeForAll(LONGEST.detail, /^guess.(there|tally|provedWhy)/), 14, width)
    );
  },
  ask(model) {
    const game = model.question.description();
    if (model.question.isSecret) return andThen(game, () => SECRET);
    const request = model.use(PositionMap).guessed();
    if (request?.state === "failed") model.report(request.problem);
    return game.state === "failed" ? game : done(request);
  },
  draw(request, model, box) {
    const { question } = model;
    const guess = model.use(Guess);
    const map = model.use(PositionMap);
    const [{ side, text }, [player]] = [guess.claim, box.settings.players];
    const label = labelOf(side, player);
    if (box.isPicture && request?.value) {
      return (
        <div class="stack">
          <p>
            {label} <code>{text}</code>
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
        {hasHeading(box) && (
          <div class="row titled">
            <p class="heading">{say("guess.title")}</p>
            {game && (
              <p class="prose">{say(game.misere ? "check.misere" : "check.game", { game: tell(game.title) })}</p>
            )}
          </div>
        )}
        <div class={isOneRow(box) ? "row claim" : "row claim stacked"}>
          <select aria-label={say("guess.side")} value={side} onChange={guess.flip}>
            {SIDES.map((one) => (
              <option value={one}>{labelOf(one, player)}</option>
            ))}
          </select>
          <TextField
            id="guess"
            label={label}
            text={text}
            example="n % 3 == 0"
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
