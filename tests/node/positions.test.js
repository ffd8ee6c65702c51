// The layout of the `positions` panel, measured on the engine's own graphs.

import assert from "node:assert/strict";
import test from "node:test";
import { freshInstance } from "../../benches/instance.js";
import { importSource } from "../../scripts/source.js";

const { layOut } = await importSource("panels/positions/layout.ts");
const engine = await freshInstance();

const GAMES = [
  ...[0, 1, 2, 6, 7, 12, 24, 59].map((n) => ({ game: "nim", n })),
  ...[7, 12, 30, 59].map((n) => ({ game: "square", n })),
  ...[9, 12, 13, 60].map((n) => ({ game: "divisor", n })),
  ...["1,3,4", "2,5", "3,7,8"].flatMap((game) => [20, 50].map((n) => ({ game, n }))),
  ...["1,1,2", "1,2,3", "3,4,5", "1,2,3,4", "2,20", "9,9"].map((piles) => ({
    game: "nim",
    piles: JSON.parse(`[${piles}]`),
  })),
  { game: "square", piles: [5, 9] },
];
const BOXES = [
  [680, 200],
  [680, 300],
  [680, 730],
  [320, 260],
  [320, 390],
  [288, 860],
];

function graphOf(question) {
  const { nodes } = engine.ask("positions", question);
  const tokens = nodes.map(({ position }) => [Math.max(26, 12 + 8 * (String(position).length || 5)), 24]);
  const stones = nodes.map(({ position }) => [position].flat().reduce((sum, pile) => sum + pile, 0));
  return { moves: nodes.map(({ to }) => to), tokens, stones };
}

const LAYOUTS = GAMES.flatMap((question) => {
  const { moves, tokens, stones } = graphOf(question);
  assert.ok(moves.length > 0, JSON.stringify(question));
  return BOXES.map((box) => ({
    name: JSON.stringify([question, box]),
    moves,
    tokens,
    ...layOut(moves, tokens, box, stones),
  }));
});

function pointsOn(route) {
  const points = [];
  for (let first = 0; first + 3 < route.length; first += 3) {
    for (let t = 0; t <= 1; t += 1 / 64) {
      const weights = [(1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t ** 3];
      points.push([0, 1].map((axis) => weights.reduce((sum, weight, k) => sum + weight * route[first + k][axis], 0)));
    }
  }
  return points;
}

/** How far a point is outside a box, or below 0 within it. */
const gapTo = (centre, size, point) =>
  Math.max(Math.abs(point[0] - centre[0]) - size[0] / 2, Math.abs(point[1] - centre[1]) - size[1] / 2);

test("every position stands whole in the picture, and apart from the others", () => {
  for (const { name, tokens, size, places, order } of LAYOUTS) {
    assert.deepEqual(
      [...order].sort((a, b) => a - b),
      [...tokens.keys()],
      name,
    );
    places.forEach((place, node) => {
      const half = tokens[node].map((side) => side / 2);
      assert.ok(
        place.every((part, axis) => part >= half[axis] && part + half[axis] <= size[axis]),
        name,
      );
      const reach = (other) => tokens[other].map((side, axis) => side + tokens[node][axis]);
      assert.ok(
        places.slice(0, node).every((there, other) => gapTo(there, reach(other), place) > 6),
        `${name} ${node}`,
      );
    });
  }
});

test("every move runs from its position to its target, within the picture and through no position", () => {
  const faults = new Set();
  for (const { name, moves, tokens, size, places, routes } of LAYOUTS) {
    moves.forEach((targets, from) => {
      targets.forEach((to, move) => {
        const points = pointsOn(routes[from][move]);
        const gap = (node, point) => gapTo(places[node], tokens[node], point);
        if (!(gap(from, points[0]) < 5 && gap(to, points.at(-1)) < 5)) faults.add(`${name} is loose`);
        if (!points.every(([x, y]) => x > 0 && y > 0 && x < size[0] && y < size[1])) faults.add(`${name} is cut off`);
        if (points.some((point) => places.some((_, node) => gap(node, point) < 0))) faults.add(`${name} is crossed`);
      });
    });
  }
  assert.deepEqual([...faults], []);
});

test("the same game has the same layout every time", () => {
  const { moves, tokens, stones } = graphOf({ game: "nim", piles: [3, 4, 5] });
  assert.deepEqual(layOut(moves, tokens, [680, 730], stones), layOut(moves, tokens, [680, 730], stones));
});

test("Nim at (1, 2, 3) runs to the right on a page and down on a phone, at full size", () => {
  const { moves, tokens, stones } = graphOf({ game: "nim", piles: [1, 2, 3] });
  [
    [680, 300],
    [288, 390],
  ].forEach((box, flow) => {
    const { size, places } = layOut(moves, tokens, box, stones);
    assert.deepEqual(size, box);
    assert.ok(moves.every((targets, from) => targets.every((to) => places[to][flow] > places[from][flow])));
  });
});

test("a ring has its piles in order, whichever the engine found first", () => {
  const { moves, tokens, stones } = graphOf({ game: "2,5", n: 20 });
  const { order } = layOut(moves, tokens, [320, 400], stones);
  assert.deepEqual(
    order.slice(0, 6).map((node) => stones[node]),
    [20, 18, 16, 15, 14, 13],
  );
});
