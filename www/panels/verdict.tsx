// Who wins. The largest words are about the game on show, and best play stands apart where that is another game.

import "../styles/verdict.css";
import "../words/en/line.js";
import "../words/en/verdict.js";
import "../words/en/row-answers.js";
import { type ComponentChildren, toChildArray, type VNode } from "preact";
import type { Description, GameKind, GameRecord, Watch } from "../engine/results.js";
import { isRow } from "../engine/rows.js";
import type { Model } from "../model/figure/model.js";
import { andThen, done, type Request } from "../model/figure/requests.js";
import type { Players } from "../model/figure/settings.js";
import { momentOf } from "../model/game/moment.js";
import { Playing } from "../model/game/play.js";
import { LARGE_PILE, playerAt, winnerAt } from "../model/game/record.js";
import { isTiedAt, outlookAt } from "../model/game/scores.js";
import { Watching } from "../model/game/watch.js";
import { Button } from "../ui/controls.js";
import { player } from "../ui/marks.js";
import { moveLeaving } from "../words/moves.js";
import { leftText, moveText, positionLabel } from "../words/numbers.js";
import { rowReason, startLabel } from "../words/row-answers.js";
import { joined, say, weave } from "../words/say.js";
import { isWideFor, sizeForAll, sizeForAny } from "../words/text-size.js";
import { seemsWordy } from "./likely-game.js";
import {
  isCompact,
  linesOf,
  nameLength,
  type Outline,
  type Panel,
  pileOf,
  positionLength,
  writtenRow,
} from "./panel.js";

/** From this width, the judge's answer shares the headline's line. */
const WIDE_FROM = 600;
const [LONGEST_REASON, JUDGE_LENGTH] = [54, 66];
/** The characters of a reason that quotes its move, and the most nim-values that it writes out. */
const [WORDY_REASON, MOST_TERMS] = [112, 4];
/** The characters of a row's reason and of its judge's question, and the pixels of a score, without their digits. */
const ON_ROW = { reason: 78, judge: 100, score: 40, digit: 9 };
/** A score of up to this many characters stays on one line. */
const SHORT_SCORE = 20;
const [HEADLINE, COMPACT, WRAPPED, SECOND_ROW] = [38, 30, 22, 28];
/** The least widths at which each has one line. */
const [HEADLINE_WIDTH, ASIDE_WIDTH] = [250, { alone: 200, withLink: 320 }];

function isWide(width: number): boolean {
  return isWideFor(width, WIDE_FROM, /^verdict.(wins|best|asked)$/);
}

export interface Verdict {
  /** None while a whole view waits for it, and says so under its pile. */
  best: Watch | undefined;
  /** The game on show, if it is the reader's own and over, or ends otherwise than best play. */
  other: GameRecord | undefined;
}

/** About how many characters a score on the figure's row takes. */
function scoreLength(outline: Outline): number {
  const sum = writtenRow(outline).reduce((total, value) => total + Math.abs(value), 0);
  return 1.3 * String(sum).length;
}

function scoreWidth(outline: Outline): number {
  const { row, n } = outline.attributes;
  // A game with a target scores nothing.
  return row && !n ? (isCompact(outline) ? 0.76 : 1) * (ON_ROW.score + 2 * ON_ROW.digit * scoreLength(outline)) : 0;
}

/** The characters of the reason, without its names. */
export function reasonLength(outline: Outline): number {
  return outline.attributes.row
    ? sizeForAll(ON_ROW.reason, /^(outcome.(ahead|firstMove)|act.takeRight)/) + 2 * scoreLength(outline)
    : (seemsWordy(outline)
        ? sizeForAny(WORDY_REASON, /^why/)
        : sizeForAny(LONGEST_REASON, /^verdict.(winning|losing|stuck)/)) +
        3 * positionLength(outline);
}

function reasonLines(outline: Outline): number {
  return linesOf(reasonLength(outline) + 2 * nameLength(outline), 15, outline.width);
}

function explainedHeight(outline: Outline): number {
  const length = sizeForAny(outline.attributes.row ? ON_ROW.judge : JUDGE_LENGTH, /^verdict.judge/);
  const judge = 8 + 20 * linesOf(length, 14, outline.width);
  return 22 * reasonLines(outline) + (pileOf(outline) <= LARGE_PILE ? judge : 0);
}

/** Why the position at this step is a losing one, where piles split or are tied together. */
function whyLosing({ kind, evidence }: GameRecord, step: number): string {
  const { values, key = 0 } = evidence[step] ?? {};
  if (!values) return say("why.moves");
  const sum = values.length > 1 && values.length <= MOST_TERMS ? `${values.join("\u00a0XOR\u00a0")}\u00a0=\u00a00` : 0;
  return say(`why.${kind as Exclude<GameKind, "amounts" | "row">}`, { sum, key, term: values.at(-1) ?? 0 });
}

export function reason({ decision, record }: Watch, [first, second]: Players): string {
  const [start = 0, next = 0] = record.line;
  if (isRow(start)) return rowReason(record, [first, second]);
  const [turn, from] = [record.turns[0], positionLabel(start)];
  // The first move may leave a pile too large to write.
  if (!turn && !record.isOver) return say("line.cut", { count: 1 });
  if (!turn) return say(decision.firstPlayerWins ? "verdict.stuckWins" : "verdict.stuck", { first, from });
  if (record.kind !== "amounts")
    return decision.firstPlayerWins
      ? say("verdict.puts", { act: moveLeaving({ ...turn, to: next }), second, why: whyLosing(record, 1) })
      : say("verdict.lost", { first, why: whyLosing(record, 0) });
  if (!decision.firstPlayerWins) return say("verdict.losing", { from, second });
  const move = moveText(turn.move);
  return say("verdict.winning", { from, first, move, left: leftText(next, turn.pile), second });
}

