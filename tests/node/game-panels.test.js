// The verdict, line, first moves, graph and trees where piles split or are tied together, as `render` tells them.

import assert from "node:assert/strict";
import test from "node:test";
import { render } from "takeaway-games/render";

const told = (show, figure) => render({ show, ...figure }, { format: "markdown" });

test("the verdict gives the winning move and the reason of its game", async () => {
  for (const [figure, reason] of [
    [{ game: "kayles", n: 11 }, /“Take 2 from 11, leaving 1 and 8” puts Bob .*: its nim-value is 1 XOR 1 = 0\./],
    [{ game: "grundy", n: 7 }, /Alice starts in a losing position: its nim-value is 0\./],
    [{ game: "wythoff", piles: "4,3" }, /each of piles 1 and 2, leaving \(2, 1\)” .*: the piles are 1 apart/],
    [{ game: "fibonacci-nim", n: 20 }, /“Take 2, leaving 18 \(≤4\)” .* Fibonacci sum, 5, is out of reach/],
    [{ game: "staircase", piles: "0,3" }, /“Move 3 from stair 2 to stair 1, leaving \(3, 0\)” .* stairs XOR to 0/],
    [{ game: "one-from-each", piles: "3,2,5,1" }, /each of piles 1, 3, 4, .*: every pile is even/],
    [{ game: "dawson", n: 9, misere: true }, /: every move from it leaves a winning one\./],
  ])
    assert.match(await told("verdict", figure), reason);
});

test("a cut is never an amount of nothing", async () => {
  const figure = { game: "grundy", n: 6, show: "verdict graph line moves game-tree positions" };
  for (const format of ["svg", "markdown"]) {
    const text = await render(figure, { format });
    assert.match(text, /Cut 6 into 2 and 4/);
    assert.doesNotMatch(text, /−0|tak(e|es|ing) 0/i);
  }
});

test("the game tree has a mirror image only where the game goes through it", async () => {
  const figure = { game: "grundy", n: 4, show: "game-tree" };
  const plain = await render(figure);
  assert.match(plain, />1\|3<.*Mirror images are left out/s);
  assert.doesNotMatch(plain, />3\|1</);
  assert.match(await render({ ...figure, opening: "0:0:3" }), />3\|1</);
});

test("positions keep their order where the piles keep their places", async () => {
  const text = await told("positions", { game: "staircase", piles: "0,0,0,0,0,1" });
  assert.match(text, /\(0, 0, 1, 0, 0, 0\): losing/);
});

test("with very many piles, each panel says what it leaves out", async () => {
  const text = await told("verdict line moves", { game: "one-from-each", piles: Array(20_000).fill(999) });
  assert.match(text, /and 19,800 more/);
  assert.match(text, /Alice: Take 1 from each odd pile/);
  assert.match(text, /The game goes on past these \d+ positions/);
  assert.match(text, /of very many moves shown/);
});
