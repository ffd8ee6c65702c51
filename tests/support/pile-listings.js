// The listings for piles that split or are tied together, with cases to put to them.

import { freshInstance } from "../../benches/instance.js";
import { importSource } from "../../scripts/source.js";
import { seeded } from "./random.js";

const files = ["piles", "marks", "complexity"].map((name) => `listings/${name}.ts`);
export const { pilesListing, lacksTable, markedLine, markedMoveLine, complexity } = await importSource(...files);
export const engine = await freshInstance();

const { below } = seeded(32);
const seededPiles = (count, most) => Array.from({ length: count }, () => below(most + 1));
const sizes = (count) => Array.from({ length: count }, (_, n) => ({ n }));
const lists = (count, most) => Array.from({ length: 8 }, (_, at) => ({ piles: seededPiles(count(at), most) }));

/** Each game, with small positions of one shape. Between them, the codes have every digit. */
const SAMPLES = [
  ...["kayles", "flip-game", "grundy", "dawson", "4.56", "0.024"].flatMap((game) => [
    [game, sizes(8)],
    [game, [{ piles: [1, 0, 4] }, ...lists(() => 2, 4)]],
  ]),
  ["wythoff", [{ piles: [0, 0] }, { piles: [3, 5] }, ...lists(() => 2, 5)]],
  ["fibonacci-nim", sizes(10)],
  ["staircase", lists((at) => 2 + (at % 3), 2)],
  ["one-from-each", lists((at) => 2 + (at % 2), 3)],
];

/** Each listing that differs from the others, with questions to put to it. */
export const VARIANTS = SAMPLES.flatMap(([game, positions]) =>
  [false, true].flatMap((misere) =>
    ["smallest-first", "largest-first"].flatMap((order) => {
      const description = engine.ask("describe", { game, misere, order, ...positions[0] });
      const hasOwn = (solver) =>
        /nim-values|closed-form/.test(solver)
          ? order === "smallest-first"
          : !lacksTable(solver, description) && (description.kind !== "split" || positions[0].piles);
      return description.solvers.filter(hasOwn).map((solver) => ({
        label: JSON.stringify({ game, misere, order, solver }),
        description,
        solver,
        questions: positions.map((position) => ({ game, misere, order, solver, ...position })),
      }));
    }),
  ),
);

const LARGEST = Number.MAX_SAFE_INTEGER;
/** Losing pairs of Fibonacci numbers, on which floating point fails first, and their neighbours. */
const CLOSE_PAIRS = [-1, 0, 1].flatMap((by) => [
  [5527939700884757 + by, 8944394323791464],
  [5527939700884757, 3416454622906707 + by],
  [3416454622906706, 5527939700884756 + by],
]);

/** More positions for the solvers that reach far. */
function largeOnes({ solver, description: { game, position } }) {
  if (solver === "nim-values") return Array.isArray(position) ? lists(() => 5, 90) : sizes(60);
  if (solver !== "closed-form") return [];
  if (game === "fibonacci-nim") return [...CLOSE_PAIRS.flat(), LARGEST].map((n) => ({ n }));
  const piles =
    game === "wythoff"
      ? [...CLOSE_PAIRS, [0, LARGEST], [LARGEST, LARGEST], ...sizes(196).map(({ n }) => [n % 14, Math.floor(n / 14)])]
      : [2 ** 40, 2 ** 41, LARGEST].map((last) => [0, 2 ** 40, 2, last]);
  return piles.map((one) => ({ piles: one }));
}

export function argumentsOf(game, { n, piles }) {
  return piles ? (game === "wythoff" ? piles : [piles]) : [n];
}

/** A variant's listing, the arguments of each call, and what the engine answers. */
export function caseOf(variant, language) {
  const { label, description, solver, questions } = variant;
  const readsInput = solver === "closed-form" && /stairs|odd-piles/.test(description.kind);
  const all = [...questions, ...largeOnes(variant).map((position) => ({ game: description.game, ...position }))];
  return {
    label,
    source: pilesListing(solver, description, language)
      .map(({ text }) => text)
      .join("\n"),
    problem: { function: "canWin", parameters: argumentsOf(description.game, questions[0]), readsInput },
    calls: all.map((question) => argumentsOf(description.game, question)),
    answers: all.map((question) => String(engine.ask("decide", { ...question, solver: "auto" }).firstPlayerWins)),
  };
}
