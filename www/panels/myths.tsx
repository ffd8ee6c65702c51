// Tempting wrong ideas, each with its first counterexample.

import "../styles/costs.css";
import "../words/en/rules.js";
import "../words/en/solvers.js";
import type { VNode } from "preact";
import type { Myth } from "../engine/results.js";
import { isOn, spell } from "../model/figure/attributes.js";
import type { Model } from "../model/figure/model.js";
import { andThen, SECRET } from "../model/figure/requests.js";
import type { Players } from "../model/figure/settings.js";
import { playerAt } from "../model/game/record.js";
import { Button } from "../ui/controls.js";
import { say, tell } from "../words/say.js";
import { isWideFor, sizeForAny } from "../words/text-size.js";
import { linesOf, type Panel } from "./panel.js";

/** From this width, the ideas stand side by side. */
const ACROSS_FROM = 600;
const HEADING = 32;
const BUTTON = { width: 94, height: 38 };
const PADDING = 24;
const LONGEST = { claim: 46, failure: 52, none: 40 };
const MOST_IDEAS = 3;
/** Only the two main games have such ideas. The squares may be typed as a list with dots. */
const MAIN_GAME = /squ|div|(…|\.\.\.|dots)\W*$/i;

function isWide(width: number): boolean {
  return isWideFor(width, ACROSS_FROM, /^(idea|myths.(winner|move))/);
}

export function isOnShow({ n, take }: Myth, { question: { lastGood } }: Model): boolean {
  return lastGood?.position === n && spell(lastGood.opening) === String(take ?? "");
}

export function claimAndFailure({ claim, n, take, firstPlayerWins }: Myth, players: Players): VNode {
  const player = playerAt(players, firstPlayerWins ? 0 : 1);
  return (
    <p>
      <q>{tell({ kind: claim.kind, values: { ...claim.values, player: players[0] } })}</q>{" "}
      <small>{take === null ? say("myths.winner", { n, player }) : say("myths.move", { n, take, player })}</small>
    </p>
  );
}

export const myths: Panel<Myth[]> = {
  height({ width, settings, follows, attributes: { game, misere } }) {
    if (isOn(misere) || (game && !MAIN_GAME.test(game)))
      return HEADING + 20 * linesOf(sizeForAny(LONGEST.none, /^myths.none/), 14, width);
    const hasButtons = !settings.show || follows === "game";
    if (isWide(width)) return HEADING + 104 + (hasButtons ? BUTTON.height : 0);
    const textWidth = width - PADDING - (hasButtons ? BUTTON.width : 0);
    const lines =
      20 * linesOf(sizeForAny(LONGEST.claim, /^idea/), 16, textWidth, "serif") +
      17 * linesOf(sizeForAny(LONGEST.failure, /^myths.(winner|move)/), 12, textWidth);
    return HEADING + MOST_IDEAS * (PADDING + lines);
  },
  ask: ({ question, requests }) =>
    andThen(question.description(), ({ game, misere }) =>
      question.isSecret ? SECRET : requests.use("myths", { game, misere }),
    ),
  draw(found, model, { settings: { players }, width, follows }) {
    const { tabs } = model;
    const item = (myth: Myth): VNode => (
      <li aria-current={(follows === "game" && isOnShow(myth, model)) || undefined}>
        {claimAndFailure(myth, players)}
        {tabs.canWatch && (
          <Button action={() => tabs.watch(myth.n, myth.take, "ideas")}>{say("myths.watch", { n: myth.n })}</Button>
        )}
      </li>
    );
    return (
      <>
        <p class="heading">{say("myths.title")}</p>
        {found.length === 0 && <p class="quiet">{say("myths.none")}</p>}
        <ul class={isWide(width) ? "ideas across small" : "ideas small"}>{found.map(item)}</ul>
      </>
    );
  },
};
