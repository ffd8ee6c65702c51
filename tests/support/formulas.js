// Random formulas as trees, their spellings, and a brute force in BigInt that shares nothing with the engine.
// A tree is a bigint, "x", "n", or [operator, ...operands]. A chain is ["chain", a, "<", b, "<=", c].

const LARGEST = 2n ** 53n - 1n;
const COMPARISONS = ["<", "<=", ">", ">=", "==", "!="];

export function range(first, last) {
  return Array.from({ length: Math.max(0, last - first + 1) }, (_, index) => first + index);
}

function randomNumber(random, names, depth) {
  const { below, pick } = random;
  const small = () => BigInt(below(40) ? 1 + below(9) : pick([0, 100_000, 3_000_000_000, 2 ** 52]));
  if (depth <= 0 || below(4) === 0) return below(5) < 3 ? pick(names) : small();
  const inner = () => randomNumber(random, names, depth - 1);
  const operator = pick("+ + - - - * * / / % % % ^ negative abs isqrt popcount gcd min max".split(" "));
  if (["negative", "abs", "isqrt", "popcount"].includes(operator)) return [operator, inner()];
  if (["gcd", "min", "max"].includes(operator)) return [operator, ...range(0, 1 + below(2)).map(inner)];
  if (operator === "^") return [operator, inner(), below(4) ? BigInt(below(4)) : inner()];
  return beyondDoubt([operator, inner(), "/%".includes(operator) && below(2) ? small() : inner()]);
}

const hasVariable = (tree) => [tree].flat(Infinity).some((leaf) => leaf === "x" || leaf === "n");

/** Another operation in place of one that may be refused as a fraction or a range, such as `1/2`, `x/n` or `1-3`. */
export function beyondDoubt(tree) {
  const [operator, left, right] = tree;
  const isRoot = left[0] === "^" && left[2] === 1n;
  const isFraction = !hasVariable(tree) || left === 1n || isRoot || (left === "x" && right === "n");
  if (operator === "/" && isFraction) return ["%", left, right];
  const isRange = operator === "-" && typeof left === "bigint" && typeof right === "bigint" && left < right;
  return isRange ? ["-", right, left] : tree;
}

export function randomCondition(random, names, depth) {
  const { below, pick } = random;
  const number = () => randomNumber(random, names, depth - 1);
  const inner = () => randomCondition(random, names, depth - 1);
  const kinds = "compare compare compare chain in digits square cube prime power".split(" ");
  const kind = pick(depth > 1 && below(2) ? ["and", "or", "or", "not"] : kinds);
  if (kind === "and" || kind === "or") return [kind, inner(), inner()];
  if (kind === "not") return [kind, inner()];
  if (kind === "compare") return ["chain", number(), pick(COMPARISONS), number()];
  if (kind === "chain") return [kind, number(), pick(COMPARISONS), number(), pick(COMPARISONS), number()];
  if (kind === "in") return [kind, ...range(0, 1 + below(3)).map(number)];
  return kind === "digits" || kind === "power" ? [kind, number(), number()] : [kind, number()];
}

/** A condition with a variable in it, as every rule has. */
export function randomRule(random, names, depth) {
  const tree = randomCondition(random, names, depth);
  return tree.flat(Infinity).some((leaf) => names.includes(leaf)) ? tree : randomRule(random, names, depth);
}

const SYNONYMS = {
  or: ["||", "OR"],
  and: ["&&"],
  not: ["!"],
  "<=": ["≤"],
  ">=": ["≥"],
  "==": ["="],
  "!=": ["≠"],
  "/": ["//"],
  "^": ["**"],
};
const LEVELS = {
  or: 1,
  and: 2,
  not: 3,
  chain: 4,
  in: 4,
  digits: 4,
  "+": 5,
  "-": 5,
  "*": 6,
  "/": 6,
  "%": 6,
  negative: 7,
  "^": 8,
};

/** With the brackets that Python would need. Given `random`, also in other spellings and with spare brackets. */
export function spell(tree, random) {
  const sometimes = (odds) => random?.below(odds) === 0;
  const amount = sometimes(3) ? "k" : "x";
  const sign = (standard) => {
    const text = SYNONYMS[standard] && sometimes(2) ? random.pick(SYNONYMS[standard]) : standard;
    return /\w/.test(text) || !sometimes(3) ? ` ${text} ` : text;
  };
  const list = (items) => items.map((item) => write(item, 0)).join(", ");
  const bare = (node, level) => {
    if (!Array.isArray(node)) return node === "x" ? amount : String(node);
    const [operator, first, ...others] = node;
    if (operator === "not") return sign("not").trimStart() + write(first, level);
    if (operator === "negative") return `-${write(first, level)}`;
    if (operator === "chain")
      return node
        .slice(1)
        .map((part, index) => (index % 2 ? sign(part) : write(part, 5)))
        .join("");
    if (operator === "in") return `${write(first, 5)} in {${list(others)}}`;
    if (operator === "digits") return `${write(first, 5)} in digits(${list(others)})`;
    if (operator === "^") return write(first, 9) + sign("^") + write(others[0], 7);
    if (level === 9) return `${operator}(${list([first, ...others])})`;
    // Only on the left of a comparison is `mod` sure to take a remainder, and not to make a congruence.
    const isWord = operator === "%" && node === tree[1] && hasVariable(node) && sometimes(2);
    return write(first, level) + (isWord ? " mod " : sign(operator)) + write(others[0], level + 1);
  };
  const write = (node, needed) => {
    const level = (Array.isArray(node) && LEVELS[node[0]]) || 9;
    return level < needed || sometimes(8) ? `(${bare(node, level)})` : bare(node, level);
  };
  return write(tree, 0);
}

