// One cold measurement, in a process of its own: node contender.js NAME N. Prints it as JSON.

import { freshInstance, withPlainLine } from "./instance.js";
import { ROW_CASES } from "./row-cases.js";

/**
 * `check` is a figure that every contender at the same task must agree on, and `verdict` the milliseconds until the winner is known.
 * @typedef {{ milliseconds: number, bytes: number, check?: number, verdict?: number }} Measurement
 */

/**
 * @template Result
 * @param {() => Result} work
 */
function timed(work) {
  const start = performance.now();
  const result = work();
  return { result, milliseconds: performance.now() - start };
}

/** @param {number} n */
function plainTable(n) {
  const wins = new Uint8Array(n + 1);
  for (let position = 1; position <= n; position++) {
    for (let root = 1; root * root <= position && !wins[position]; root++) {
      if (!wins[position - root * root]) wins[position] = 1;
    }
  }
  return wins;
}

/** @param {number} n */
function plainMex(n) {
  const values = new Uint16Array(n + 1);
  const seenAt = new Int32Array(Math.ceil(Math.sqrt(n)) + 2);
  for (let position = 1; position <= n; position++) {
    for (let root = 1; root * root <= position; root++) seenAt[values[position - root * root]] = position;
    let value = 0;
    while (seenAt[value] === position) value++;
    values[position] = value;
  }
  return values;
}

/** @param {Iterable<number>} values */
function sum(values) {
  let total = 0;
  for (const value of values) total += value;
  return total;
}

/**
 * The time runs from the array to the public function's result. The memory is the wasm's, and what that result keeps.
 * @type {(operation: string, readsLine: boolean) => (index: number, wasm: import("./instance.js").Instance) => Measurement}
 */
const onRow = (operation, readsLine) => (index, wasm) => {
  const question = ROW_CASES[index]();
  const heap = () => {
    globalThis.gc?.();
    return process.memoryUsage().heapUsed;
  };
  const before = heap();
  const { result, milliseconds } = timed(() => {
    const answer = withPlainLine(wasm.ask(operation, question));
    return readsLine ? { ...answer } : answer;
  });
  const bytes = wasm.bytes() + Math.max(0, heap() - before);
  return { milliseconds, bytes, check: result.margin ?? (result.firstPlayerWins ? 1 : -1) };
};

/** @type {(game: string) => (n: number, wasm: import("./instance.js").Instance) => Measurement} As `splits.c` sums them. */
const splitTable = (game) => (n, wasm) => {
  const { result, milliseconds } = timed(() => wasm.ask("sequence", { game, upTo: n, of: "nim" }));
  /** @type {(check: number, value: number) => number} */
  const add = (check, value) => (Math.imul(check, 31) + value) >>> 0;
  return { milliseconds, bytes: wasm.bytes(), check: result.reduce(add, 0) };
};

/** @type {(game: string) => (n: number, wasm: import("./instance.js").Instance) => Measurement} */
const splitPeriod = (game) => (_, wasm) => {
  const { result, milliseconds } = timed(() => wasm.ask("period", { game, of: "nim" }));
  return { milliseconds, bytes: wasm.bytes(), check: result.start + result.length };
};

/** @type {(game: string) => (count: number, wasm: import("./instance.js").Instance) => Measurement} */
const manyPiles = (game) => (count, wasm) => {
  const piles = Array.from({ length: count }, (_, index) => 1 + ((index * 2_654_435_761) % 1e9));
  return { milliseconds: timed(() => wasm.ask("decide", { game, piles })).milliseconds, bytes: wasm.bytes() };
};

/** @type {Record<string, (n: number, wasm: import("./instance.js").Instance) => Measurement>} */
const CONTENDERS = {
  sieve(n, wasm) {
    const { result, milliseconds } = timed(() => wasm.ask("solve", { n }));
    const bytes = wasm.bytes();
    return { milliseconds, verdict: result.milliseconds, bytes, check: wasm.ask("sequence", { upTo: n }).length };
  },
  decide(n, wasm) {
    const { result, milliseconds } = timed(() => wasm.ask("decide", { n }));
    return { milliseconds, verdict: result.milliseconds, bytes: wasm.bytes(), check: sum(result.line) };
  },
  bottomUp(n, wasm) {
    // Its own time, since `solve` goes on to find the line with the sieve.
    return { milliseconds: wasm.ask("solve", { n, solver: "bottom-up" }).milliseconds, bytes: wasm.bytes() };
  },
  plainTable(n) {
    const { result, milliseconds } = timed(() => plainTable(n));
    return { milliseconds, bytes: result.byteLength, check: n + 1 - sum(result) };
  },
  nim(n, wasm) {
    const { result, milliseconds } = timed(() => wasm.ask("sequence", { upTo: n, of: "nim" }));
    return { milliseconds, bytes: wasm.bytes(), check: sum(result) };
  },
  decideRow: onRow("decide", false),
  solveRow: onRow("solve", true),
  plainMex(n) {
    const { result, milliseconds } = timed(() => plainMex(n));
    return { milliseconds, bytes: result.byteLength, check: sum(result) };
  },
};

/** A name such as `table 0.16` is for one game. */
const FOR_GAME = { table: splitTable, period: splitPeriod, piles: manyPiles };

const [name, size] = process.argv.slice(2);
const [task, game] = /** @type {[keyof typeof FOR_GAME, string]} */ (name.split(" "));
console.log(JSON.stringify((game ? FOR_GAME[task](game) : CONTENDERS[name])(Number(size), await freshInstance())));
