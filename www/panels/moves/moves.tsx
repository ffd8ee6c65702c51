// The moves there are: the first player's in a watched game, and the reader's in a played one.

import "../../styles/moves.css";
import "../../words/en/play.js";
import { spell } from "../../model/figure/attributes.js";
import { fewOf } from "../../model/figure/pages.js";
import { andThen } from "../../model/figure/requests.js";
import { momentOf } from "../../model/game/moment.js";
import { Playing, type Turn } from "../../model/game/play.js";
import { LARGE_PILE, lastMistakeOf } from "../../model/game/record.js";
import { type FirstMoves, Watching } from "../../model/game/watch.js";
import { hasChanged } from "../../once.js";
import { follow, showOnce } from "../../ui/scrolling.js";
import { sizeForAny } from "../../words/text-size.js";
import { likelyStones, seemsWordy } from "../likely-game.js";
import { linesOf, nameLength, type Outline, type Panel, pileOf, positionLength } from "../panel.js";
import { firstMoves, WHOLE_UP_TO } from "./first-moves.js";
import { rowTurnRoom } from "./row-turn.js";
import { turn } from "./turn.js";

const TITLE = 28;
const FIRST_MOVE = {
  choice: { width: 250, height: 48, mostRows: 5 },
  listed: { width: 226, height: 52, mostRows: 5 },
};
/** The tallest list ends in the middle of a row, which shows that there are more. */
const OPTION = { width: 100, height: 42, hint: 16, mostRows: 4, tallest: 140 };
const CONTROL = 36;
const FIELD = 64;
/** With its count of choices. */
const LONGEST_TITLE = 31;
const LONGEST_MISTAKE = 76;
/** A figure of a few panels offers a field only where the buttons may be many. */
const TYPED_FROM = 100;

const PICTURED_MOVES = 24;

function hasField(outline: Outline): boolean {
  return !(outline.settings.show || outline.attributes.row) || pileOf(outline) > TYPED_FROM;
}

function isLarge(outline: Outline): boolean {
  return !outline.attributes.piles && pileOf(outline) > LARGE_PILE;
}

/** A first move is a choice where another panel plays it. */
function isChoice({ has, isPicture }: Outline): boolean {
  return !isPicture && ["stage", "caption", "graph", "line", "game-tree", "positions"].some(has);
}

/** Most games have about √n moves. A small pile may have more divisors than that. A row has two or three, or one a stone. */
function likelyCount(outline: Outline): number {
  const [pile, { row, game }] = [pileOf(outline), outline.attributes];
  if (row) return /(vi?|viii|x|win)$/i.test(game ?? "") ? Math.max(2, pile) : /iii$/i.test(game ?? "") ? 3 : 2;
  if (seemsWordy(outline)) return Math.max(2, (/grun|fib|stair/i.test(game as string) ? 1 : 2) * likelyStones(outline));
  const tried = /div/i.test(outline.attributes.game ?? "") && pile <= WHOLE_UP_TO ** 2 ? pile >> 1 : 0;
  const divisors = Array.from({ length: tried }, (_, index) => index + 1).filter((one) => pile % one === 0);
  return Math.max(2, divisors.length || Math.floor(Math.sqrt(pile)));
}

/** Any more scroll. */
function rowsOf(outline: Outline, { width, mostRows }: { width: number; mostRows: number }): number {
  return Math.min(mostRows, Math.ceil(likelyCount(outline) / Math.max(1, Math.floor(outline.width / width))));
}

function listRoom(outline: Outline): { list: number; filter: number; isLarge: boolean; mayGrow: boolean } {
  const row = FIRST_MOVE[isChoice(outline) ? "choice" : "listed"];
  const rows = rowsOf(outline, likelyCount(outline) <= WHOLE_UP_TO ? { ...row, mostRows: WHOLE_UP_TO } : row);
  return {
    list: rows * row.height,
    filter:
      rows > 1 &&
      (outline.attributes.row || seemsWordy(outline) ? likelyCount(outline) > WHOLE_UP_TO : pileOf(outline) > 20)
        ? CONTROL
        : 0,
    isLarge: isLarge(outline),
    mayGrow: !seemsWordy(outline) || likelyCount(outline) <= WHOLE_UP_TO,
  };
}

