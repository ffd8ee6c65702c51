// The stage's geometry: what it draws is true to the game.

import assert from "node:assert/strict";
import test from "node:test";
import { freshInstance } from "../../benches/instance.js";
import { importSource } from "../../scripts/source.js";

const { sceneOf, stageHeight } = await importSource("stage/scene.ts", "stage/layout.ts");
const engine = await freshInstance();

const PLAYERS = ["Alice", "Bob"];
const recordOf = (question) => engine.ask("watch", question).record;
const seen = (scene, start) => scene.marks.filter(({ key, isLeaving }) => key.startsWith(start) && !isLeaving);
const area = ({ width, height }) => width * height;
const assertNear = (found, wanted) => assert.ok(Math.abs(found / wanted - 1) < 1e-9, `${found} is not ${wanted}`);
const many = (count, scale = 1) => Array.from({ length: count }, (_, pile) => (1 + ((pile * 7) % 13)) * scale);

function playing(question, width = 680) {
  const { record, options, shape } = engine.ask("play", question);
  const moment = { record, step: record.turns.length, phase: "rest" };
  return {
    options: options.moves,
    sceneAt: (aim) => sceneOf(moment, PLAYERS, width, { legal: options.moves, aim, shape }),
  };
}

test("a piece has the share of its pile's area that the move has of its stones", () => {
  for (const question of [
    { n: 99_999 },
    { game: "divisor", n: 1000, opening: "125,175,350" },
    { game: "cube", n: 5000, opening: "1000,512,729" },
  ]) {
    const record = recordOf(question);
    for (const step of [1, 2, 3]) {
      const scene = sceneOf({ record, step, phase: "gather" }, PLAYERS, 680);
      const [[pile], [piece]] = [seen(scene, "block"), seen(scene, "piece")];
      assertNear(area(piece) / area(pile), record.turns[step - 1].take / record.line[step - 1]);
    }
  }
});

test("the view zooms in from the true size of what was left, and the shelves share one scale", () => {
  const record = recordOf({ n: 99_999 });
  const [pile] = seen(sceneOf({ record, step: 2, phase: "zoom" }, PLAYERS, 680), "block");
  assertNear(area(pile.from) / area(pile), 5135 / 99_999);
  const [first, second] = seen(sceneOf({ record, step: 3, phase: "gather" }, PLAYERS, 680), "held");
  assertNear(area(first) / area(second), 94_864 / 841);
});

test("a large pile becomes stones again, one for each", () => {
  const record = recordOf({ n: 99_999 });
  record.line.forEach((left, step) => {
    const stones = seen(sceneOf({ record, step, phase: "rest" }, PLAYERS, 680), "stone");
    assert.equal(stones.length, left <= 120 ? left : 0);
  });
});

test("in the divisor game the pile forms equal rows, and one of them is taken", () => {
  const record = recordOf({ game: "divisor", n: 24, opening: "6" });
  const stones = seen(sceneOf({ record, step: 1, phase: "gather" }, PLAYERS, 680), "stone");
  const rows = [...new Set(stones.map(({ y }) => y))].map((y) => stones.filter((stone) => stone.y === y));
  assert.deepEqual(
    rows.map((row) => `${row.length} ${[...new Set(row.map(({ tone }) => tone))]}`),
    ["6 stone", "6 stone", "6 stone", "6 first"],
  );
});

test("every mark and label is inside the stage, and no two stones overlap", () => {
  const questions = [
    ...["square", "divisor", "prime", "triangular", "1,3,4"].flatMap((game) =>
      [1, 7, 30, 120, 1000, 99_999].map((n) => ({ game, n })),
    ),
    { game: "divisor", n: 2 ** 53 - 1 },
    { piles: [3, 5, 7, 9, 11, 100, 200, 13, 1, 4] },
    { piles: [48, 1000] },
    ...[7, 120, 1e15].map((n) => ({ game: "nim", n })),
    ...[11, 30, 100].flatMap((count) => [1, 9e13].map((scale) => ({ game: "nim", piles: many(count, scale) }))),
  ];
  for (const question of questions) {
    const record = recordOf(question);
    for (const width of [262, 358, 680, 950]) {
      for (let step = 0; step < Math.min(record.line.length, 25); step++) {
        for (const phase of step ? ["gather", "rest"] : ["rest"]) {
          const scene = sceneOf({ record, step, phase }, PLAYERS, width);
          const where = JSON.stringify({ ...question, width, step, phase });
          const labels = scene.labels.map(({ text, x, y, fontSize }) => {
            const length = text.length * fontSize * 0.55;
            return { x: x - length / 2, y: y - fontSize * 0.75, width: length, height: fontSize * 0.75 };
          });
          for (const box of [...seen(scene, ""), ...labels]) {
            const margins = [box.x, box.y, width - box.x - box.width, stageHeight(width) - box.y - box.height];
            if (!(Math.min(...margins) > -0.5)) assert.fail(`${where} ${JSON.stringify(box)}`);
          }
          const stones = seen(scene, "stone").map(({ x, y, width: size }) => [x + size / 2, y + size / 2, size / 2]);
          const touches = ([x, y, radius], index) =>
            stones.slice(0, index).some((other) => Math.hypot(x - other[0], y - other[1]) < radius + other[2] - 0.01);
          assert.ok(!stones.some(touches), where);
        }
      }
    }
  }
});

