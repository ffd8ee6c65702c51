// The reader's turn: the moves to choose from, and the mistakes made.

import "../../words/en/moves.js";
import "../../words/en/play.js";
import "../../words/en/row-stage.js";
import type { VNode } from "preact";
import type { GameRecord, ListedMove, Move } from "../../engine/results.js";
import { isRow } from "../../engine/rows.js";
import type { Model } from "../../model/figure/model.js";
import { BOTH, Playing, type Turn } from "../../model/game/play.js";
import { hasManyPiles, moverAt, playerAt, sizeAt } from "../../model/game/record.js";
import { standingCaption } from "../../stage/captions.js";
import { rowStandingCaption } from "../../stage/row/captions.js";
import { Button, Chips, Select } from "../../ui/controls.js";
import { badge, player, sideOf } from "../../ui/marks.js";
import { unlessRepeated } from "../../ui/pointing.js";
import { Rest, Status } from "../../ui/status.js";
import { moveOrder, needsOwnWords } from "../../words/moves.js";
import { moveText, positionLabel } from "../../words/numbers.js";
import { say, weave } from "../../words/say.js";
import { pager } from "./pager.js";
import { choiceText, headingOf, pileMoveField } from "./pile-turn.js";
import { actChoice, marginHint, rowMistake, rowMoveField } from "./row-turn.js";

/** More scroll. */
const MISTAKES_IN_VIEW = 3;

/** The steps of the mistakes. After the game, all of them. During it, the last is a help. */
function mistakesToTell({ record }: Turn, { question, settings }: Model): number[] {
  const all = record.turns.flatMap(({ missed }, step) => (missed === null ? [] : step));
  return question.isSecret ? [] : record.isOver ? all : settings.help ? all.slice(-1) : [];
}

function pileMistake({ line, turns }: GameRecord, step: number, player: string): string {
  const both = [turns[step]?.move, turns[step]?.missed] as Move[];
  const isQuoted = both.some(needsOwnWords);
  const [move, better] = both.map(isQuoted ? moveOrder : moveText) as [string, string];
  const position = positionLabel(line[step] ?? 0, line[step - 1]);
  return say(isQuoted ? "rowPlay.mistake" : "play.mistake", { position, player, move, better });
}

function mistakeItem(step: number, { record }: Turn, model: Model): VNode {
  const play = model.use(Playing);
  const told = isRow(record.line[0]) ? rowMistake : pileMistake;
  return (
    <li class="mistake">
      <span data-spoken="">{told(record, step, playerAt(model.settings.players, moverAt(record, step)))}</span>{" "}
      {model.settings.help && model.makeup.has("tabs") && play.isOwn(step) && (
        <Button class="link" action={() => play.undoFrom(step)}>
          {say("play.undoMistake")}
        </Button>
      )}
    </li>
  );
}

function pileChooser({ record, step, piles, pile }: Turn, play: Playing): VNode {
  const isMenu = hasManyPiles(record);
  const name = record.kind === "stairs" ? "play.stair" : "play.pile";
  const Chooser = isMenu ? Select : Chips;
  return (
    <Chooser
      id="pile"
      label={say("play.piles")}
      options={[...piles]
        .sort((one, other) => Number(one === BOTH) - Number(other === BOTH))
        .map((index) => [
          String(index),
          index === BOTH
            ? say("play.both")
            : say(isMenu ? "play.pileOf" : name, { pile: index + 1, count: sizeAt(record, step, index) }),
        ])}
      chosen={String(pile)}
      choose={(index) => play.choosePile(Number(index))}
    />
  );
}

function hint({ wins, margin }: ListedMove, now: Turn, player: string): VNode {
  if (margin !== undefined) return marginHint(margin, now, player);
  if (wins === null) return <span class="badge unjudged">{say("play.hintUnknown")}</span>;
  return badge(wins, say(wins ? "play.hintWins" : "play.hintLoses", { player }));
}