/** Why a formula has no value. Its message is a pattern for the refusal. */
export class Fault extends Error {}

function fail(pattern) {
  throw new Fault(pattern);
}

const magnitude = (a) => (a < 0n ? -a : a);
const gcd = (a, b) => (b ? gcd(b, a % b) : magnitude(a));

function quotient(a, b) {
  if (b === 0n) fail("divides by zero");
  return a / b - (a % b !== 0n && a < 0n !== b < 0n ? 1n : 0n);
}

/** The largest whole number whose power is at most `a`. */
function root(a, exponent) {
  let [low, high] = [0n, a + 1n];
  while (high - low > 1n) {
    const middle = (low + high) / 2n;
    [low, high] = middle ** exponent <= a ? [middle, high] : [low, middle];
  }
  return low;
}

function isPrime(number) {
  for (let divisor = 2; divisor * divisor <= number; divisor++) if (number % divisor === 0) return false;
  return number > 1;
}

function raised(a, b) {
  if (b < 0n) fail("negative exponent");
  if (b <= 60n) return a ** b;
  return magnitude(a) > 1n ? fail("overflows") : a ** (2n + (b % 2n));
}

const MEANINGS = {
  "+": (a, b) => a + b,
  "-": (a, b) => a - b,
  "*": (a, b) => a * b,
  "/": quotient,
  "%": (a, b) => a - b * quotient(a, b),
  "^": raised,
  "<": (a, b) => a < b,
  "<=": (a, b) => a <= b,
  ">": (a, b) => a > b,
  ">=": (a, b) => a >= b,
  "==": (a, b) => a === b,
  "!=": (a, b) => a !== b,
  negative: (a) => -a,
  not: (a) => !a,
  abs: magnitude,
  isqrt: (a) => (a < 0n ? fail("isqrt of a negative") : root(a, 2n)),
  popcount: (a) => (a < 0n ? fail("popcount of a negative") : BigInt(a.toString(2).split("1").length - 1)),
  gcd: (...all) => all.reduce(gcd),
  min: (...all) => BigInt(Math.min(...all.map(Number))),
  max: (...all) => BigInt(Math.max(...all.map(Number))),
  in: (a, ...members) => members.includes(a),
  digits: (a, b) => [...String(b)].includes(String(a)),
  square: (a) => a >= 0n && root(a, 2n) ** 2n === a,
  cube: (a) => a >= 0n && root(a, 3n) ** 3n === a,
  prime: (a) => isPrime(Number(a)),
  power: (a, base) =>
    a === 1n || (base > 1n && range(1, a.toString(2).length).some((exponent) => base ** BigInt(exponent) === a)),
};

/** From left to right, and no further than `and`, `or` and a chain need. */
export function evaluate(tree, n, x) {
  if (!Array.isArray(tree)) return BigInt({ n, x }[tree] ?? tree);
  const [operator, ...operands] = tree;
  const of = (operand) => evaluate(operand, n, x);
  if (operator === "and") return operands.every(of);
  if (operator === "or") return operands.some(of);
  if (operator === "chain")
    return operands.every((sign, at) => at % 2 === 0 || MEANINGS[sign](of(operands[at - 1]), of(operands[at + 1])));
  const value = MEANINGS[operator](...operands.map(of));
  return typeof value === "bigint" && magnitude(value) > LARGEST ? fail("overflows") : value;
}

/** The moves of each pile from 0 to `last`, or the first fault and where it is. */
export function movesOf(tree, last) {
  const moves = [[]];
  for (const n of range(1, last)) {
    moves.push([]);
    for (const x of range(1, n)) {
      try {
        if (evaluate(tree, n, x)) moves[n].push(x);
      } catch (error) {
        if (error instanceof Fault) return { fault: { pattern: error.message, n, x } };
        throw error;
      }
    }
  }
  return { moves };
}

/** The plain tables, from each pile's moves. The winner hurries and the loser stalls. */
export function tablesOf(moves, misere = false) {
  const [wins, lengths, nim] = [[], [], []];
  for (const [n, takes] of moves.entries()) {
    const next = takes.map((take) => n - take);
    const good = next.filter((to) => !wins[to]);
    wins.push(next.length ? good.length > 0 : misere);
    const after = (good.length ? good : next).map((to) => lengths[to] + 1);
    lengths.push(good.length ? Math.min(...after) : Math.max(0, ...after));
    const reached = new Set(next.map((to) => nim[to]));
    nim.push(range(0, reached.size).find((value) => !reached.has(value)));
  }
  return { wins, lengths, nim, losing: range(0, moves.length - 1).filter((n) => !wins[n]) };
}

export function listMoves(list, last) {
  return range(0, last).map((n) => list.filter((take) => take <= n));
}

export function randomList({ below }, most, largest) {
  return [...new Set(range(0, below(most)).map(() => 1 + below(largest)))].sort((a, b) => a - b);
}

/** Plays several piles out in full, with no use of nim-values. Gives a position's winning moves, in order. */
export function pileSolver(moves, misere = false) {
  const known = new Map();
  const winningMoves = (piles) =>
    piles
      .flatMap((size, pile) => moves[size].map((take) => ({ pile, take })))
      .filter(({ pile, take }) => !wins(piles.with(pile, piles[pile] - take)));
  const wins = (piles) => {
    const key = String(piles.toSorted());
    if (!known.has(key))
      known.set(key, piles.some((size) => moves[size].length) ? winningMoves(piles).length > 0 : misere);
    return known.get(key);
  };
  return (piles) => ({ firstPlayerWins: wins(piles), winningMoves: winningMoves(piles) });
}
