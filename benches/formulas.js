// Formulas beside the same rules as plain JavaScript tables, and at their largest. docs/performance.md has the method.

import assert from "node:assert/strict";
import { freshInstance } from "./instance.js";

const N = 20_000;
const RUNS = 5;

const HELPERS = `
  const gcd = (one, other) => (other === 0 ? one : gcd(other, one % other));
  const isPrime = (x) => { for (let d = 2; d * d <= x; d++) if (x % d === 0) return false; return x > 1; };`;

/** Each formula as a JavaScript condition. The first of each group is the one that the others vary. */
const RULES = {
  "x <= n/2": "x <= n >> 1",
  "3x < n": "3 * x < n",
  "n/4 <= x <= n/2": "n >> 2 <= x && x <= n >> 1",
  "x*x <= n": "x * x <= n",
  "x <= n/2 and x % 2 == 1": "x <= n >> 1 && x % 2 === 1",
  "x <= n/2 and prime(x)": "x <= n >> 1 && isPrime(x)",
  "x <= n/2 and prime(n - x)": "x <= n >> 1 && isPrime(n - x)",
  "n % x == 0 and 1 < x < n": "n % x === 0 && x > 1 && x < n",
  "prime(x) and n % x == 0": "n % x === 0 && isPrime(x)",
  "n % x != 0": "n % x !== 0",
  "x in digits(n)": "x < 10 && String(n).includes(String(x))",
  "x in digits(n) and x > 1": "x < 10 && x > 1 && String(n).includes(String(x))",
  "x in {1, n/3, n/2}": "x === 1 || x === Math.floor(n / 3) || x === n >> 1",
  "gcd(x, n) == 1": "gcd(x, n) === 1",
  "gcd(x, n) > 1 and x < n": "gcd(x, n) > 1 && x < n",
};
const LARGEST = ["x <= n/2", "x*x <= n", "n % x == 0 and 1 < x < n", "x in digits(n)", "x in {1, n/3, n/2}"];

/**
 * What a contestant would write, with the rule in the loop. It finds only who wins, and leaves a pile at its first
 * winning move.
 * @type {(condition: string) => () => Uint8Array<ArrayBuffer>}
 */
const plainTable = (condition) =>
  new Function(`${HELPERS}
    return () => {
      const wins = new Uint8Array(${N + 1});
      for (let n = 1; n <= ${N}; n++)
        for (let x = 1; x <= n; x++)
          if ((${condition}) && !wins[n - x]) { wins[n] = 1; break; }
      return wins;
    };`)();

/** @type {(prepare: () => Promise<() => unknown>) => Promise<number>} The median. A run of over a second is made once. */
async function milliseconds(prepare) {
  const times = [];
  while (times.length < RUNS && !(times[0] > 1_000)) {
    const work = await prepare();
    const start = performance.now();
    work();
    times.push(performance.now() - start);
  }
  return times.sort((one, other) => one - other)[times.length >> 1];
}

/** @type {(operation: string, game: string, n: number) => Promise<number>} */
const ours = (operation, game, n) =>
  milliseconds(async () => {
    const wasm = await freshInstance();
    return () => wasm.ask(operation, { game, n });
  });

/** @type {(rule: string, ...cells: string[]) => void} */
const print = (rule, ...cells) => console.log(rule.padEnd(26), ...cells.map((cell) => cell.padStart(11)));
/** @type {(time: number) => string} */
const shown = (time) => `${time.toFixed(time < 100 ? 1 : 0)} ms`;

print(`At ${N}`, "Our solve", "JavaScript", "Ratio");
for (const [game, condition] of Object.entries(RULES)) {
  const table = plainTable(condition);
  let wins = new Uint8Array();
  const own = await ours("solve", game, N);
  const plain = await milliseconds(async () => () => (wins = table()));
  const losing = [...wins.keys()].filter((n) => !wins[n]);
  assert.deepEqual([...(await freshInstance()).ask("sequence", { game, upTo: N })], losing);
  print(game, shown(own), shown(plain), (own / plain).toFixed(2));
}

console.log();
print("Our decide", "10^4", "10^5", "Ratio", "10^6");
for (const game of [...LARGEST, "x % 2 == 1"]) {
  const times = [];
  for (const n of [1e4, 1e5, 1e6]) times.push(await ours("decide", game, n));
  print(game, shown(times[0]), shown(times[1]), (times[1] / times[0]).toFixed(1), shown(times[2]));
}
