import assert from "node:assert/strict";
import test from "node:test";
import { assertAccessible } from "../support/axe.js";
import { openHost, openSite, press, settled, shows, tags } from "../support/browser.js";

const figure = (t, attributes, options) => openHost(t, tags(`show="call-tree" ${attributes}`), options);
const reads = (page, text) => page.locator(".readout", { hasText: text }).waitFor();

test("a small run is nodes, with the amount on each edge", async (t) => {
  const page = await figure(t, "");
  await shows(page, "call-tree", "1 skipped");
  const amounts = await page.locator(".amount").allTextContents();
  assert.deepEqual(amounts.sort(), [...Array(11).fill("−1"), ...Array(3).fill("−4")]);
});

test("with several piles, a call shows its piles and an edge the amount taken", async (t) => {
  const page = await figure(t, "game=nim piles=1,2");
  await shows(page, "call-tree", "0, 0");
  const texts = async (name) => (await page.locator(name).allTextContents()).join(" | ");
  assert.equal(await texts(".token"), "1, 2 | 0, 2 | 1, 1 | 0, 1 | 0, 0 | 0, 1 | 1, 0 | 0, 0 | 0, 0 | 0, 0");
  assert.equal(await texts(".amount"), "−1 | −1 | −1 | −2 | −1 | −1 | −1 | −1 | −1");
});

test("the overview and the close-up of several piles name their positions", async (t) => {
  const page = await figure(t, "game=nim piles=3,4,5");
  await reads(page, "(0, 0, 0) is asked most: 10,664 times");
  await page.getByRole("img").focus();
  for (const key of ["ArrowDown", "ArrowDown", "Enter"]) await page.keyboard.press(key);
  await reads(page, "(2, 4, 5), at depth 2, takes 12,886 calls");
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
      ...["1,1,2", "1,2,3", "3,4,5", "1,1,1,1,1,1,2"].map((piles) => `game=nim piles=${piles}`),
    ];
    const viewport = { width, height: 6000 };
    const page = await openHost(t, tags(...runs.map((run) => `show="call-tree" ${run}`)), { viewport });
    await page
      .locator("svg.picture")
      .nth(runs.length - 1)
      .waitFor();
    const check = async () => {
      const outside = await page.locator("svg.picture").evaluateAll((pictures) =>
        pictures.flatMap((picture) => {
          const { x, y, width, height } = picture.getBBox();
          const fits = Math.min(x, y, picture.clientWidth - x - width, picture.clientHeight - y - height) > -1;
          return fits ? [] : `${picture.ariaLabel} ${[x, y, width, height]}`;
        }),
      );
      assert.deepEqual(outside, []);
      await assertAccessible(page, "takeaway-game");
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
  const page = await openHost(t, tags('show="playback call-tree" n="30" step="33"'));
  await shows(page, "call-tree", "Call 29 asks about 2");
  await page.locator("takeaway-game").evaluate((game) => game.setAttribute("quiz", ""));
  await shows(page, "call-tree", "Call 28 asks about 3");
  await page.getByText("Is 3 winning or losing").waitFor();
  assert.equal(await page.locator(".token.unknown").getByText("3", { exact: true }).count(), 1);
  await press(page, "Losing");
  await page.locator(".quiz").getByText("No: 3 is winning").waitFor();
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

test("a quiz's tree is the same for two runs until they part, and whole once the quiz is over", async (t) => {
  // From 4 stones, the one game has a second move to try and the other has not.
  for (const n of [5, 30]) {
    const page = await openHost(t, tags(...["1", "1,4"].map((game) => `game=${game} n=${n} show=call-tree quiz`)));
    const figures = await page.locator("takeaway-game").all();
    const pictures = () => Promise.all(figures.map((one) => one.locator("[part=call-tree]").innerHTML()));
    for (let asked = 0; asked <= n; asked++) {
      for (const figure of figures) await figure.locator(".prompt", { hasText: `Is ${asked} winning` }).waitFor();
      const [one, other] = await pictures();
      assert.equal(one === other, asked < 4, `${asked} of ${n}`);
      assert.equal(await page.locator(".overview, .call-to-come").count(), 0);
      const isWinning = [asked % 2 === 1, ![0, 2].includes(asked % 5)];
      for (const [index, figure] of figures.entries()) await press(figure, isWinning[index] ? "Winning" : "Losing");
    }
    if (n === 30) await shows(page, "call-tree", /calls answer only 31 different questions/);
  }
});

test("beside its code, the run from 7 is nodes at every width", async (t) => {
  for (const width of [620, 656]) {
    const page = await openHost(t, tags(`solver="top-down" show="call-tree table code" style="width:${width}px"`));
    await settled(page);
    assert.equal(await page.locator("[part=call-tree] .token").count(), 11);
  }
});
