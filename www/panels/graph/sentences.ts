// What the graph says: its point, and the whole picture in words.

import "../../words/en/graph.js";
import "../../words/en/other-moves.js";
import type { Branches, GameRecord, Position, Turn } from "../../engine/results.js";
import type { Players } from "../../model/figure/settings.js";
import type { Plotted, Stop } from "../../model/game/graph.js";
import { lastMistakeOf, moverAt, playerAt, winnerAt } from "../../model/game/record.js";
import { moveLeaving, moveOrder, needsOwnWords } from "../../words/moves.js";
import { positionLabel } from "../../words/numbers.js";
import { say } from "../../words/say.js";
import { labelsOf, stopAt } from "./row.js";

function ofPosition(
  { line }: GameRecord,
  { position: own, wins, step = 0 }: Stop,
  { count, winning, moreWin }: Omit<Branches, "moves">,
  isJudged: boolean,
): string {
  const position = positionLabel(own, line[step - 1]);
  if (!isJudged) return count === null ? position : say("graph.moves", { position, count });
  if (count === 0) return say(wins ? "graph.stuckWins" : "graph.stuckLoses", { position });
  if (winning === null || (wins && moreWin)) return say("graph.winningSome", { position });
  return wins ? say("graph.winning", { position, count: winning }) : say("graph.losing", { position });
}

export function pointOfGraph({ record, pointed, isJudged }: Plotted, players: Players): string {
  if (pointed?.branches) return ofPosition(record, pointed, pointed.branches, isJudged);
  if (!isJudged) return say("graph.unjudged");
  if (record.isOver && record.turns.length === 0)
    return ofPosition(record, stopAt(record, 0), { count: 0, winning: 0, moreWin: false }, true);
  const [mistake, winner] = [lastMistakeOf(record), winnerAt(record, 0)];
  const namesOf = (side: number) => ({ player: playerAt(players, side), other: playerAt(players, 1 - side) });
  if (mistake >= 0)
    return say("graph.mistake", { position: labelsOf(record)[mistake] ?? "", ...namesOf(moverAt(record, mistake)) });
  return record.turns.length > winner ? say("graph.winner", namesOf(winner)) : say("graph.rule");
}

export function movesInWords(stops: Stop[], { record }: Plotted, players: Players): string {
  const later = stops.filter(({ step }) => step !== undefined).slice(1);
  const sentences = later.map(({ step = 1, position }) => {
    const { move, take } = record.turns[step - 1] as Turn;
    const player = playerAt(players, moverAt(record, step - 1));
    return needsOwnWords(move)
      ? say("graph.act", { act: say("move.by", { player, act: moveLeaving({ move, to: position }) }) })
      : say("graph.move", { player, take, position: labelsOf(record)[step] ?? "" });
  });
  return sentences.join(" ");
}

export function branchesInWords(moves: Branches["moves"], from: Position, isJudged: boolean): string {
  const sentences = moves.map(([hop, reply]) => {
    const { move, take, to } = hop;
    if (needsOwnWords(move) || needsOwnWords(reply?.move)) {
      const act = moveLeaving(hop);
      return reply && isJudged ? say("graph.met", { act, reply: moveOrder(reply.move) }) : say("graph.act", { act });
    }
    const values = { take, position: positionLabel(to, from) };
    return reply && isJudged ? say("graph.reply", { ...values, reply: reply.take }) : say("graph.leaves", values);
  });
  return sentences.join(" ");
}
