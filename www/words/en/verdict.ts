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
  "verdict.moves": "Winning first moves: take {moves}",
  "verdict.firstFound": "Winning first moves: take {moves}, and perhaps smaller amounts",
  "verdict.noMoves": "Winning first moves: none",
  "verdict.solver": "Solver: {solver}, {time}",
  "verdict.solverReused": "Solver: {solver}, {time} (from earlier work)",
});