function winnerOf(record: GameRecord): number {
  return winnerAt(record, record.turns.length);
}

function endsAlike(one: GameRecord, other: GameRecord): boolean {
  const endOf = (record: GameRecord): string => String(outlookAt(record, record.turns.length) ?? winnerOf(record));
  return endOf(one) === endOf(other);
}

/** How a game ends: the winner, a tie or a lone player's total, and the score where there is one. */
export function outcome(record: GameRecord, kind: "best" | "game", players: Players): (string | VNode)[] {
  const last = record.turns.length;
  const [side, scores] = [record.isSolo ? 0 : winnerOf(record), outlookAt(record, last)];
  const values = { player: player(playerAt(players, side), side), total: scores?.[0] ?? 0 };
  const result = isTiedAt(record, last) ? "outcome.tie" : record.isSolo ? "outcome.total" : "verdict.wins";
  const words: (string | VNode)[] = weave(scores && kind === "game" ? "outcome.game" : `verdict.${kind}`, {
    wins: <b>{weave(result, values)}</b>,
  });
  if (!scores || record.isSolo) return words;
  const score = say("outcome.points", { high: Math.max(...scores), low: Math.min(...scores) });
  return weave("outcome.score", {
    outcome: <span>{words}</span>,
    score: <span class={score.length > SHORT_SCORE ? "final" : "final short"}>{score}</span>,
  });
}

function headline(record: GameRecord, kind: "best" | "game", players: Players): VNode {
  const words = outcome(record, kind, players);
  return (
    <p class="winner" data-spoken={`${textIn(words)}.`}>
      {words}
    </p>
  );
}

function textIn(markup: ComponentChildren): string {
  return toChildArray(markup)
    .map((part) => (typeof part === "object" ? textIn(part.props.children) : part))
    .join("");
}

function calledAs({ judge, position, rowGame }: Description): string {
  const problem = rowGame?.problem;
  if (problem)
    return problem.readsInput
      ? say("asks.output")
      : `${problem.function}(${problem.parameters.length > 1 ? "…" : problem.parameters})`;
  return judge && typeof position === "number" ? `${judge.name}(${position})` : say("verdict.asked");
}

function judged(description: Description, { decision }: Watch): VNode {
  return (
    <code class="judge">
      {calledAs(description)}: <b>{JSON.stringify(decision.answer)}</b>
    </code>
  );
}

/** What the problem's judge asks. Of piles, that is said only where n is one of its cases. */
function judgesQuestion({ judge, position, rowGame, entry }: Description, player: string): string | false {
  if (!rowGame)
    return !!judge && typeof position === "number" && position <= judge.bound && say("verdict.judge", { player });
  const asks = say(`asks.${rowGame.problem.asks}`, { judge: entry?.source ?? "", player });
  return rowGame.isJudged ? asks : joined(asks, say("asks.outside"));
}

/** The question that the verdict answers. */
export function whoWins({ position, rowGame }: Description, [player]: Players): string {
  return say(rowGame?.isSolo ? "pose.total" : "secret.question", { position: startLabel(position), player });
}

/** The reason, and what the problem's judge expects. */
function explained(best: Watch, description: Description, players: Players): VNode {
  const asked = judgesQuestion(description, players[0]);
  return (
    <>
      <p class="reason" data-spoken="">
        {reason(best, players)}
      </p>
      {asked && (
        <p class="quiet judged">
          {asked} {judged(description, best)}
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
      <span data-spoken="">
        {best.decision.scores
          ? weave("outcome.aside", { outcome: <span>{outcome(best.record, "best", settings.players)}</span> })
          : weave("verdict.aside", { player: player(playerAt(settings.players, side), side) })}
      </span>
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
  return done({ best, other: endsAlike(record, best.record) ? undefined : record });
}

export const verdict: Panel<Verdict> = {
  height(outline) {
    const { width, settings, has } = outline;
    const score = scoreWidth(outline);
    const wraps = (least: number, kinds: RegExp): boolean => width < sizeForAll(least, kinds) + score;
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
    if (isWide(width - score)) return HEADLINE + Math.max(SECOND_ROW, reasonHeight);
    const headline = HEADLINE + (wraps(HEADLINE_WIDTH, /^verdict.(wins|best)$/) ? WRAPPED : 0);
    return headline + Math.max(asideHeight, (has("tabs") ? 0 : 20) + reasonHeight);
  },
  ask(model) {
    const best = model.use(Watching).best();
    const isLong = best.state === "working" ? best.progress : best.state === "slow" || best.state === "cancelled";
    if (isLong && model.makeup.has("tabs") && model.makeup.has("stage") && !model.isPlayed && !model.question.isSecret)
      return andThen(model.question.description(), () => done({ best: undefined, other: undefined }));
    return andThen(best, (value) => compared(value, model));
  },
  draw({ best, other }, model, box) {
    const { question, isPlayed } = model;
    const { players, help } = box.settings;
    const description = question.lastGood as Description;
    // A row would take several lines here, and is on show anyway.
    const brief = box.has("stage") && description.rowGame;
    const asking = (
      <p class="winner asking">
        {brief ? say(brief.isSolo ? "pose.howMuch" : "pose.who") : whoWins(description, players)}
      </p>
    );
    if (!best) return asking;
    if (other) {
      return (
        <>
          {headline(other, "game", players)}
          {!endsAlike(other, best.record) && aside(best, other, model, box.width)}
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
        <div class={isWide(box.width - scoreWidth(box)) ? "headline" : "headline stacked"}>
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
