// The recurrence with its numbers in: a card for each move from the cell in hand.

import "../../words/en/row-steps.js";
import "../../words/en/solvers.js";
import type { ComponentChildren, VNode } from "preact";
import type { Act, RowPosition } from "../../engine/results.js";
import { sideOf } from "../../model/game/record.js";
import { outcome } from "../../model/solver/narration.js";
import { stonesOf, type Trial, trialsOf, visitsOf, worthOf } from "../../model/solver/row-run.js";
import type { Size } from "../../ui/diagram.js";
import { actText } from "../../words/acts.js";
import { digits, signed, ungrouped } from "../../words/numbers.js";
import { say } from "../../words/say.js";
import { lengthOf } from "../../words/text-size.js";
import { cellName, cellOf, cellText, type Focus } from "./row-focus.js";
import { cellWidth, range, stoneWidth } from "./row-shapes.js";

/** The measures in `styles/row-table.css`, each with its gap: the line over the cards, and a card of two lines or one. */
export const CARD = { head: 22, tall: 56, flat: 29, width: 205, widest: 330, padding: 22 };
const FONT = { usual: 12, least: 9 };
/** The widths of a character of code, and of a letter. */
const [CHARACTER, LETTER] = [7.3, 5.8];

/** A number after a sign. */
function operand(value: number): string {
  return value < 0 ? `(${digits(value)})` : digits(value);
}

function card(look: string | false, top: ComponentChildren, working: string, result?: string): VNode {
  return (
    <div class={`card ${look || ""}`}>
      {top && <div aria-hidden="true">{top}</div>}
      <p>
        <span>{working}</span> {result && <b>{result}</b>}
      </p>
    </div>
  );
}

/** The row with what the move scores lit, and what it throws away hollow. A long part keeps only its first stones. */
function pebbles({ start, positions, current }: Focus, { kind, first, end }: Act, width: number): VNode {
  const stones = stonesOf(start, positions[current] as RowPosition);
  const [own, others] = kind.startsWith("drop") ? ["gone", "lit"] : ["lit", kind.startsWith("keep") ? "gone" : ""];
  const parts = [0, 1, 2].map((part) => stones.filter(([at]) => Number(at >= first) + Number(at >= end) === part));
  const room = Math.floor(width / (stoneWidth(start.row) + 5));
  const most =
    stones.length <= room ? room : Math.max(2, room - Math.min(room >> 1, end - first, stones.length - end + first));
  return (
    <span class="pebbles">
      {parts.map((part, place) =>
        part
          .slice(0, part.length > most ? most - 1 : most)
          .map(([, value]) => <i class={`pebble ${place === 1 ? own : others}`}>{ungrouped(value)}</i>)
          .concat(part.length > most ? <i>…</i> : []),
      )}
    </span>
  );
}

/** How far the type must shrink for a card to hold these words, and three of the run's longest numbers. */
function shrinkage({ trace }: Focus, words: string, width: number): number {
  return Math.min(1, width / (LETTER * lengthOf(words) + 2.25 * cellWidth(trace) + 14));
}

/** In words, where they fit. */
function working(focus: Focus, points: number, value: string, width: number): string {
  const { isSolo } = focus.game;
  const kind = isSolo ? "rowCard.solo" : "rowCard.against";
  if (shrinkage(focus, say(kind, { points: "", value: "" }), width) >= 1) return say(kind, { points, value });
  return `${digits(points)} ${isSolo ? "+" : "−"} ${value} =`;
}

/** The cards keep the height `least`, so that the line over them stands still. */
function frame(
  focus: Focus,
  room: Size,
  columns: number,
  head: ComponentChildren,
  cards: ComponentChildren,
  least = 0,
): VNode {
  const width = Math.min(room.width, columns * CARD.widest);
  const size = Math.max(FONT.least, FONT.usual * shrinkage(focus, " − () = ", width / columns - CARD.padding));
  return (
    <div class="cards" style={{ height: `${room.height}px` }}>
      <div class="cards-head">{head}</div>
      <div
        class="card-list"
        style={{
          gridTemplateColumns: `repeat(${columns}, 1fr)`,
          margin: `4px ${(room.width - width) / 2}px 0`,
          minHeight: `${least}px`,
          fontSize: `${size}px`,
        }}
      >
        {cards}
      </div>
    </div>
  );
}

function columnsOf({ start }: Focus, { width }: Size, most: number): number {
  return Math.max(1, Math.min(most, Math.floor(width / (CARD.width + 2 * (stoneWidth(start.row) - 22)))));
}

