// What the graph says: its point, and the whole picture in words.

import "../../words/en/graph.js";
import type { Branches, Position, Story } from "../../engine/results.js";
import type { Players } from "../../model/figure/settings.js";
import type { Plotted, Stop } from "../../model/game/graph.js";
import { lastMistakeOf, playerAt, winnerAt } from "../../model/game/story.js";
import { positionLabel } from "../../words/numbers.js";
import { say } from "../../words/say.js";
import { labelsOf, stopAt } from "./row.js";

function ofPosition(
  { line }: Story,
  { position: own, wins, step = 0 }: Stop,
  { count, winning }: Omit<Branches, "moves">,
  isJudged: boolean,
): string {
  const position = positionLabel(own, line[step - 1]);
  if (!isJudged) return say("graph.moves", { position, count });
  if (count === 0) return say(wins ? "graph.stuckWins" : "graph.stuckLoses", { position });
  if (winning === null) return say("graph.winningSome", { position });
  return wins ? say("graph.winning", { position, count: winning }) : say("graph.losing", { position });
}

export function pointOfGraph({ story, pointed, isJudged }: Plotted, players: Players): string {
  if (pointed?.branches) return ofPosition(story, pointed, pointed.branches, isJudged);
  if (!isJudged) return say("graph.unjudged");
  if (story.isOver && story.turns.length === 0)
    return ofPosition(story, stopAt(story, 0), { count: 0, winning: 0 }, true);
  const [mistake, winner] = [lastMistakeOf(story), winnerAt(story, 0)];
  const namesAt = (step: number) => ({ player: playerAt(players, step), other: playerAt(players, step + 1) });
  if (mistake >= 0) return say("graph.mistake", { position: labelsOf(story)[mistake] ?? "", ...namesAt(mistake) });
  return story.turns.length > winner ? say("graph.winner", namesAt(winner)) : say("graph.rule");
}

export function movesInWords(stops: Stop[], { story }: Plotted, players: Players): string {
  const later = stops.filter(({ step }) => step !== undefined).slice(1);
  const sentences = later.map(({ step = 1 }) => {
    const take = story.turns[step - 1]?.take ?? 0;
    return say("graph.move", { player: playerAt(players, step - 1), take, position: labelsOf(story)[step] ?? "" });
  });
  return sentences.join(" ");
}

export function branchesInWords(moves: Branches["moves"], from: Position, isJudged: boolean): string {
  const sentences = moves.map(([{ take, to }, reply]) => {
    const values = { take, position: positionLabel(to, from) };
    return reply && isJudged ? say("graph.reply", { ...values, reply: reply.take }) : say("graph.leaves", values);
  });
  return sentences.join(" ");
}
