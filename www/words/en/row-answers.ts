// The verdict, the question and the wrong ideas of a game on a row.

import { learn } from "../learnt.js";

export const rowAnswers = learn({
  "outcome.twoRows": "{row} and {secondRow}",
  "outcome.withTarget": "{row} (target {target})",
  "rule.target": "The target is {target}.",
  "outcome.tie": "A tie",
  "outcome.total": "{player|you=# score|# scores} {total}",
  "outcome.game": "{wins} in this game",
  "outcome.score": "{outcome}, {score}",
  "outcome.points": "{high} to {low}",
  "outcome.aside": "{outcome}.",
  "outcome.ahead": "Whatever {loser|you=# do|# does}, {winner} can end {margin} ahead.",
  "outcome.wins": "Whatever {loser|you=# do|# does}, {winner} can win.",
  "outcome.level": "Neither player can force a lead.",
  "outcome.most": "No other way of playing scores more.",
  "outcome.firstMove": "A best first move: {act}.",

  "asks.wins": "{judge} asks whether {player|you=# win|# wins}.",
  "asks.does-not-lose": "{judge} asks whether {player|you=# win or tie|# wins or ties}.",
  "asks.total": "{judge} asks for {player|you=your|#’s} total.",
  "asks.margin": "{judge} asks for {player|you=your|#’s} lead.",
  "asks.winner": "{judge} asks who wins.",
  "asks.sign": "{judge} asks who wins, as 1, 0 or −1.",
  "asks.outside": "Its tests have no such row.",
  "asks.output": "output",

  "slip.first": "It first fails at {position}.",
  "slip.lead": "“{act}” costs {cost}: {player|you=your|#’s} margin falls from {best} to {after}.",
  "slip.total": "“{act}” costs {cost}: {player|you=# score|# scores} {after}, not {best}.",
  "slip.win": "“{act}” throws {player|you=your|#’s} win away.",
  "slip.watch": "Watch it",

  "pose.who": "Who wins?",
  "pose.howMuch": "How many points?",
  "pose.total": "How much can {player} score from {position}?",
  "pose.move": "Which first move is best?",
  "pose.from": "{player|you=# play|# plays} alone, from {position}.",
  "pose.tie": "Your answer: a tie from {position}.",
  "pose.tie.right": "Right: it is a tie from {position}.",
  "pose.tie.wrong": "No: it is a tie from {position}.",
  "pose.tie.told": "It is a tie from {position}.",
  "pose.best": "Right: no first move is better.",
  "pose.notBest": "There is a better first move.",
});
