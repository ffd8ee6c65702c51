// Questions of every kind that release eb0bfd2 answered, for comparing two builds.

import { seeded } from "./random.js";

const NAMED = ["square", "divisor", "cube", "triangular", "prime", "fibonacci", "powers-of-2", "powers-of-3", "nim"];
const FORMULAS = ["x <= n/2", "x in digits(n)", "n % x == 0 and 1 < x < n", "x % 3 == 1", "x*x <= n", "gcd(x, n) == 1"];
const SOLVERS = ["recursive", "top-down", "bottom-up", "sieve", "parity", "nim-values", "closed-form"];
const FUNCTIONS = ["solve", "solve", "solve", "decide", "moves", "trace", "cost", "sequence", "period", "check"];

/** Yields `[function, question]`. Some are refused, as for an opening that is not legal. */
export function* seededQuestions(count) {
  const { below, pick } = seeded(30);
  const several = (most, make) => Array.from({ length: 1 + below(most) }, make);
  const games = [
    () => pick(NAMED),
    () => pick(NAMED),
    () => pick(FORMULAS),
    () => several(5, () => 1 + below(14)),
    () => `1..${pick([2, 3, 7, 1500])}`,
  ];
  for (let index = 0; index < count; index++) {
    const [name, game] = [pick(FUNCTIONS), pick(games)()];
    const rules = { game, misere: below(5) === 0 };
    if (name === "period") yield [name, rules];
    else if (name === "sequence") yield [name, { ...rules, upTo: below(400), of: pick(["losing", "nim", "length"]) }];
    else if (name === "check") yield [name, { ...rules, answers: several(30, () => pick(["W", "L"])).join(" ") }];
    else {
      const solver = below(2) ? "auto" : pick(SOLVERS);
      const isStepped = solver === "recursive" || name === "trace";
      const isFast = !isStepped && name !== "cost" && name !== "moves" && solver === "auto" && !FORMULAS.includes(game);
      const size = () => below(isStepped ? 22 : isFast && below(40) === 0 ? 1_200_000 : pick([12, 60, 400]));
      const hasPiles = below(4) === 0;
      const move = () => (hasPiles ? { pile: below(2), take: 1 + below(2) } : 1 + below(4));
      const opening = (name === "solve" || name === "decide") && below(4) === 0 ? several(2, move) : undefined;
      const position = hasPiles ? { piles: several(4, () => below(isStepped ? 5 : pick([8, 300]))) } : { n: size() };
      yield [name, { ...rules, ...position, solver, order: pick(["smallest-first", "largest-first"]), opening }];
    }
  }
}
