// Figures in an article: their heights, layout shift and print.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { dist, newPage, openHost, press, settled, shows, site, tags } from "../support/browser.js";

const STEPPER = 'solver="top-down" show="caption playback call-tree table code"';
const LANGUAGES = ["python", "java", "cpp", "javascript"];
const LESSONS = ["lesson.html", "divisor-game.html", "stone-game.html", "nim.html"];
const column = (width, markup) => `<style>body { width: ${width}px; margin: 0 auto }</style>${markup}`;
const heights = () => [...document.querySelectorAll("takeaway-game")].map(({ offsetHeight }) => offsetHeight);

test("at 680 px each figure suits a paragraph", async (t) => {
  const most = [
    ...["7", "100000", "10^9"].flatMap((n) => [
      [`n="${n}" show="stage caption playback"`, 360],
      [`n="${n}" show="line"`, 80],
      [`n="${n}" show="graph"`, 200],
    ]),
    ['show="game-tree"', 420],
    ['show="question"', 240],
    ['show="stage caption playback" theme="dark"', 360],
    ['game="divisor" n="11" solver="top-down" show="table"', 200],
    ...["7", "100", "9999"].map((n) => [`n="${n}" show="compare"`, 340]),
    ...LANGUAGES.flatMap((language) => [
      [`solver="top-down" show="code" code-language="${language}"`, 420],
      [`game="2,3" misere solver="top-down" show="code" code-language="${language}"`, 420],
      [`${STEPPER} code-language="${language}"`, 700],
      [`game="divisor" n="100" ${STEPPER} code-language="${language}"`, 700],
    ]),
  ];
  const page = await openHost(t, column(680, tags(...most.map(([attributes]) => attributes))), {
    viewport: { width: 720, height: 12_000 },
  });
  await page
    .locator("[part=line]", { hasText: "1,000,000,000" })
    .or(page.getByRole("button", { name: "Start" }))
    .first()
    .waitFor();
  await page.getByText("too long to run").nth(1).waitFor();
  const found = await page.evaluate(heights);
  assert.deepEqual(
    most.filter(([, limit], index) => found[index] > limit),
    [],
  );
  const clipped = await page
    .locator("[part=compare]")
    .evaluateAll((boxes) => boxes.map((box) => box.scrollWidth - box.clientWidth));
  assert.deepEqual(clipped, [0, 0, 0]);
});

for (const attributes of [
  `${STEPPER} code-language="java"`,
  `game="divisor" n="11" ${STEPPER} code-language="cpp"`,
  'view="solvers" solver="top-down"',
]) {
  test(`on a phone, Next and the marked line of code are on one screen at every step: ${attributes}`, async (t) => {
    const page = await openHost(t, column(358, tags(attributes)), { viewport: { width: 390, height: 720 } });
    const next = page.getByLabel("Next step");
    await next.evaluate((button) => button.scrollIntoView());
    for (let step = 0; step < 21; step++) {
      await next.click();
      const [button, line, listing] = await Promise.all(
        [next, page.locator(".code-line[aria-current]"), page.locator("pre")].map((one) => one.boundingBox()),
      );
      assert.ok(
        button.y >= -1 && line.y >= listing.y && line.y + line.height <= Math.min(720, listing.y + listing.height),
        `step ${step}`,
      );
    }
  });
}

