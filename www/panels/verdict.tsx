// Who wins. The largest words are about the game on show, and best play stands apart where that is another game.

import "../styles/verdict.css";
import "../words/en/verdict.js";
import type { VNode } from "preact";
import type { Description, GameRecord, Watch } from "../engine/results.js";
import type { Model } from "../model/figure/model.js";
import { andThen, done, type Request } from "../model/figure/requests.js";
import type { Players } from "../model/figure/settings.js";
import { momentOf } from "../model/game/moment.js";
import { Playing } from "../model/game/play.js";
import { LARGE_PILE, playerAt, winnerAt } from "../model/game/record.js";
import { Watching } from "../model/game/watch.js";
import { Button } from "../ui/controls.js";
import { player } from "../ui/marks.js";
import { leftText, moveText, positionLabel } from "../words/numbers.js";
import { say, weave } from "../words/say.js";
import { isWideFor, sizeForAll, sizeForAny } from "../words/text-size.js";
import { isCompact, linesOf, nameLength, type Outline, type Panel, pileOf, positionLength } from "./panel.js";

/** From this width, the judge's answer shares the headline's line. */
const WIDE_FROM = 600;
const [LONGEST_REASON, JUDGE_LENGTH] = [54, 66];
const [HEADLINE, COMPACT, WRAPPED, SECOND_ROW] = [38, 30, 22, 28];
/** The least widths at which each has one line. */
const [HEADLINE_WIDTH, ASIDE_WIDTH] = [250, { alone: 200, withLink: 320 }];

function isWide(width: number): boolean {
  return isWideFor(width, WIDE_FROM, /^verdict.(wins|best|asked)$/);
}

export interface Verdict {
  /** None while a whole view waits for it, and says so under its pile. */
  best: Watch | undefined;
  /** The game on show, if it is the reader's own and over, or has another winner than best play. */
  other: GameRecord | undefined;
}

function reasonLines(outline: Outline): number {
  return linesOf(
    sizeForAny(LONGEST_REASON, /^verdict.(winning|losing|stuck)/) +
      3 * positionLength(outline) +
      2 * nameLength(outline),
    15,
    outline.width,
  );
}

function explainedHeight(outline: Outline): number {
  const judge = 8 + 20 * linesOf(sizeForAny(JUDGE_LENGTH, /^verdict.judge/), 14, outline.width);
  return 22 * reasonLines(outline) + (pileOf(outline) <= LARGE_PILE ? judge : 0);
}

export function reason({ decision, record }: Watch, [first, second]: Players): string {
  const [start = 0, next = 0] = record.line;
  const [turn, from] = [record.turns[0], positionLabel(start)];
  if (!turn) return say(decision.firstPlayerWins ? "verdict.stuckWins" : "verdict.stuck", { first, from });
  if (!decision.firstPlayerWins) return say("verdict.losing", { from, second });
  const move = moveText(turn.move);
  return say("verdict.winning", { from, first, move, left: leftText(next, turn.pile), second });
}

function winnerOf(record: GameRecord): number {
  return winnerAt(record, record.turns.length);
}