/** The room that the buttons share with the word on a mistake. */
function turnRoom(outline: Outline): { options: number; mistake: number } {
  const row = OPTION.height + (outline.settings.hints ? OPTION.hint : 0);
  if (outline.attributes.row) return rowTurnRoom(outline, row);
  return {
    options: Math.min(OPTION.tallest, rowsOf(outline, OPTION) * row),
    mistake: 18 + 19 * linesOf(sizeForAny(LONGEST_MISTAKE, /^play.mistake/), 13, outline.width - 20),
  };
}

/** A picture has the first moves of a long list, and of a watched game also those that win or are best. */
function pictured(data: FirstMoves | Turn): FirstMoves | Turn {
  if ("mover" in data) {
    const options = fewOf({ ...data.options, items: data.legal }, PICTURED_MOVES, () => 0);
    return { ...data, options, legal: options.items, pile: undefined };
  }
  const page = fewOf(
    data.page,
    PICTURED_MOVES,
    (move) =>
      Number(move === data.chosen) + Number(move.margin === undefined ? move.wins : move.margin === data.bestMargin),
  );
  return { ...data, page, listed: page.items.length };
}

export const moves: Panel<FirstMoves | Turn> = {
  height(outline) {
    const { settings, attributes } = outline;
    if (settings.view !== "play") {
      const { list, filter } = listRoom(outline);
      const title = sizeForAny(LONGEST_TITLE, /^moves.titleFrom/) + nameLength(outline) + positionLength(outline);
      return TITLE + list + filter + (filter > 0 ? 22 * linesOf(title, 15, outline.width) - 18 : 0);
    }
    const { options, mistake } = turnRoom(outline);
    const hasRow = attributes.piles || (settings.hints && isLarge(outline));
    return TITLE + options + mistake + (hasField(outline) ? FIELD : 0) + (hasRow ? CONTROL : 0);
  },
  ask(model) {
    const moment = momentOf(model);
    // The list does not wait for the line that is picked in it, and so keeps the keyboard's focus.
    return model.isPlayed ? andThen(moment, () => model.use(Playing).turn()) : model.use(Watching).firstMoves();
  },
  draw(answer, model, box) {
    const data = box.isPicture ? pictured(answer) : answer;
    if (!("mover" in data)) return firstMoves(data, model, box.settings.players, isChoice(box), listRoom(box));
    const room = turnRoom(box);
    if (data.record.kind !== "split") return turn(data, model, hasField(box), room);
    // Splits have no chooser of piles, and need no field while their buttons are all on show.
    const isTyped =
      hasField(box) && (data.count !== data.legal.length || data.options.total > data.options.items.length);
    room.options += (box.attributes.piles ? CONTROL : 0) + (hasField(box) && !isTyped ? FIELD : 0);
    return turn(data, model, isTyped, room);
  },
  settle(element, data, model) {
    const play = model.use(Playing);
    showOnce(play.typed.refusal, element.querySelector(".problem"));
    if ("mover" in data) {
      const isNew = hasChanged(element, [lastMistakeOf(data.record)]);
      // Not that of a link, whose reader has done nothing yet.
      if (isNew && model.isTouched) element.querySelector(".mistakes")?.scrollIntoView({ block: "nearest" });
      return;
    }
    const [list, chosen] = [
      element.querySelector(".first-moves"),
      element.querySelector<HTMLElement>(".chosen, .proof"),
    ];
    // By value, so that the list stays where it is when its results are filled in.
    const place = [model.question.key, spell(data.chosen?.move), data.page.first, data.page.total];
    follow(list, chosen, place, FIRST_MOVE.choice.height);
  },
};