/** As many cards as fit, among them the chosen one. The quiz leaves the sums to the reader. */
export function moveCards(focus: Focus, room: Size): VNode {
  const { trace, game, trials, chosen, current, index, poser } = focus;
  let most = 1;
  for (const { length } of trialsOf(trace).values()) most = Math.max(most, length);
  const columns = columnsOf(focus, room, Math.max(2, most));
  const slots = (height: number): number => columns * Math.floor((room.height - CARD.head) / height);
  const isTall = slots(CARD.tall) >= Math.min(most, 3) || (slots(CARD.tall) >= 2 && slots(CARD.flat) < most);
  const height = isTall ? CARD.tall : CARD.flat;
  const count = Math.max(1, Math.min(most, slots(height)));
  const width = Math.min(CARD.widest, room.width / columns) - CARD.padding;
  const from = Math.max(0, trials.indexOf(chosen as Trial) + 1 - count);
  const [shown, cell] = [trials.slice(from, from + count), cellOf(focus, current)];
  const left = ({ to, knownAt }: Trial) => (knownAt <= index ? cellOf(focus, to) : undefined);
  const resultOf = (trial: Trial): string => {
    const value = game.isScored ? worthOf(trace, trial, game.isSolo) : undefined;
    return left(trial) && !poser ? cellText({ value, wins: !left(trial)?.wins }, game) : "?";
  };
  const cardOf = (trial: Trial): VNode => {
    const [{ act, to }, known, result] = [trial, left(trial), resultOf(trial)];
    const name = cellName(focus, to);
    const move = game.layout === "subset" ? actText(act) : pebbles(focus, act, width - CHARACTER * name.length - 8);
    const unscored = known && isTall ? say(`rowCard.${outcome(known.wins)}`) : isTall ? "…" : actText(act);
    return card(
      trial === chosen && (cell ? "best" : "latest"),
      isTall && [<span>{move}</span>, <code>{name}</code>],
      game.isScored ? working(focus, act.points, known ? operand(known.value ?? 0) : "?", width) : unscored,
      result,
    );
  };
  const [name, value, hidden] = [
    cellName(focus, current),
    cell ? cellText(cell, game) : "?",
    trials.length - shown.length,
  ];
  const more = hidden > 0 ? say("tree.more", { count: hidden }) : "";
  const results = [from > 0 && "…", ...shown.map(resultOf), from + count < trials.length && "…"].filter(Boolean);
  const whole = `${name} = max(${results.join(", ")}) = ${value}`;
  const isWhole = game.isScored && trials.length > 1 && CHARACTER * lengthOf(whole + more) < room.width - 20;
  return frame(
    focus,
    room,
    Math.min(columns, most),
    [<code>{isWhole ? whole : `${name} = ${value}`}</code>, " ", more && <span class="quiet">{more}</span>],
    trials.length > 0 ? shown.map(cardOf) : card(!!cell && "best", false, say("rowCard.base"), value),
    Math.ceil(count / columns) * height - 4,
  );
}

/** The counts so far and their rule, or how the best so far has just changed. The sort needs only a key to its rows. */
export function shortcutCards(focus: Focus, room: Size): VNode {
  const { trace, game, index, players, poser } = focus;
  const visits = visitsOf(trace);
  const made = visits.slice(0, index);
  const columns = columnsOf(focus, room, 2);
  const framed = (head: ComponentChildren, cards?: ComponentChildren): VNode =>
    frame(focus, room, columns, head, cards);
  if (game.shortcut === "sort")
    return framed(players.map((name, side) => <bdi class={sideOf(side)}>{`${side ? "b" : "a"}: ${name} `}</bdi>));
  if (game.shortcut === "counts") {
    const counts = range(0, 3).map((group) => made.filter((visit) => visit.group === group).length);
    const applies = index > visits.length && (counts[0] as number) % 2;
    return framed(
      <code>{`count = [${counts.join(", ")}]`}</code>,
      (["even", "odd"] as const).map((parity, odd) =>
        card(applies === odd && "best", false, say(`rowCard.${parity}`, { player: players[0] })),
      ),
    );
  }
  // Before the first visit, and at the quiz's question, it is the visit to come.
  const turn = poser ? index : Math.max(0, made.length - 1);
  const [points, before, group] = [visits[turn]?.points ?? 0, visits[turn - 1]?.value ?? 0, made[turn]?.group];
  const [sum, best] = [say("rowTable.sum"), say("rowTable.best")];
  return framed(<code>{`${best} = max(${best}, ${sum} − ${best})`}</code>, [
    turn > 0 && card(group === 0 && "best", false, say("rowCard.kept"), signed(before)),
    card(
      group === 1 && "best",
      false,
      working(focus, points, operand(before), room.width / columns - CARD.padding),
      made[turn] ? signed(points - before) : "?",
    ),
  ]);
}