function headline(record: GameRecord, kind: "best" | "game", players: Players): VNode {
  const side = winnerOf(record);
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

/** The reason, and what the problem's judge expects, where n is one of its cases. */
function explained(best: Watch, description: Description, players: Players): VNode {
  const { judge, position } = description;
  return (
    <>
      <p class="reason" data-spoken="">
        {reason(best, players)}
      </p>
      {judge && typeof position === "number" && position <= judge.bound && (
        <p class="quiet judged">
          {say("verdict.judge", { player: players[0] })} {judged(description, best)}
        </p>
      )}
    </>
  );
}

function aside(
  best: Watch,
  other: GameRecord | undefined,
  { tabs, isPlayed, makeup, settings, question }: Model,
  width: number,
): VNode {
  const side = winnerAt(best.record, 0);
  // Without tabs, a reader who left their own game could not come back to it.
  const canWatch = other && (!isPlayed || makeup.has("tabs"));
  return (
    <p class="aside">
      <span data-spoken="">{weave("verdict.aside", { player: player(playerAt(settings.players, side), side) })}</span>
      {isWide(width) && !makeup.has("tabs") && judged(question.lastGood as Description, best)}
      {canWatch && (
        <Button class="link" action={tabs.watchBest}>
          {say("verdict.showBest")}
        </Button>
      )}
    </p>
  );
}

/** Best play, and the game on show where that needs words of its own. */
function compared(best: Watch, model: Model): Request<Verdict> {
  if (model.makeup.follows !== "game" || (model.question.isSecret && !model.isPlayed))
    return done({ best, other: undefined });
  if (model.isPlayed) {
    const record = momentOf(model).value?.record;
    return done({ best, other: record?.isOver ? record : undefined });
  }
  // Best play stays on show while another line is searched for, or if none is found.
  const line = model.use(Watching).line();
  const isBrief = line.state === "working" && !line.progress;
  if (isBrief && !(Number(best.record.line[0]) > LARGE_PILE)) return line;
  const record = line.value?.record ?? best.record;
  return done({ best, other: winnerOf(record) === winnerOf(best.record) ? undefined : record });
}

export const verdict: Panel<Verdict> = {
  height(outline) {
    const { width, settings, has } = outline;
    const wraps = (least: number, kinds: RegExp): boolean => width < sizeForAll(least, kinds);
    const asideHeight = wraps(ASIDE_WIDTH.alone, /^verdict.aside/)
      ? 72
      : wraps(ASIDE_WIDTH.withLink, /^verdict.(aside|showBest)$/)
        ? 48
        : SECOND_ROW;
    if (isCompact(outline)) {
      const hasAside = settings.view === "play" || settings.hideAnswer || settings.quiz || outline.attributes.opening;
      const headline = COMPACT + (wraps(0.76 * HEADLINE_WIDTH, /^verdict.(wins|best)$/) ? WRAPPED : 0);
      return hasAside ? Math.max(headline, COMPACT + asideHeight) : headline;
    }
    const reasonHeight = has("tabs") ? explainedHeight(outline) : 22 * reasonLines(outline);
    if (isWide(width)) return HEADLINE + Math.max(SECOND_ROW, reasonHeight);
    const headline = HEADLINE + (wraps(HEADLINE_WIDTH, /^verdict.(wins|best)$/) ? WRAPPED : 0);
    return headline + Math.max(asideHeight, (has("tabs") ? 0 : 20) + reasonHeight);
  },
  ask(model) {
    const best = model.use(Watching).best();
    const isLong = best.state === "working" ? best.progress : best.state === "slow" || best.state === "cancelled";
    if (isLong && model.makeup.has("tabs") && model.makeup.has("stage") && !model.isPlayed && !model.question.isSecret)
      return done({ best: undefined, other: undefined });
    return andThen(best, (value) => compared(value, model));
  },
  draw({ best, other }, model, box) {
    const { question, isPlayed } = model;
    const { players, help } = box.settings;
    const description = question.lastGood as Description;
    const asking = (
      <p class="winner asking">{say("secret.question", { position: positionLabel(description.position) })}</p>
    );
    if (!best) return asking;
    if (other) {
      return (
        <>
          {headline(other, "game", players)}
          {winnerOf(other) !== winnerOf(best.record) && aside(best, other, model, box.width)}
        </>
      );
    }
    if (question.isSecret || isPlayed) {
      return (
        <>
          {asking}
          {question.isRevealed || model.use(Playing).hasHints
            ? aside(best, other, model, box.width)
            : help && (
                <p class="aside">
                  <Button class="link" action={question.reveal}>
                    {say("secret.reveal")}
                  </Button>
                </p>
              )}
        </>
      );
    }
    if (box.has("tabs")) {
      return (
        <>
          {headline(best.record, "best", players)}
          {!isCompact(box) && explained(best, description, players)}
        </>
      );
    }
    return (
      <>
        <div class={isWide(box.width) ? "headline" : "headline stacked"}>
          {headline(best.record, "best", players)}
          {judged(description, best)}
        </div>
        <p class="reason" data-spoken="">
          {reason(best, players)}
        </p>
      </>
    );
  },
};

/** Over the game there is room only for the headline, so this explains it under the game. */
export const lateReason: Panel<Watch> = {
  height: (outline) => (isCompact(outline) ? explainedHeight(outline) + (outline.attributes.opening ? 20 : 0) : 0),
  ask: (model) => model.use(Watching).best(),
  draw: (best, { question }, box) =>
    isCompact(box) && (
      <>
        {box.attributes.opening && <p class="quiet">{say("facts.heading")}</p>}
        {explained(best, question.lastGood as Description, box.settings.players)}
      </>
    ),
};