test("the stone that bears a take's number makes that take, and aiming colours just those stones", () => {
  for (const question of [{ n: 30 }, { game: "divisor", n: 36 }, { piles: [5, 12] }]) {
    const { options, sceneAt } = playing(question);
    const numbers = sceneAt().labels.filter(({ tone }) => tone === "paper");
    assert.deepEqual(
      numbers.map(({ x, y }) => sceneAt().moveAt({ x, y: y - 5 })),
      options,
    );
    for (const aim of options)
      assert.equal(seen(sceneAt(aim), "stone").filter(({ tone }) => tone === "first").length, aim.take);
    assert.equal(sceneAt().moveAt({ x: 340, y: 10 }), undefined);
  }
});

test("on a block, the far corner of a piece makes that take", () => {
  for (const question of [{ n: 1000 }, { n: 1004, opening: "4" }, { game: "divisor", n: 128 }]) {
    const { options, sceneAt } = playing(question);
    const [pile] = seen(sceneAt(), "block");
    for (const aim of options) {
      const [piece] = seen(sceneAt(aim), "aimed");
      assert.equal(
        sceneAt().moveAt({
          x: pile.x + (question.opening ? pile.width - piece.width : piece.width),
          y: pile.y + piece.height,
        }),
        aim,
      );
    }
  }
});

test("of several piles, a block is never smaller than the stones of a smaller pile", () => {
  for (const piles of [
    [1, 2, 3, 40, 50, 600, 7, 8, 99_999, 24],
    [3, 48, 200],
    [47, 49],
  ]) {
    const record = recordOf({ piles });
    for (const width of [262, 950]) {
      record.line.forEach((_, step) => {
        const scene = sceneOf({ record, step, phase: "rest" }, PLAYERS, width);
        const smallestBlock = Math.min(...seen(scene, "block").map(area));
        const heaps = piles.map((_, pile) => seen(scene, `stone-${pile}-`).filter(({ tone }) => tone === "stone"));
        for (const heap of heaps) assert.ok(heap.reduce((sum, stone) => sum + area(stone), 0) < smallestBlock);
      });
    }
  }
});

test("a player's total counts the move that the caption tells of", () => {
  const record = recordOf({ n: 99_999 });
  const totalsAt = (step) =>
    sceneOf({ record, step, phase: "rest" }, PLAYERS, 680).labels.flatMap(({ text }) => text.match(/^took .*/) ?? []);
  assert.deepEqual([totalsAt(1), totalsAt(3)], [["took 94,864"], ["took 96,628", "took 841"]]);
});

test("many piles are bars to one scale, with the last move in its player's colour", () => {
  const record = recordOf({ game: "nim", piles: many(100, 1000) });
  const bars = seen(sceneOf({ record, step: 2, phase: "rest" }, PLAYERS, 680), "bar");
  const [piece, ...others] = bars.filter(({ tone }) => tone !== "stone");
  assert.deepEqual([piece.tone, others], ["second", []]);
  const unit = piece.height / record.turns[1].take;
  record.line[2].forEach((size, pile) => {
    const bar = bars.find(({ key }) => key.startsWith(`bar-${pile}-stone`));
    if (size === 0) assert.equal(bar, undefined);
    else assertNear(bar.height, Math.max(1.5, size * unit));
  });
});

test("on a bar, a stone makes the take that begins with it", () => {
  const piles = many(30);
  const { options, sceneAt } = playing({ game: "nim", piles }, 320);
  const scene = sceneAt();
  for (const move of options) {
    const [{ x, y, width, height }] = seen(scene, `bar-${move.pile}-`);
    assert.equal(scene.moveAt({ x: x + width / 2, y: y + ((move.take - 0.5) * height) / piles[move.pile] }), move);
  }
});
