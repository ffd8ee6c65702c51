// What the call tree shows, against the calls that a plain recursion makes.

import assert from "node:assert/strict";
import test from "node:test";
import { freshInstance } from "../../benches/instance.js";
import { importSource } from "../../scripts/source.js";

const { CallTree, FACT, callAt, callsSoFar, layoutAround, packedLayout, replayOf } = await importSource(
  "model/solver/calls.ts",
  "model/solver/replay.ts",
  "panels/call-tree/samples.ts",
  "panels/call-tree/layout.ts",
);
const engine = await freshInstance();

const upTo = (n) => Array.from({ length: n }, (_, index) => index + 1);
const MOVES = {
  square: (n) => upTo(n).filter((take) => Number.isInteger(Math.sqrt(take))),
  divisor: (n) => upTo(n - 1).filter((take) => n % take === 0),
  prime: (n) => upTo(n).filter((take) => upTo(take).filter((factor) => take % factor === 0).length === 2),
  "2,3,7": (n) => [2, 3, 7].filter((take) => take <= n),
};

/** Every call, really made, in order. */
function bruteForce({ game, n, solver, order, misere }) {
  const [calls, known] = [[], new Map()];
  const ask = (position, depth) => {
    const kind = !known.has(position) ? "first" : solver === "top-down" ? "memo" : "repeat";
    const call = { position, depth, kind };
    const before = calls.push(call);
    const moves = order === "largest-first" ? MOVES[game](position).reverse() : MOVES[game](position);
    if (kind !== "memo")
      known.set(position, moves.length ? moves.some((take) => !ask(position - take, depth + 1)) : misere);
    return Object.assign(call, { size: calls.length - before + 1, wins: known.get(position) }).wins;
  };
  ask(n, 0);
  return calls;
}

const treeOf = (question) => new CallTree(engine.ask("calls", question), question.solver === "top-down");

test("the tree, its counts and its overview are those of the calls really made", () => {
  for (const game of Object.keys(MOVES))
    for (const solver of ["recursive", "top-down"])
      for (const order of ["smallest-first", "largest-first"])
        for (const misere of [false, true])
          for (const n of [1, 2, 7, 23]) {
            const question = { game, n, solver, order, misere };
            const [expected, tree, label] = [bruteForce(question), treeOf(question), JSON.stringify(question)];
            const all = (call) => [call, ...tree.children(call).flatMap(all)];
            const plain = (call) => ({
              position: call.position,
              depth: call.depth,
              kind: call.kind,
              size: Number(tree.count(call)),
              wins: tree.fact(call.position, FACT.wins) === 1,
            });
            assert.deepEqual(all(tree.root).map(plain), expected, label);
            const sampled = expected.map((_, index) => callAt(tree, (index + 0.5) / expected.length, n));
            assert.deepEqual(sampled.map(plain), expected, label);
            assert.equal(tree.calls.depth, Math.max(...expected.map(({ depth }) => depth)) + 1, label);
            for (let position = 0; position <= n; position++)
              assert.equal(
                tree.asked(position),
                `${expected.filter((call) => call.position === position).length}`,
                label,
              );
          }
});

test("with several piles, the calls and their amounts are those of a recursion that keeps the piles in order", () => {
  for (const [game, movesOf] of Object.entries({ nim: upTo, square: MOVES.square }))
    for (const solver of ["recursive", "top-down"])
      for (const piles of [
        [1, 1, 2],
        [4, 2, 3],
      ]) {
        const [expected, known] = [[], new Map()];
        const ask = (at, take) => {
          const kind = !known.has(`${at}`) ? "first" : solver === "top-down" ? "memo" : "repeat";
          expected.push([at, take, kind]);
          const winsBy = (size, pile) => movesOf(size).some((take) => !ask(at.with(pile, size - take), take));
          if (kind !== "memo") known.set(`${at}`, at.some(winsBy));
          return known.get(`${at}`);
        };
        ask(piles);
        const question = { game, solver, piles };
        const [tree, { positions }] = [treeOf(question), engine.ask("steps", question)];
        const all = ({ position, parent, kind }, children) => [
          [positions[position], parent && tree.take(parent.position, position), kind],
          ...children.flatMap((child) => all(child, tree.children(child))),
        ];
        assert.deepEqual(all(tree.root, tree.children(tree.root)), expected, JSON.stringify(question));
      }
});

test("counts of 143 digits are exact", () => {
  const [wins, sizes] = [[], []];
  for (let n = 0; n <= 1000; n++) {
    sizes[n] = 1n;
    wins[n] = MOVES.square(n).some((take) => {
      sizes[n] += sizes[n - take];
      return !wins[n - take];
    });
  }
  const tree = treeOf({ n: 1000, solver: "recursive" });
  assert.equal(tree.count(tree.root), String(sizes[1000]));
  assert.equal(
    [0, ...upTo(1000)].reduce((sum, position) => sum + BigInt(tree.asked(position)), 0n),
    sizes[1000],
  );
});

test("from close up, any call is in view, in its grid, with its hidden neighbours counted", () => {
  const tree = treeOf({ n: 400, solver: "recursive" });
  for (const columns of [4, 5, 10])
    for (const parent of upTo(80).map((step) => tree.firstCall(5 * step)))
      for (const focus of tree.children(parent)) {
        const layout = layoutAround(tree, focus, { columns, rows: 5 });
        assert.equal(layout.focused.call.position, focus.position);
        assert.ok(layout.columns <= columns && layout.rows <= 5);
        for (const { call, below } of layout.places.filter(({ below }) => below.length > 0)) {
          const told = below.reduce((sum, { kind, count }) => sum + (kind === "skipped" ? 0 : count), 0);
          assert.equal(told, tree.children(call).length);
        }
      }
});

test("at each step, the calls so far are those that the trace has made", () => {
  for (const game of Object.keys(MOVES))
    for (const solver of ["recursive", "top-down"]) {
      const question = { game, solver, n: 12 };
      const [tree, { steps, callAt: owners }] = [treeOf(question), replayOf(engine.ask("trace", question))];
      for (const [step, current] of owners.entries()) {
        const shown = callsSoFar(tree, step, current);
        const under = (call) => {
          const all = [call.position, ...shown.children(call).flatMap(under)];
          assert.equal(shown.size(call), all.length);
          if (shown.returnedAt(call) > step) assert.equal(shown.skipped(call), 0);
          return all;
        };
        const made = steps.slice(0, step + 1).flatMap(({ kind, position }) => (kind === "call" ? position : []));
        assert.deepEqual(under(shown.root), made, `${game} ${solver} ${step}`);
      }
    }
});

test("a packed run has every call, in the order made, and a column between any two of a row", () => {
  for (const game of Object.keys(MOVES))
    for (const order of ["smallest-first", "largest-first"]) {
      const question = { game, order, solver: "top-down", n: 12 };
      const { places, columns } = packedLayout(treeOf(question), { columns: 20, rows: 13 });
      assert.deepEqual(
        places.map(({ call, row }) => [call.position, row]),
        bruteForce(question).map(({ position, depth }) => [position, depth]),
      );
      for (const [index, { row, column }] of places.entries()) {
        assert.ok(column >= 0 && column <= columns - 1);
        assert.ok(places.slice(0, index).every((other) => other.row !== row || other.column + 1 <= column));
      }
    }
});
