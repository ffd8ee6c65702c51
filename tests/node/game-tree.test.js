// What the game tree and the graph show, against a brute force that shares nothing with the engine.

import assert from "node:assert/strict";
import test from "node:test";
import { freshInstance } from "../../benches/instance.js";
import { importSource } from "../../scripts/source.js";

const { fold, hiddenMoves } = await importSource("model/game/folding.ts");
const engine = await freshInstance();

const RULES = {
  square: (take) => Number.isInteger(Math.sqrt(take)),
  divisor: (take, pile) => take < pile && pile % take === 0,
  "1,3,4": (take) => [1, 3, 4].includes(take),
  "2,5": (take) => take === 2 || take === 5,
};
const VARIANTS = Object.keys(RULES).flatMap((game) => [false, true].map((misere) => ({ game, misere })));

function bruteForce({ game, misere }, n) {
  const piles = [];
  for (let pile = 0; pile <= n; pile++) {
    const takes = Array.from({ length: pile }, (_, index) => index + 1).filter((take) => RULES[game](take, pile));
    piles.push({ takes, wins: takes.length === 0 ? misere : takes.some((take) => !piles[pile - take].wins) });
  }
  return piles;
}

function explore(variant, n, rest) {
  return { survey: engine.ask("survey", { ...variant, n }), line: [], unfolded: [], isJudged: true, ...rest };
}

const takesOf = ({ children }) => children.map(({ path }) => path.at(-1));
const leavesOf = ({ nodes }) => nodes.filter(({ children }) => children.length === 0);
const nodeAt = ({ nodes }, path) => nodes.find((node) => String(node.path) === String(path));

test("the tree of 7 is whole in eight rows and five columns, and no smaller room", () => {
  const seven = explore({ game: "square" }, 7);
  const games = leavesOf(fold(seven, 8, 5)).map(({ path }) => path.join(""));
  assert.deepEqual(games.sort(), ["1111111", "1114", "1141", "1411", "4111"]);
  assert.deepEqual(
    [fold(seven, 8, 5).isWhole, fold(seven, 7, 5).isWhole, fold(seven, 8, 4).isWhole],
    [true, false, false],
  );
});

test("a folded tree is a proof: each move of the loser, one winning reply, and each position once", () => {
  for (const variant of VARIANTS) {
    const truth = bruteForce(variant, 40);
    for (let n = 1; n <= 40; n++) {
      const tree = fold(explore(variant, n), 20, 30);
      if (tree.isWhole) continue;
      const opened = new Set();
      for (const node of tree.nodes) {
        const { position: pile, path, twin, children } = node;
        const { takes, wins } = truth[pile];
        const where = `${variant.game} ${variant.misere} ${n}: ${path}`;
        assert.equal(wins, truth[n].wins === (path.length % 2 === 0), where);
        if (twin) {
          assert.deepEqual([twin.position, twin.path.length % 2, children], [pile, path.length % 2, []], where);
          assert.ok(twin.children.length > 0, where);
        } else if (takes.length > 0) {
          assert.ok(!opened.has(pile), where);
          opened.add(pile);
          if (wins) assert.ok(children.length === 1 && takes.includes(takesOf(node)[0]), where);
          else assert.deepEqual(takesOf(node), takes, where);
        }
      }
    }
  }
});

