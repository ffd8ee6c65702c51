// Moves as arches between the positions of the row: the first player's above it, and the second's below.

import "../../words/en/graph.js";
import type { VNode } from "preact";
import type { Branches, GameRecord, ListedMove, Position, Turn } from "../../engine/results.js";
import type { Players } from "../../model/figure/settings.js";
import { playerAt } from "../../model/game/record.js";
import type { Point } from "../../point.js";
import { moveMark, needsOwnWords } from "../../words/moves.js";
import { say } from "../../words/say.js";
import { lengthOf } from "../../words/text-size.js";
import { arrow, type Curve, LABEL, lookOf } from "./hops.js";
import type { Placed, Row } from "./row.js";

const LONGEST_NAMED = 24;
/** Letters are wider than digits. */
const CHARACTER = 8.2;
const LOWEST_ARCH = 12;
/** An arch that spans this much is as high as there is room for. */
const WIDEST_SPAN = 240;

/** A row in its picture. */
export interface Sheet extends Row {
  middle: number;
}

/** The point this far from the row, above it for the first player and below for the second. */
function off({ middle, tokenHeight }: Sheet, x: number, side: number, distance: number): Point {
  return { x, y: middle + (side ? 1 : -1) * (tokenHeight / 2 + 4 + distance) };
}

/** `ends` are the distances of its two ends from the row, and `top` that of its highest point. */
function arch(sheet: Sheet, from: Placed, to: Placed, side: number, ends: [number, number], top: number): Curve {
  const [lean, inset] = [Math.min(from.width, to.width) * 0.1, (to.x - from.x) * 0.1];
  const pull = (top - (ends[0] + ends[1]) / 8) / 0.75;
  return [
    off(sheet, from.x + lean, side, ends[0]),
    off(sheet, from.x + inset, side, pull),
    off(sheet, to.x - inset, side, pull),
    off(sheet, to.x - lean, side, ends[1]),
  ];
}

/** The height of an arch between two heights, by how far it goes. */
function heightOf(from: Placed, to: Placed, lowest: number, highest: number, widest = WIDEST_SPAN): number {
  return lowest + (highest - lowest) * Math.min(1, (to.x - from.x) / widest);
}

function roomOf({ middle, tokenHeight }: Sheet): number {
  return middle - tokenHeight / 2 - 7;
}

/** `step` is none in a still figure, where the whole game has been played. */
export function ownMoves(sheet: Sheet, { turns }: GameRecord, step: number | undefined, players: Players): VNode[] {
  const visited = sheet.stops.filter((stop) => stop.step !== undefined);
  const middleOf = (index: number): number => ((visited[index]?.x ?? 1e4) + (visited[index + 1]?.x ?? 1e4)) / 2;
  return visited.slice(1).map((to, index) => {
    const [from, own] = [visited[index] as Placed, (to.step as number) - 1];
    const { move, take } = turns[own] as Turn;
    const [mark, player] = [moveMark(move), playerAt(players, from.side)];
    const top = heightOf(from, to, LOWEST_ARCH, roomOf(sheet) - LABEL.height);
    // Each side says once whose it is, if there is room before its next label.
    const named = needsOwnWords(move) ? `${player} ${mark}` : say("graph.named", { player, take });
    const halfOf = (text: string): number => (lengthOf(text) * CHARACTER) / 2;
    const centred = (text: string): number =>
      Math.max(halfOf(text), Math.min(middleOf(index), sheet.width - halfOf(text)));
    const hasRoom =
      centred(named) + halfOf(named) + halfOf(moveMark(turns[own + 2]?.move ?? 0)) + 4 < middleOf(index + 2);
    const text = index < 2 && hasRoom && named.length <= LONGEST_NAMED ? named : mark;
    return arrow({
      curve: arch(sheet, from, to, from.side, [0, 0], top),
      text,
      at: off(sheet, centred(text), from.side, top + 9),
      side: from.side,
      look: step === undefined || own < step ? "bold" : "ahead",
    });
  });
}

/** A first move that is not made, as an arch with no label. */
export function otherMove(sheet: Sheet, from: Placed, to: Placed): VNode {
  const top = heightOf(from, to, LOWEST_ARCH / 2, roomOf(sheet) - 2 * LABEL.height);
  return arrow({ curve: arch(sheet, from, to, 0, [0, 2], top), text: "", at: { x: 0, y: 0 }, side: 0, look: "ahead" });
}

/** Every move of a position on the number line, and the reply to each. Both amounts stand by the position between them. */
export function fan(sheet: Sheet, from: Placed, moves: Branches["moves"], isJudged: boolean): VNode[] {
  const stopOf = (position: Position): Placed => sheet.stops.find((stop) => stop.position === position) as Placed;
  const draw = (hop: ListedMove, start: Placed, side: number, widest: number): VNode => {
    const [end, isReply] = [stopOf(hop.to), side !== from.side];
    const isLabelled = moves.some(([{ to }]) => to === hop.to);
    const top = heightOf(start, end, LABEL.height + 10, roomOf(sheet), widest);
    return arrow({
      curve: arch(sheet, start, end, side, [isReply ? LABEL.height : 0, isLabelled ? LABEL.height : 0], top),
      text: moveMark(hop.move),
      at: off(sheet, (isReply ? start : end).x, side, 5),
      side,
      look: lookOf(hop, isJudged),
    });
  };
  const widest = Math.max(WIDEST_SPAN / 2, ...moves.map(([{ to }]) => stopOf(to).x - from.x));
  return moves.flatMap(([move, reply]) => [
    draw(move, from, from.side, widest),
    ...(reply && isJudged ? [draw(reply, stopOf(move.to), 1 - from.side, sheet.width * 0.7)] : []),
  ]);
}
