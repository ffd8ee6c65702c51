import assert from "node:assert/strict";
import test from "node:test";
import axe from "axe-core";
import { freshInstance } from "../../benches/instance.js";
import { importSource } from "../../scripts/source.js";
import { openHost, openSite, press, settled, shows, tags } from "../support/browser.js";

const { CallTree, FACT, callAt, layoutAround } = await importSource(
  "model/calls.ts",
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
const figure = (t, attributes, options) => openHost(t, tags(`show="call-tree" ${attributes}`), options);
const reads = (page, text) => page.locator(".readout", { hasText: text }).waitFor();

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

test("a small run is nodes, with the amount on each edge", async (t) => {
  const page = await figure(t, "");
  await shows(page, "call-tree", "1 skipped");
  const amounts = await page.locator(".amount").allTextContents();
  assert.deepEqual(amounts.sort(), [...Array(11).fill("−1"), ...Array(3).fill("−4")]);
});

for (const width of [320, 700]) {
  test(`nothing leaves its box at ${width} px, and axe finds nothing`, async (t) => {
    const runs = [
      "n=1",
      "n=7",
      "n=12",
      "n=30",
      "n=60",
      "n=1000",
      "n=1000 solver=recursive",
      "n=20000",
      "n=36 game=divisor",
    ];
    const viewport = { width, height: 4000 };
    const page = await openHost(t, tags(...runs.map((run) => `show="call-tree" ${run}`)), { viewport });
    await page
      .locator("svg.picture")
      .nth(runs.length - 1)
      .waitFor();
    await page.evaluate(axe.source);
    const check = async () => {
      const outside = await page.locator("svg.picture").evaluateAll((pictures) =>
        pictures.flatMap((picture) => {
          const { x, y, width, height } = picture.getBBox();
          const fits = Math.min(x, y, picture.clientWidth - x - width, picture.clientHeight - y - height) > -1;
          return fits ? [] : `${picture.ariaLabel} ${[x, y, width, height]}`;
        }),
      );
      assert.deepEqual(outside, []);
      const { violations } = await page.evaluate(() =>
        axe.run("takeaway-game", { runOnly: ["wcag2a", "wcag2aa", "wcag22aa"] }),
      );
      assert.deepEqual(violations, []);
    };
    await check();
    const zoomIn = page.getByRole("button", { name: "Zoom in" });
    while (await zoomIn.count()) await zoomIn.first().click();
    await check();
  });
}

test("the keys pick a position, zoom in on it, walk the tree and come back", async (t) => {
  const page = await figure(t, "n=30");
  await shows(page, "call-tree", "13,032 calls answer only 31 different questions");
  await page.getByRole("img").focus();
  const type = async (key, text) => {
    await page.keyboard.press(key);
    await reads(page, text);
  };
  await type("ArrowDown", "30 is asked once");
  for (let times = 0; times < 6; times++) await page.keyboard.press("PageDown");
  await reads(page, "12 is asked 95 times");
  await type("Enter", "12, at depth 19, takes 61 calls");
  await type("ArrowDown", "11, at depth 20, takes 40 calls");
  await type("ArrowRight", "8, at depth 20, takes 16 calls");
  await type("ArrowUp", "12, at depth 19");
  await type("Escape", "0 is asked most: 3,449 times");
});

test("a click zooms in on the call under the pointer, and one more goes back", async (t) => {
  const page = await figure(t, "n=30");
  const { x, y, width, height } = await page.locator(".icicle .repeat-calls").boundingBox();
  await page.mouse.move(x + 0.8 * width, y + height / 18);
  await reads(page, "26 is asked 2 times");
  await page.mouse.down();
  await page.mouse.up();
  await reads(page, "26, at depth 2, takes 3,170 calls");
  await page.locator(".token", { hasText: "22" }).first().click();
  await reads(page, "22, at depth 3, takes 901 calls");
  await press(page, "Whole run");
  await shows(page, "call-tree", "13,032 calls");
});

test("a memo makes the repeats vanish, and only a figure with no other chooser has the switch", async (t) => {
  const page = await figure(t, "n=30");
  await press(page, "Use a memo");
  await shows(page, "call-tree", "With a memo, 13,032 calls shrink to 71");
  assert.equal(await page.locator(".repeat-calls").count(), 0);
  await page.keyboard.press("Enter");
  await shows(page, "call-tree", "13,032 calls answer");
  const site = await openSite(t, "view=solvers&n=30");
  await shows(site, "call-tree", "13,032 calls answer");
  assert.equal(await site.getByRole("button", { name: /memo/ }).count(), 0);
});

test("past the trace's limit the picture is whole, and only the steps are cut", async (t) => {
  const page = await openSite(t, "view=solvers&n=50&solver=recursive&step=99999");
  await shows(page, "call-tree", "7,965,188 calls answer only 51 different questions");
  await shows(page, "call-tree", "There are 15,830,376 more.");
});

test("while it steps it shows the current call, and a quiz's value stays hidden from close up", async (t) => {
  const page = await openHost(t, tags('show="playback call-tree" n="30" quiz step="33"'));
  await shows(page, "call-tree", "Call 29 asks about 2");
  await press(page, "Zoom in");
  await page.getByText("Is 3 winning or losing").waitFor();
  assert.equal(await page.locator(".token.unknown").getByText("3", { exact: true }).count(), 1);
  await press(page, "Winning");
  assert.equal(await page.locator(".token.wins:has(.ring)").textContent(), "3");
});

test("a size past the limit gets the limit and an offer that works", async (t) => {
  const page = await figure(t, 'game="divisor" n="1000000000" solver="recursive"');
  await press(page, "Show n = 10,000");
  await shows(page, "call-tree", "calls answer only 10,000 different questions");
});

for (const show of ["call-tree", "table"]) {
  test(`a swipe or a wheel over the ${show} scrolls the page`, async (t) => {
    const markup = `${tags(`show="${show}" n="900"`)}<div style="height:3000px"></div>`;
    const page = await openHost(t, markup, { viewport: { width: 390, height: 720 }, hasTouch: true });
    await settled(page);
    const session = await page.context().newCDPSession(page);
    for (const [index, type] of ["touchStart", "touchMove", "touchMove", "touchMove", "touchEnd"].entries()) {
      const touchPoints = type === "touchEnd" ? [] : [{ x: 120, y: 280 - 30 * index }];
      await session.send("Input.dispatchTouchEvent", { type, touchPoints });
    }
    await page.waitForFunction(() => scrollY > 40);
    await page.reload();
    await settled(page);
    await page.evaluate(() => scrollTo(0, 0));
    await page.mouse.move(120, 200);
    await page.mouse.wheel(0, 100);
    await page.waitForFunction(() => scrollY > 40);
  });
}

test("the calls to come are sketched in, except in a quiz", async (t) => {
  const page = await openHost(t, tags('show="playback call-tree"', 'show="playback call-tree" quiz'));
  await settled(page);
  const toCome = (index) => page.locator("takeaway-game").nth(index).locator(".call-to-come").count();
  const { calls } = await page.evaluate(() => Takeaway.cost({ n: 7, solver: "recursive" }));
  assert.deepEqual([await toCome(0), await toCome(1)], [calls - 1, 0]);
});

test("beside its code, the run from 7 is nodes at every width", async (t) => {
  for (const width of [620, 656]) {
    const page = await openHost(t, tags(`solver="top-down" show="call-tree table code" style="width:${width}px"`));
    await settled(page);
    assert.equal(await page.locator("[part=call-tree] .token").count(), 11);
  }
});
