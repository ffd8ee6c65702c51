// A solver's diagrams and code together: what fits the screen, and what is whole.

import assert from "node:assert/strict";
import test from "node:test";
import { openHost, settled, shows, tags } from "../support/browser.js";

const RUNS = [
  ...["recursive", "top-down", "bottom-up", "sieve"].map((solver) => `solver=${solver} n=12`),
  "solver=recursive n=7",
  "solver=top-down n=12 quiz",
];

/** Figures whose width inside the frame is `width`, and what is measured of each. */
async function measured(t, width, figures) {
  const style = `<style>takeaway-game::part(frame) { padding: 0; border: 0 } body { width: ${width}px }</style>`;
  const page = await openHost(t, style + tags(...figures), { viewport: { width: 900, height: 12_000 } });
  await settled(page);
  return page.locator("takeaway-game").evaluateAll((all) =>
    all.map(({ shadowRoot }) => {
      const find = (selector) => shadowRoot.querySelector(selector);
      const boxes = (selector) => [...shadowRoot.querySelectorAll(selector)].map((one) => one.getBoundingClientRect());
      const [[view], [first], pre] = [boxes(".view"), boxes(".caption, .quiz"), find("pre")];
      const overlap = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom - 1 && b.top < a.bottom - 1;
      return {
        height: view.height,
        fromCaption: first && view.bottom - first.top,
        nodes: boxes(".call-tree .token").length,
        buttons: boxes(".diagram button").length,
        isCovered: boxes("button, label").some((one) => boxes("svg.picture").some((other) => overlap(one, other))),
        code: pre && {
          size: getComputedStyle(pre.firstChild).fontSize,
          hidden: [pre.scrollWidth - pre.clientWidth, pre.scrollHeight - pre.clientHeight],
          blank: boxes("pre")[0].bottom - boxes(".code-line").at(-1).bottom,
        },
      };
    }),
  );
}

for (const [width, measure, most] of [
  [860, "height", 530],
  [354, "fromCaption", 640],
]) {
  test(`at ${width} px every stepper fits the screen, with one size of code, and top-down at 12 is nodes`, async (t) => {
    const runs = [...RUNS, "solver=top-down n=12 step=41 code-language=java"];
    const found = await measured(
      t,
      width,
      runs.map((run) => `view=solvers controls=playback ${run}`),
    );
    assert.deepEqual(
      runs.filter((_, index) => found[index][measure] > most || found[index].code.blank > 25),
      [],
    );
    assert.equal(new Set(found.map(({ code }) => code.size)).size, 1);
    assert.equal(found.at(-1).nodes, 21);
    if (width === 860) assert.deepEqual(found.at(-1).code.hidden, [0, 0]);
  });
}

test("beside a table, top-down is whole in every language", async (t) => {
  const languages = ["python", "java", "cpp", "javascript"];
  const found = await measured(
    t,
    860,
    languages.map((language) => `solver=top-down show="table code" code-language=${language}`),
  );
  assert.deepEqual(
    found.map(({ code }) => code.hidden),
    languages.map(() => [0, 0]),
  );
});

test("no control lies over a diagram", async (t) => {
  const figures = [
    "game=divisor n=1000 solver=top-down show=table",
    'n=40 show="call-tree table code"',
    "n=30 show=call-tree",
  ];
  for (const { buttons, isCovered } of await measured(t, 300, figures)) assert.ok(buttons > 0 && !isCovered);
});

test("Values shows what the code's memo holds, and the code then stores numbers", async (t) => {
  const page = await openHost(t, tags('game=divisor n=5 solver=top-down step=7 show="table code"'));
  await page.getByLabel("Values").click();
  await shows(page, "code", "memo = [-1] * (n + 1)");
  assert.deepEqual(await page.locator(".token").allTextContents(), ["0", "1", "0", "−1", "−1"]);
  await page.locator("takeaway-game[values]").evaluate((game) => game.setAttribute("solver", "bottom-up"));
  await shows(page, "table", "0: not known yet");
});
