// Long work pauses, counts itself and arrives in parts. A slice of no time ends at the first chance, so nothing here is timed.

import assert from "node:assert/strict";
import { getEventListeners } from "node:events";
import test from "node:test";
import { finish, freshInstance } from "../../benches/instance.js";
import { check, decide, moves, sequence, solve } from "../../dist/takeaway.mjs";

const many = (count, pile) => new Array(count).fill(pile);

/** The job's state after each slice. */
async function slicesOf(operation, question) {
  const [job, states] = [(await freshInstance()).start(operation, question), []];
  const { Ok } = finish(job, 0, () => states.push({ seconds: job.secondsLeft(), searched: job.searched() }));
  return { result: Ok, states };
}

test("no part of a result, nor what is left of it, holds a long list", async () => {
  const longest = (value) =>
    typeof value === "object" && value
      ? Object.values(value).reduce(
          (most, item) => Math.max(most, longest(item)),
          Array.isArray(value) ? value.length : 0,
        )
      : 0;
  const line = { game: "1", n: 3_000 };
  for (const [operation, question] of [
    ["solve", line],
    ["solve", { game: "x % 2 == 1", n: 1_001 }],
    ["decide", line],
    ["watch", line],
    ["play", { ...line, opening: many(500, 1) }],
    ["play", { n: 1e6 }],
    ["moves", { game: "divisor", piles: [720_720, 720_720] }],
    ["options", { n: 1e6 }],
    ["trace", { n: 500, solver: "bottom-up" }],
    ["survey", { n: 1_000 }],
    ["calls", { n: 1_000, solver: "top-down" }],
  ]) {
    const job = (await freshInstance()).start(operation, question);
    let [outcome, parts] = [undefined, 0];
    while (!outcome?.Ok) {
      outcome = job.run(0);
      assert.equal(outcome?.Err, undefined);
      parts += Boolean(outcome?.Part);
      const items = outcome?.Part?.[3] ?? outcome?.Ok;
      if (!ArrayBuffer.isView(items)) assert.ok(longest(items) <= 64, operation);
    }
    assert.ok(parts > 1, operation);
  }
});

test("the parts are put together in order", async () => {
  const all = await moves({ game: "nim", n: 50_000 });
  assert.ok(all.length === 50_000 && all.every(({ take }, index) => take === index + 1));
  const odd = await sequence({ game: "divisor", upTo: 2_000_000 });
  assert.ok(odd.length === 1_000_000 && odd.every((position, index) => position === 2 * index + 1));
});

test("a long list of moves is announced, and pauses as it is made", async () => {
  const { result, states } = await slicesOf("moves", { game: "divisor", piles: many(2, 8_086_598_962_041_600) });
  assert.equal(result.length, 2 * 41_471);
  assert.ok(states.length > result.length && states[10].seconds > 0.1);
});

test("the search for a period claims no seconds that it may not need", async () => {
  for (const question of [{ n: 1e15 }, { n: 5e6 }, { piles: [1e15, 1e15] }]) {
    const { states } = await slicesOf("solve", { game: "1-1000", ...question });
    assert.ok(states.every(({ seconds, searched }) => seconds < 3 || searched !== undefined));
  }
});

test("a sieve on a range is not taken for a quadratic one", async () => {
  const { states } = await slicesOf("cost", { game: "nim", n: 1e6 });
  assert.ok(states.every(({ seconds }) => seconds < 1));
});

test("a run of letters that is read in pieces keeps its count", async () => {
  for (const length of [8_192, 8_193, 16_383, 16_384, 16_385, 24_577, 100_001]) {
    for (const pair of ["WL", "10"]) {
      const { checked, wrong } = await check({ game: "1", answers: pair.repeat(length).slice(0, length) });
      assert.deepEqual([checked, wrong], [length, 0], `${pair} ${length}`);
    }
  }
});

test("a paste that is folded in pieces keeps its line ends and its letters", async () => {
  for (const padding of [0, 1, 2, 3, 4]) {
    const answers = `${" ".repeat(padding)}${"✓\r\n✗\r\n".repeat(10_000)}✗`;
    const { checked, firstWrong, around } = await check({ game: "1", answers });
    assert.deepEqual([checked, firstWrong, around.at(-1).line], [20_001, 20_001, 20_001]);
  }
});

test("many questions at once get their own answers, and one signal cancels any number", async () => {
  const piles = Array.from({ length: 20_000 }, (_, index) => 1 + (index % 50));
  const answers = await Promise.all(piles.map((n) => decide({ game: "divisor", n })));
  assert.ok(answers.every(({ line }, index) => line[0] === piles[index]));

  const controller = new AbortController();
  const asked = piles.map((n) => solve({ n }, { signal: controller.signal }).catch(({ name }) => name));
  assert.equal(getEventListeners(controller.signal, "abort").length, 1);
  controller.abort();
  assert.deepEqual(new Set(await Promise.all(asked)), new Set(["AbortError"]));
});