test("with several piles, each branch is a legal move to its node, and the proof is complete", () => {
  for (const game of Object.keys(RULES))
    for (const piles of [
      [1, 1, 2],
      [4, 6, 5],
      [7, 7],
    ]) {
      const truth = bruteForce({ game }, 7);
      const movesFrom = (at) => at.flatMap((size, pile) => truth[size].takes.map((take) => ({ pile, take })));
      const after = (at, { pile, take }) => at.with(pile, at[pile] - take);
      const winsAt = (at) => movesFrom(at).some((move) => !winsAt(after(at, move)));
      const survey = engine.ask("survey", { game, piles });
      const { nodes, isWhole } = fold({ survey, line: [], unfolded: [], isJudged: true }, 20, 400);
      for (const node of nodes) {
        const { position, path, side, wins, twin, children } = node;
        const where = `${game} ${piles}: ${JSON.stringify(path)}`;
        assert.deepEqual([position, side, wins], [path.reduce(after, piles), path.length % 2, winsAt(position)], where);
        if (twin) assert.deepEqual([twin.position, twin.side, children], [position, side, []], where);
        else if (isWhole || !wins) assert.deepEqual(takesOf(node), movesFrom(position), where);
        else assert.deepEqual([children.length, children[0].wins], [1, false], where);
      }
    }
});

test("however the reader wanders, the tree keeps to its room, holds the chosen node and counts what it hides", () => {
  for (const variant of VARIANTS) {
    const truth = bruteForce(variant, 1000);
    for (const columns of [2, 4, 10]) {
      const start = explore(variant, 1000);
      let [tree, unfolded] = [fold(start, 9, columns), []];
      for (let click = 0; click < 40; click++) {
        const { path, moves, next = 0 } = tree.nodes.at(-1 - ((click * 7) % Math.min(5, tree.nodes.length)));
        unfolded = [{ path, from: next }, ...unfolded];
        tree = fold({ ...start, line: path, step: path.length, unfolded }, 9, columns);
        assert.ok(nodeAt(tree, path).children.length >= Math.min(moves.length, columns));
        assert.ok(leavesOf(tree).length <= columns);
        assert.equal(tree.root.path.length % 2, 0);
        for (const node of tree.nodes) {
          assert.ok(node.path.length - tree.root.path.length < 9);
          assert.equal(
            hiddenMoves(node),
            truth[node.position].takes.filter((take) => !takesOf(node).includes(take)).length,
          );
        }
      }
    }
  }
});

test("unfolding a node again and again shows each of its moves", () => {
  for (const [game, n] of [
    ["square", 1000],
    ["square", 997],
    ["divisor", 840],
    ["divisor", 945],
  ]) {
    for (const columns of [2, 4, 10]) {
      const [start, seen] = [explore({ game }, n), new Set()];
      let from = 0;
      do {
        const { root } = fold({ ...start, unfolded: [{ path: [], from }] }, 9, columns);
        for (const take of takesOf(root)) seen.add(take);
        assert.ok(root.next === 0 || root.next > from);
        from = root.next;
      } while (from > 0);
      assert.deepEqual(
        [...seen].sort((a, b) => a - b),
        bruteForce({ game }, n)[n].takes,
      );
    }
  }
});

test("unjudged, the shape is the same whoever wins", () => {
  for (const game of Object.keys(RULES)) {
    const [normal, misere] = [false, true].map((misere) =>
      fold(explore({ game, misere }, 40, { isJudged: false }), 9, 12).nodes.map(({ path }) => path),
    );
    assert.deepEqual(normal, misere);
  }
});

test("a position's branches are its moves, each with a reply that wins where one can", () => {
  for (const variant of VARIANTS) {
    const piles = bruteForce(variant, 60);
    for (let n = 1; n <= 60; n++) {
      const { count, winning, moves } = engine.ask("branches", { ...variant, n });
      const { takes, wins } = piles[n];
      assert.deepEqual([count, winning], [takes.length, takes.filter((take) => !piles[n - take].wins).length]);
      assert.deepEqual(new Set(moves.map(([{ take }]) => take)), new Set(takes));
      if (count > 0) assert.equal(moves[0][0].wins, wins);
      for (const [move, reply] of moves) {
        const after = piles[n - move.take];
        assert.deepEqual([move.to, move.wins], [n - move.take, !after.wins]);
        assert.ok(reply ? after.takes.includes(reply.take) : after.takes.length === 0);
        if (reply) assert.deepEqual([reply.wins, piles[reply.to].wins], [after.wins, !after.wins]);
      }
    }
  }
});
