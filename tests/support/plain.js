// Plain solvers for games with a fixed set of moves, quick enough for piles of millions, and checks against them.

import assert from "node:assert/strict";
import { range } from "./formulas.js";
import { seeded } from "./random.js";

/** `nth(1)`, `nth(2)` and so on, while they are at most `last`. */
export function amounts(nth, last) {
  const all = [];
  for (let k = 1; nth(k) <= last; k++) all.push(nth(k));
  return all;
}

export const squares = (last) => amounts((k) => k * k, last);

export function primes(last) {
  const isComposite = new Uint8Array(last + 1);
  for (let factor = 2; factor * factor <= last; factor++)
    for (let multiple = factor * factor; multiple <= last; multiple += factor) isComposite[multiple] = 1;
  return range(2, last).filter((number) => !isComposite[number]);
}

/** Tells whether a pile up to `last` loses. `moves` ascend. */
export function loser(moves, last, misere = false) {
  const wins = new Uint8Array(last + 1).fill(Number(misere), 0, moves[0]);
  for (let pile = 0; pile <= last; pile++) {
    if (wins[pile]) continue;
    for (let index = 0; pile + moves[index] <= last; index++) wins[pile + moves[index]] = 1;
  }
  return (pile) => !wins[pile];
}

/** A pile's nim-value, from those of the piles that it can leave. */
export function mex(values) {
  const reached = new Set(values);
  let value = 0;
  while (reached.has(value)) value++;
  return value;
}

/** A pile's game length, from those of the piles that it can leave. An even length is a loss. */
export function gameLength(lengths) {
  const losses = lengths.filter((length) => length % 2 === 0);
  return 1 + (losses.length > 0 ? Math.min(...losses) : Math.max(-1, ...lengths));
}

/** The piles that a move can leave. */
export const after = (pile, moves) => moves.filter((take) => take <= pile).map((take) => pile - take);

/** The first 200 piles, the last 200, and 1,000 between: for a table that is too costly to work out twice. */
export function samplePiles(last) {
  const { below } = seeded(25);
  return [...range(0, 199), ...range(1, 1_000).map(() => below(last)), ...range(last - 199, last)];
}

/** Asserts that sampled values follow by `rule` from those below them. */
export function assertFollows(values, last, moves, rule) {
  assert.equal(values.length, last + 1);
  for (const pile of samplePiles(last))
    assert.equal(values[pile], rule(after(pile, moves).map((left) => values[left])), `at ${pile}`);
}

/** Asserts a solution's winner and winning moves, and that its line is legal and never lets a win go. */
export function assertSolved({ firstPlayerWins, winningMoves, line }, n, moves, loses) {
  assert.deepEqual(
    { start: line[0], firstPlayerWins, winningMoves },
    { start: n, firstPlayerWins: !loses(n), winningMoves: moves.filter((take) => take <= n && loses(n - take)) },
  );
  for (const [index, left] of line.slice(1).entries()) {
    const pile = line[index];
    assert.ok(moves.includes(pile - left), `${pile} → ${left} is no move`);
    assert.ok(loses(pile) || loses(left), `${pile} → ${left} lets the win go`);
  }
}
