// The solvers' steps where piles split or are tied together, as `render` tells and draws them.

import assert from "node:assert/strict";
import test from "node:test";
import { render } from "takeaway-games/render";
import { freshInstance } from "../../benches/instance.js";
import { importSource } from "../../scripts/source.js";

const { narration } = await importSource("model/solver/narration.ts");
const told = (figure) => render({ show: "caption table", ...figure }, { format: "markdown" });

test("a split says the XOR of its parts, and a cell the smallest value that is missing", async () => {
  assert.match(await told({ game: "kayles", n: 7, step: 34 }), /Taking 2 from 7 leaves 1 and 4, .* 1 XOR 1 = 0/);
  assert.match(await told({ game: "kayles", n: 7, step: 36 }), /from 7: .*The smallest missing is 2/);
  assert.match(await told({ game: "grundy", n: 3, step: 4 }), /Cutting 3 leaves 1 and 2, .* 0 XOR 0 = 0/);
  assert.match(await told({ game: "kayles", n: 3, step: 11 }), /Take 1 from 3, leaving 1 and 1\. That .* wins/);
});

test("a step over whole positions names its move, and not the move's number", async () => {
  const solver = "bottom-up";
  assert.match(
    await told({ game: "wythoff", piles: "1,2", solver, step: 9 }),
    /Take 1 from pile 1\. .*\(0, 1\) as winning/,
  );
  assert.match(await told({ game: "fibonacci-nim", n: 5, solver, step: 2 }), /Taking 1 from 1 leaves 0/);
});

test("positions that are two numbers have those as axes", async () => {
  assert.match(await render({ game: "wythoff", piles: "9,7", show: "table" }), />Pile 1<.*>Pile 2</s);
  assert.match(await render({ game: "fibonacci-nim", n: 13, show: "table" }), />Most to take</);
  assert.doesNotMatch(await render({ game: "kayles", piles: "2,2", solver: "bottom-up", show: "table" }), />Pile 2</);
});

test("a cut in the call tree shows its parts", async () => {
  const tree = await render({ game: "grundy", n: 5, solver: "top-down", show: "call-tree" });
  assert.deepEqual([...new Set(tree.match(/(?<=>)\d\|\d(?=<)/g))].sort(), ["1|2", "1|3", "1|4", "3|1"]);
  assert.doesNotMatch(tree, />−/);
});

test("a tied game's formula says what it looks at, and has no table", async () => {
  const figure = { game: "staircase", piles: "1,2,3", solver: "closed-form" };
  const engine = await freshInstance();
  const [description, trace] = ["describe", "steps"].map((operation) => engine.ask(operation, figure));
  assert.match(
    narration({ ...figure, description, trace, step: trace.steps[0], position: description.position }),
    /stairs 2, 4, 6/,
  );
  await assert.rejects(told(figure), /needs no table/);
});

test("the XOR of 200,000 piles lists a few, and says so", async () => {
  const piles = Array(200_000).fill(1).join();
  assert.match(await render({ game: "kayles", piles, show: "table" }), /Only 10 of the 200,000 piles/);
});
