// Moves as arches between the positions of the row.

import type { VNode } from "preact";
import type { Branches, Hop, Position, Story } from "../../engine/results.js";
import { type Players, shortened } from "../../model/settings.js";
import { playerAt } from "../../model/story.js";
import { type Arrow, arch, arrows } from "./hops.js";
import type { Placed, Row } from "./row.js";

/** The room that a label needs outside its arch. */
const LABEL_ROOM = 17;
const LONGEST_NAME = 8;

/** A row in its picture. */
export interface Sheet extends Row {
  middle: number;
}

/** The first player's arches are above the row, and the second's below. `share` is of the greatest height. */
function hop(sheet: Sheet, from: Placed, to: Placed, step: number, share: number): Pick<Arrow, "curve" | "offset"> {
  const up = step % 2 === 0 ? 1 : -1;
  const edge = sheet.tokenHeight / 2 + 4;
  const [y, lean] = [sheet.middle - up * edge, Math.min(from.width, to.width) * 0.1];
  const rise = 12 + share * (sheet.middle - edge - LABEL_ROOM - 12);
  return { curve: arch({ x: from.x + lean, y }, { x: to.x - lean, y }, up * rise), offset: { x: 0, y: -up * 9 } };
}

function shareOf(from: Placed, to: Placed): number {
  return Math.min(1, (to.x - from.x - 16) / 240);
}

/** `step` is none in a still figure, where the whole game has been played. */
export function ownMoves(sheet: Sheet, { turns }: Story, step: number | undefined, players: Players): VNode {
  const visited = sheet.stops.filter((stop) => stop.step !== undefined);
  const all = visited.slice(1).map((to, index): Arrow => {
    const [from, own] = [visited[index] as Placed, (to.step as number) - 1];
    // Each side says once whose it is.
    const name = index < 2 ? shortened(playerAt(players, own), LONGEST_NAME) : undefined;
    const look = step === undefined || own < step ? "bold" : "ahead";
    return { ...hop(sheet, from, to, own, shareOf(from, to)), take: turns[own]?.take ?? 0, step: own, look, name };
  });
  return arrows(all, sheet.width);
}

export function lookOf({ wins }: Hop, isJudged: boolean): Arrow["look"] {
  return isJudged && !wins ? "bold" : "plain";
}

/** Every move of a position on the number line, and the reply to each. */
export function fan(sheet: Sheet, from: Placed, moves: Branches["moves"], isJudged: boolean): VNode {
  const stopOf = (position: Position): Placed => sheet.stops.find((stop) => stop.position === position) as Placed;
  const step = from.step ?? 0;
  const own = moves.map(([move], index): Arrow => {
    const share = Math.min((index + 1) / moves.length, 0.2 * index + shareOf(from, stopOf(move.to)));
    return { ...hop(sheet, from, stopOf(move.to), step, share), take: move.take, step, look: lookOf(move, isJudged) };
  });
  const replies = moves.flatMap(([move, reply]): Arrow[] => {
    if (!reply || !isJudged) return [];
    const [start, end] = [stopOf(move.to), stopOf(reply.to)];
    const place = hop(sheet, start, end, step + 1, shareOf(start, end) ** 1.4);
    return [{ ...place, take: reply.take, step: step + 1, look: lookOf(reply, true) }];
  });
  return arrows([...own, ...replies], sheet.width);
}
