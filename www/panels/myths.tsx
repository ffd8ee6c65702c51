// Tempting wrong ideas, each with its first counterexample.

import "../styles/costs.css";
import "../words/en/row-answers.js";
import "../words/en/rules.js";
import "../words/en/solvers.js";
import type { VNode } from "preact";
import type { Myth } from "../engine/results.js";
import { isOn, spell } from "../model/figure/attributes.js";
import type { Model } from "../model/figure/model.js";
import { andThen, SECRET } from "../model/figure/requests.js";
import { playerAt } from "../model/game/record.js";
import { Button } from "../ui/controls.js";
import { moveText, positionLabel } from "../words/numbers.js";
import { slipText, startLabel } from "../words/row-answers.js";
import { joined, say, tell } from "../words/say.js";
import { isWideFor, sizeForAny } from "../words/text-size.js";
import { linesOf, type Panel } from "./panel.js";

/** From this width, the ideas stand side by side. */
const ACROSS_FROM = 600;
const HEADING = 32;
const BUTTON = { width: 94, height: 38 };
const PADDING = 24;
const LONGEST = { claim: 46, failure: 52, slip: 110, none: 40 };
const MOST_IDEAS = 3;
/** Of the games with piles, only the two main ones have such ideas. The squares may be typed as a list with dots. */
const MAIN_GAME = /squ|div|(…|\.\.\.|dots)\W*$/i;

function isWide(width: number): boolean {
  return isWideFor(width, ACROSS_FROM, /^(idea|myths.(winner|move))/);
}

export function isOnShow({ position, move }: Myth, { question: { lastGood } }: Model): boolean {
  return (
    JSON.stringify(lastGood?.position) === JSON.stringify(position) && spell(lastGood?.opening) === spell(move ?? "")
  );
}

function failure({ position, move, act, margins, firstPlayerWins }: Myth, { settings, question }: Model): string {
  const [n, player] = [startLabel(position), playerAt(settings.players, act || firstPlayerWins ? 0 : 1)];
  if (act)
    return joined(
      say("slip.first", { position: n }),
      slipText(act, margins, player, question.lastGood?.rowGame?.isSolo),
    );
  return move === null ? say("myths.winner", { n, player }) : say("myths.move", { n, take: moveText(move), player });
}

export function claimAndFailure(myth: Myth, model: Model): VNode {
  const { kind, values } = myth.claim;
  return (
    <p>
      <q>{tell({ kind, values: { ...values, player: model.settings.players[0] } })}</q>{" "}
      <small>{failure(myth, model)}</small>
    </p>
  );
}

export const myths: Panel<Myth[]> = {
  height({ width, settings, follows, attributes: { game, misere, row } }) {
    if (!row && (isOn(misere) || (game && !MAIN_GAME.test(game))))
      return HEADING + 20 * linesOf(sizeForAny(LONGEST.none, /^myths.none/), 14, width);
    const hasButtons = !settings.show || follows === "game";
    if (!row && isWide(width)) return HEADING + 104 + (hasButtons ? BUTTON.height : 0);
    const textWidth = width - PADDING - (hasButtons ? BUTTON.width : 0);
    const lines =
      20 * linesOf(sizeForAny(LONGEST.claim, /^idea/), 16, textWidth, "serif") +
      17 * linesOf(sizeForAny(row ? LONGEST.slip : LONGEST.failure, /^myths.(winner|move)/), 12, textWidth);
    return HEADING + (row ? 1 : MOST_IDEAS) * (PADDING + lines);
  },
  ask: ({ question, requests }) =>
    andThen(question.description(), ({ game, misere }) =>
      question.isSecret ? SECRET : requests.use("myths", { game, misere }),
    ),
  draw(found, model, { attributes, width, follows }) {
    const { tabs } = model;
    const item = (myth: Myth): VNode => (
      <li aria-current={(follows === "game" && isOnShow(myth, model)) || undefined}>
        {claimAndFailure(myth, model)}
        {tabs.canWatch && (
          <Button action={() => tabs.watch(myth.position, myth.move, "ideas")}>
            {myth.act ? say("slip.watch") : say("myths.watch", { n: positionLabel(myth.position) })}
          </Button>
        )}
      </li>
    );
    return (
      <>
        <p class="heading">{say("myths.title")}</p>
        {found.length === 0 && <p class="quiet">{say("myths.none")}</p>}
        <ul class={!attributes.row && isWide(width) ? "ideas across small" : "ideas small"}>{found.map(item)}</ul>
      </>
    );
  },
};
