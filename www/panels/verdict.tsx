// Who wins. The largest words are about the game on show, and best play stands apart where that is another game.

import "../styles/verdict.css";
import "../words/en/verdict.js";
import type { VNode } from "preact";
import type { Description, Story, Watch } from "../engine/results.js";
import { spell } from "../model/attributes.js";
import type { Model } from "../model/model.js";
import { momentOf } from "../model/moment.js";
import { Playing } from "../model/play.js";
import { andThen, done } from "../model/requests.js";
import type { Players } from "../model/settings.js";
import { LARGE_PILE, moveOfTurn, playerAt, winnerAt } from "../model/story.js";
import { Watching } from "../model/watch.js";
import { Button } from "../ui/controls.js";
import { player } from "../ui/marks.js";
import { leftText, moveText, positionLabel } from "../words/numbers.js";
import { isWideFor, roomForAll, roomForAny } from "../words/room.js";
import { say, weave } from "../words/say.js";
import { linesOf, NARROW, nameLength, type Outline, type Panel, positionLength } from "./panel.js";

/** From this width, the judge's answer shares the headline's line. */
const WIDE_FROM = 600;
const LONGEST_REASON = 54;
const [HEADLINE, WRAPPED, SECOND_ROW] = [38, 22, 28];
/** The least widths at which each has one line. */
const [HEADLINE_WIDTH, ASIDE_WIDTH] = [250, { alone: 200, withLink: 320 }];

function isWide(width: number): boolean {
  return isWideFor(width, WIDE_FROM, /^verdict.(wins|best|asked)$/);
}

export interface Verdict {
  best: Watch;
  /** The game on show, if it has a winner and is not the best line. */
  other: Story | undefined;
}

/** On a phone, a whole view keeps the room over its stage for the headline, and gives the reason further down. */
export function isReasonDeferred({ has, figureWidth }: Outline): boolean {
  return has("tabs") && figureWidth <= NARROW;
}

export function reasonLines(outline: Outline): number {
  return linesOf(
    roomForAny(LONGEST_REASON, /^verdict.(winning|losing|stuck)/) +
      3 * positionLength(outline) +
      2 * nameLength(outline),
    15,
    outline.width,
  );
}

export function reason({ decision, story }: Watch, [first, second]: Players): string {
  const [start = 0, next = 0] = story.line;
  const [turn, from] = [story.turns[0], positionLabel(start)];
  if (!turn) return say(decision.firstPlayerWins ? "verdict.stuckWins" : "verdict.stuck", { first, from });
  if (!decision.firstPlayerWins) return say("verdict.losing", { from, second });
  const move = moveText(moveOfTurn(story, turn));
  return say("verdict.winning", { from, first, move, left: leftText(next, turn.pile), second });
}

function headline(story: Story, kind: "best" | "game", players: Players): VNode {
  const side = winnerAt(story, story.turns.length);
  const winner = playerAt(players, side);
  return (
    <p class="winner" data-spoken={`${say(`verdict.${kind}`, { wins: say("verdict.wins", { player: winner }) })}.`}>
      {weave(`verdict.${kind}`, { wins: <b>{weave("verdict.wins", { player: player(winner, side) })}</b> })}
    </p>
  );
}

function judged({ judge, position }: Description, { decision }: Watch): VNode {
  return (
    <code class="judge">
      {judge && typeof position === "number" ? `${judge.name}(${position})` : say("verdict.asked")}:{" "}
      <b>{String(decision.firstPlayerWins)}</b>
    </code>
  );
}

function aside({ best, other }: Verdict, { tabs, isPlayed, makeup, settings, question }: Model, width: number): VNode {
  const side = winnerAt(best.story, 0);
  // Without tabs, a reader who left their own game could not come back to it.
  const canWatch = other && (!isPlayed || makeup.has("tabs"));
  return (
    <p class="aside">
      <span data-spoken="">{weave("verdict.aside", { player: player(playerAt(settings.players, side), side) })}</span>
      {isWide(width) && judged(question.lastGood as Description, best)}
      {canWatch && (
        <Button class="link" action={tabs.watchBest}>
          {say("verdict.showBest")}
        </Button>
      )}
    </p>
  );
}

export const verdict: Panel<Verdict> = {
  height(outline) {
    const reasonHeight = isReasonDeferred(outline) ? 0 : 22 * reasonLines(outline);
    if (isWide(outline.width)) return HEADLINE + Math.max(SECOND_ROW, reasonHeight);
    const headline = HEADLINE + (outline.width < roomForAll(HEADLINE_WIDTH, /^verdict.(wins|best)$/) ? WRAPPED : 0);
    const linkWraps = outline.width < roomForAll(ASIDE_WIDTH.withLink, /^verdict.(aside|showBest)$/);
    const asideWraps = outline.width < roomForAll(ASIDE_WIDTH.alone, /^verdict.aside/);
    return headline + Math.max(asideWraps ? 72 : linkWraps ? 48 : SECOND_ROW, 20 + reasonHeight);
  },
  ask: (model) =>
    andThen(model.use(Watching).best(), (best) => {
      if (model.makeup.follows !== "game" || (model.question.isSecret && !model.isPlayed))
        return done({ best, other: undefined });
      if (model.isPlayed) {
        const story = momentOf(model).value?.story;
        return done({ best, other: story?.isOver ? story : undefined });
      }
      // Best play stays on show while another line is searched for, or if none is found.
      const line = model.use(Watching).line();
      const isBrief = line.state === "working" && !line.progress;
      if (isBrief && !(Number(best.story.line[0]) > LARGE_PILE)) return line;
      const story = line.value?.story ?? best.story;
      const opened = (one: Story): string =>
        spell(one.line.slice(0, (model.question.lastGood?.opening.length ?? 0) + 1));
      return done({ best, other: opened(story) === opened(best.story) ? undefined : story });
    }),
  draw(data, model, box) {
    const { question, isPlayed } = model;
    const play = model.use(Playing);
    const [{ best, other }, { players }] = [data, box.settings];
    const description = question.lastGood as Description;
    if (other) {
      return (
        <>
          {headline(other, "game", players)}
          {aside(data, model, box.width)}
        </>
      );
    }
    if (question.isSecret || isPlayed) {
      return (
        <>
          <p class="winner asking">{say("secret.question", { position: positionLabel(description.position) })}</p>
          {question.isRevealed || play.hasHints
            ? aside(data, model, box.width)
            : box.settings.help && (
                <p class="aside">
                  <Button class="link" action={question.reveal}>
                    {say("secret.reveal")}
                  </Button>
                </p>
              )}
        </>
      );
    }
    return (
      <>
        <div class={isWide(box.width) ? "headline" : "headline stacked"}>
          {headline(best.story, "best", players)}
          {judged(description, best)}
        </div>
        {!isReasonDeferred(box) && (
          <p class="reason" data-spoken="">
            {reason(best, players)}
          </p>
        )}
      </>
    );
  },
};