const ORDINARY = [
  ...[
    "rule",
    "verdict",
    "form",
    "check",
    "myths",
    "chart",
    "pattern",
    "statistics",
    "map",
    "code",
    "table",
    "call-tree",
    "compare",
    "moves",
    "graph",
    "game-tree",
    "positions",
    "guess",
    "nim-values",
  ].flatMap((show) => [`show="${show}"`, `game="divisor" n="36" show="${show}"`]),
  'n="99999" show="verdict stage caption line playback moves"',
  'piles="5,12" show="verdict stage caption line playback moves"',
  'game="1,3,4" n="20" misere show="rule verdict line myths"',
  'n="18" view="play" hints show="stage caption line moves playback"',
  'n="18" hide-answer show="verdict stage caption playback"',
  'game="n % x == 0 and 1 < x < n" n="36" show="rule verdict statistics"',
  'game="1,2,6" guess="n % 4 != 0" show="map guess"',
  'game="nim" piles="5,7,2,5" show="nim-values"',
  'game="nim" piles="1,2,3,4,5,6,7,8,9,10,11,12" show="nim-values"',
  'game="1,3,4" piles="5,6,9" solver="nim-values" step="36" show="caption table"',
  'game="nim" n="9" solver="nim-values" quiz show="table"',
  'game="nim" piles="3,4,5" show="compare"',
  'n="100" show="compare"',
  'n="8" opening="4"',
  'game="divisor" n="4" view="play" played="2,1"',
  'n="99999" view="play" hints',
  'show="map" up-to="30" colour-by="length"',
  `${STEPPER} quiz step="5"`,
  ...["watch", "play", "solvers", "pattern"].flatMap((view) => [
    `view="${view}"`,
    `game="divisor" n="12" view="${view}" controls="playback"`,
  ]),
];

/** Runs in the page. */
function recordFirstHeights() {
  window.first = [];
  for (const [index, game] of document.querySelectorAll("takeaway-game").entries())
    new MutationObserver(() => {
      if (game.shadowRoot.querySelector(".panel")) first[index] ??= game.offsetHeight;
    }).observe(game.shadowRoot, { childList: true, subtree: true });
}

for (const width of [680, 358, 288, 960]) {
  test(`at ${width} px a figure has its final height when it is first drawn, before any answer`, async (t) => {
    const record = `<script>customElements.whenDefined("takeaway-game").then(${recordFirstHeights})</script>`;
    const page = await openHost(t, column(width, tags(...ORDINARY) + record), {
      viewport: { width: 1000, height: 24_000 },
    });
    await settled(page);
    const [first, last] = [await page.evaluate(() => first), await page.evaluate(heights)];
    assert.deepEqual(
      ORDINARY.flatMap((one, index) =>
        first[index] === last[index] ? [] : `${one}: ${first[index]}, then ${last[index]}`,
      ),
      [],
    );
  });
}

for (const lesson of LESSONS) {
  for (const viewport of [
    { width: 1280, height: 900 },
    { width: 390, height: 720 },
  ]) {
    test(`${lesson} does not shift at ${viewport.width} px when its script comes late, and a heading stays put`, async (t) => {
      // A phone has no scrollbar to keep room for.
      const page = await newPage(t, { viewport, isMobile: viewport.width < 500 });
      const script = {};
      const isReleased = new Promise((resolve) => Object.assign(script, { resolve }));
      await page.route("**/takeaway.js", (route) => isReleased.then(() => route.continue()));
      await page.addInitScript(() => {
        window.shift = 0;
        new PerformanceObserver((list) => {
          for (const { value } of list.getEntries()) window.shift += value;
        }).observe({ type: "layout-shift", buffered: true });
      });
      await page.goto(`${site.address}/${lesson}`, { waitUntil: "commit" });
      await page.locator("nav").waitFor();
      await page.waitForFunction(
        () => document.styleSheets.length > 0 && performance.getEntriesByType("paint").length > 0,
      );
      const tops = () => [...document.querySelectorAll("h2, nav")].map(({ offsetTop }) => offsetTop);
      const before = await page.evaluate(tops);
      script.resolve();
      await settled(page);
      for (const figure of await page.locator("takeaway-game").all()) await figure.scrollIntoViewIfNeeded();
      assert.deepEqual(await page.evaluate(tops), before);
      const shift = await page.evaluate(() => window.shift);
      t.diagnostic(`layout shift ${shift}`);
      assert.ok(shift < 0.02);
    });
  }

  test(`${lesson} prints every figure without being scrolled`, async (t) => {
    const page = await newPage(t, { colorScheme: "dark" });
    await page.goto(`${site.address}/${lesson}`);
    await settled(page);
    await page.emulateMedia({ media: "print" });
    const printed = await page
      .locator("takeaway-game")
      .evaluateAll((figures) =>
        figures.map(({ shadowRoot }) => [
          shadowRoot.querySelectorAll(".panel[part]").length,
          getComputedStyle(shadowRoot.querySelector(".frame")).color,
        ]),
      );
    const written = [...readFileSync(join(dist, lesson), "utf8").matchAll(/<takeaway-game[^>]*? show="(.*?)"/g)];
    assert.deepEqual(
      printed,
      written.map(([, show]) => [show.split(" ").length, "rgb(35, 33, 29)"]),
    );
    assert.equal(await page.evaluate(() => scrollY), 0);
  });
}

