// Who wins, and why.

import { learn } from "../learnt.js";

export const verdict = learn({
  "verdict.wins": "{player|you=# win|# wins}",
  "verdict.best": "{wins} with best play",
  "verdict.game": "{wins} this game",
  "verdict.aside": "With best play, {player|you=# win|# wins}.",
  "verdict.showBest": "Watch best play",
  "facts.heading": "With best play",
  "verdict.asked": "first player wins",
  "verdict.judge": "LeetCode asks whether {player|you=# win|# wins}.",
  "verdict.stuck": "{first|you=# have|# has} no move from {from}.",
  "verdict.stuckWins": "{first|you=# have|# has} no move from {from}, and here that wins.",
  "verdict.losing": "Every move from {from} leaves a winning position for {second}.",
  "verdict.winning":
    "From {from}, {first|you=# take|# takes} {move} and {first|you=leave|leaves} {left}, a losing position for {second}.",
  "verdict.puts": "“{act}” puts {second} in a losing position: {why}.",
  "verdict.lost": "{first|you=# start|# starts} in a losing position: {why}.",
  // Each is the `why` of those two.
  "why.moves": "every move from it leaves a winning one",
  "why.split": "its nim-value is {sum}",
  "why.board": "the piles are {key} apart, and the smaller is {key} × 1.618…, rounded down",
  "why.zeckendorf": "the smallest term of its Fibonacci sum, {term}, is out of reach",
  "why.stairs": "the even-numbered stairs XOR to 0",
  "why.odd-piles": "every pile is even",
  "verdict.atLeast": "Winning first moves: at least {count}",
  "verdict.moves": "Winning first moves: take {moves}",
  "verdict.firstFound": "Winning first moves: take {moves}, and perhaps smaller amounts",
  "verdict.noMoves": "Winning first moves: none",
  "verdict.solver": "Solver: {solver}, {time}",
  "verdict.solverReused": "Solver: {solver}, {time} (from earlier work)",
});
