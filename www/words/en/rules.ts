// The names, rules and wrong ideas of the games. The engine sends these keys.

import { learn } from "../learnt.js";

export const rules = learn({
  "game.square": "Square",
  "game.divisor": "Divisor",
  "game.cube": "Cubes",
  "game.triangular": "Triangular numbers",
  "game.prime": "Primes",
  "game.fibonacci": "Fibonacci numbers",
  "game.powers": "Powers of {base}",
  "game.nim": "Nim",
  "game.formula": "{formula}",
  "game.list": "Take {moves}",
  "game.steps": "Take {first}, … or {last}",
  "game.longList": "Take {moves} and {count} more",

  "rule.square": "Take turns removing a square number of stones ({first}, …).",
  "rule.cube": "Take turns removing a cube number of stones ({first}, …).",
  "rule.triangular": "Take turns removing a triangular number of stones ({first}, …).",
  "rule.prime": "Take turns removing a prime number of stones ({first}, …).",
  "rule.fibonacci": "Take turns removing a Fibonacci number of stones ({first}, …).",
  "rule.powers": "Take turns removing a power of {base} ({first}, …).",
  "rule.divisor": "Take turns removing a whole number of stones that divides the pile, but never all.",
  "rule.nim": "Take turns removing any number of stones.",
  "rule.formula": "Take turns removing x stones from a pile of n, where {formula}.",
  "rule.formulaDividing": "Take turns removing x stones from a pile of n, where {formula} (division rounds down).",
  "rule.list": "Take turns removing {moves:or} {count|one=stone|stones}.",
  "rule.steps": "Take turns removing {first}, … or {last} stones.",
  "rule.longList": "Take turns removing one of {count} listed amounts, between {first} and {last}.",
  "rule.several": "A move takes from one pile.",
  "rule.stuckLoses": "Whoever cannot move loses.",
  "rule.stuckWins": "Whoever cannot move wins.",

  "idea.onlySquares": "{player|you=# win|# wins} only on perfect squares.",
  "idea.largestSquare": "Always take the largest square.",
  "idea.modFive": "{player|you=# lose|# loses} exactly when n mod 5 is 0 or 2.",
  "idea.largestDivisor": "Always take the largest divisor.",
});