test("a costly figure keeps its fallback text until it has something better", async (t) => {
  // A losing n, which no early proof decides.
  const figure = '<takeaway-game id="game" n="299999520" show="stage caption">Three hundred million.</takeaway-game>';
  const page = await openHost(t, `<p style="height:4000px"></p>${figure}`);
  await page.getByText("The rest may take").waitFor();
  await page.emulateMedia({ media: "print" });
  assert.equal(await page.getByText("Three hundred million.").isVisible(), true);
  assert.match(await page.locator("body").innerText(), /Three hundred million/);
  await page.emulateMedia({ media: "screen" });
  await page.evaluate(() => game.scrollIntoView());
  await shows(page, "caption", "starts with 299,999,520");
  assert.doesNotMatch(await page.locator("body").innerText(), /Three hundred million/);
});

test("given a height, a figure fits inside it, and grows back when it is taken away", async (t) => {
  const figures = [
    [STEPPER, "height:400px"],
    ['show="stage caption playback"', "max-height:200px"],
    ['view="watch"', "height:560px"],
    ['view="solvers"', "height:300px"],
  ];
  const page = await openHost(
    t,
    column(680, tags(...figures.map(([attributes, style]) => `${attributes} style="${style}"`))),
    { viewport: { width: 720, height: 2000 } },
  );
  await settled(page);
  assert.deepEqual(await page.evaluate(heights), [400, 200, 560, 300]);
  const fits = await page.locator("takeaway-game").evaluateAll((all) =>
    all.map((figure) => {
      const frame = figure.shadowRoot.querySelector(".frame");
      const isInside = frame.getBoundingClientRect().bottom <= figure.getBoundingClientRect().bottom + 1;
      return isInside ? "whole" : getComputedStyle(frame.parentElement).overflowY;
    }),
  );
  assert.deepEqual(fits, ["whole", "whole", "whole", "auto"]);
  const second = page.locator("takeaway-game").nth(1);
  await press(second, "Next step");
  await shows(second, "caption", "leaving 3");
  await second.evaluate((figure) => figure.removeAttribute("style"));
  await second.locator(".room:not(.shrunk)").waitFor();
});

test("the lessons' words agree with their figures, and the first reacts to its exercise", async (t) => {
  const page = await newPage(t, { viewport: { width: 900, height: 9000 } });
  await page.goto(`${site.address}/lesson.html`);
  await settled(page);
  assert.deepEqual((await page.locator("[part=line]").allTextContents()).slice(0, 2), [
    "7 → 3 → 2 → 1 → 0",
    "7 → 6 → 2 → 1 → 0",
  ]);
  for (const calls of [15, 11]) await page.getByLabel(`Call tree of ${calls} calls`).waitFor();
  await shows(page, "caption", "The memo already holds");
  await shows(page, "caption", "Taking 4 from 7");
  assert.equal(await page.locator("[part=code]", { hasText: "public boolean" }).count(), 3);
  await press(page.locator("#exercise"), "Take 9");
  await page.getByText("The computer won that one").waitFor();
  await shows(page, "moves", "Alice cannot move, so Bob wins.");
  await press(page, "Play again");
  await page.getByText("Look for a move").waitFor();
  await page.getByRole("link", { name: "Divisor Game" }).click();
  await shows(page, "caption", "There is no move from 1");
  await shows(page, "line", "10 → 9 → 6 → 5 → 4 → 3 → 2 → 1");
  await shows(page, "code", "return n % 2 == 0;");
});