function choices(now: Turn, play: Playing, mover: string, hasField: boolean, room: number): VNode {
  const { step, pile, options, aim, proof } = now;
  const isTyping = hasField && play.isTyping;
  const isSplitting = now.record.kind === "split";
  const [sample] = now.legal;
  const headings = options.items.map((option) => headingOf(option, now));
  return (
    <>
      {pile !== undefined && pileChooser(now, play)}
      <div
        key={`${step}/${pile}/${options.first}`}
        class={`options scrolls ${proof ? "filling" : ""} ${isSplitting ? "tall" : ""}`}
        style={{ "--room": `${room}px` }}
      >
        {options.items.map((option, index) => [
          headings[index] !== headings[index - 1] && [<span />, <span class="quiet">{headings[index]}</span>],
          <Button
            title={needsOwnWords(option.move) ? moveOrder(option.move) : undefined}
            class={option === aim ? `aimed ${sideOf(moverAt(now.record, step))}` : ""}
            data-heir={(index === 0 && !isTyping) || undefined}
            action={unlessRepeated(() => play.pick(option.move))}
            onPointerMove={() => play.aimAt(option)}
            // A scroll can take it from under a resting pointer while the keys aim at another.
            onPointerLeave={() => option === aim && play.aimAt(undefined)}
            onFocus={({ currentTarget }) => currentTarget.matches(":focus-visible") && play.aimAt(option)}
            onBlur={() => play.aimAt(undefined)}
          >
            {option.act ? actChoice(option.act) : choiceText(option, now)}
            {play.hasHints && hint(option, now, mover)}
          </Button>,
        ])}
      </div>
      {pager(options, isSplitting)}
      {hasField && (sample?.act ? rowMoveField(sample, play, isTyping) : pileMoveField(now, play, isTyping))}
    </>
  );
}

/** The winning move where that is all the hints know, and otherwise how many moves there are. */
function summary({ proof, count, legal, options, record }: Turn): string {
  if (needsOwnWords(proof)) return say("play.hintOrder", { move: moveOrder(proof) });
  if (proof) return say("play.hintMove", { take: moveText(proof) });
  const listed = record.kind === "split" ? options.total : legal.length;
  if (count === null) return say("play.countless", { listed });
  if (count !== legal.length) return say("moves.some", { listed, count });
  return say(listed < count ? "play.distinct" : "play.choices", { count: listed });
}

export function turn(now: Turn, model: Model, hasField: boolean, room: { options: number; mistake: number }): VNode {
  const {
    makeup,
    settings: { players },
  } = model;
  const play = model.use(Playing);
  const { record, step, mover, rest, search } = now;
  const side = moverAt(record, step);
  const name = playerAt(players, side);
  const mistakes = mistakesToTell(now, model);
  return (
    <div class="turn">
      <p class="title" data-spoken={makeup.has("caption") ? undefined : ""}>
        {mover || search
          ? weave("play.turn", { player: player(name, side) })
          : makeup.has("caption")
            ? say("play.over")
            : (isRow(record.line[0]) ? rowStandingCaption : standingCaption)(record, step, players, true)}{" "}
        {mover === "reader" && <span class="quiet">{summary(now)}</span>}
      </p>
      {mover === "reader" &&
        choices(now, play, name, hasField, room.options + (mistakes.length > 0 ? 0 : room.mistake))}
      {mover === "computer" && <p class="quiet waiting">{say("play.thinking")}</p>}
      {search && <Status request={search} model={model} />}
      {!mover && !search && (
        <p class="waiting">
          <Button class="primary" data-heir action={unlessRepeated(play.restart)}>
            {say("play.again")}
          </Button>
        </p>
      )}
      {mistakes.length > 0 && (
        <ul
          class="mistakes scrolls"
          style={{ maxHeight: `${MISTAKES_IN_VIEW * room.mistake}px` }}
          tabIndex={mistakes.length > MISTAKES_IN_VIEW ? 0 : undefined}
        >
          {mistakes.map((mistake) => mistakeItem(mistake, now, model))}
        </ul>
      )}
      {rest && <Rest request={rest} model={model} />}
    </div>
  );
}
