import assert from "node:assert/strict";
import test from "node:test";
import axe from "axe-core";
import { enter, newPage, openSite, press, shows, site } from "../support/browser.js";

const WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];

/** [address, the part that shows it is ready, what to do first] */
const STATES = [
  ["?n=7&step=1", "moves", (page) => page.getByText("Change the rules").click()],
  ["?game=divisor&n=100000000&step=2", "moves"],
  ["?piles=5,12,100,7,9,1000&step=2", "moves"],
  ["?n=100&view=play&computer=none&opening=4", "moves", (page) => page.getByLabel("Hints").click()],
  ["?view=solvers&solver=top-down&step=14", "table", (page) => page.getByLabel("Quiz me").click()],
  ["?view=solvers&solver=bottom-up&n=1000&step=60", "chart"],
  ["?view=pattern&game=1,3,4&n=100000", "chart"],
  ["?n=17", "game-tree", (page) => press(page, "Show the game tree")],
  ["?n=8&opening=4", "moves", (page) => page.locator("[part=graph] svg").press("ArrowRight")],
  ["?n=99999&view=play", "graph", (page) => page.getByRole("application").press("End")],
  ["?n=8&hide-answer", "caption"],
  ["?n=7", "form", (page) => enter(page, "Stones (n)", "1.000")],
  ["?n=4e9", "progress", (page) => press(page, "Start")],
  ["?n=7", "moves", (page) => press(page, "Embed").then(() => page.getByText("one by one").click())],
  ["embed.html?n=7", "moves"],
  ["lesson.html", "compare"],
  ["divisor-game.html", "code"],
  ["?show=stage+moves+myths+chart+statistics+check&n=30", "statistics"],
  ["?show=table+compare+map&n=100", "map"],
  ["?show=table+map&n=9&quiz", "table", (page) => press(page, "Winning")],
  ["?show=stage+question&n=18", "question"],
  ["?show=question&n=17", "question", (page) => press(page, "Bob wins")],
  ["?show=question&piles=3,4&game=nim", "question", (page) => press(page, "Alice wins")],
  ["?n=11&view=play&computer=none&played=4,1,1,4,1&game=1,4", "moves"],
  ["?n=18&lang=ru", "moves"],
  ["?game=x<=n/2&n=20", "moves", (page) => page.getByText("Change the rules").click()],
  ["?game=1,2,6&view=pattern&guess=n>3", "statistics"],
  ["?game=nim&piles=5,7,2,5,1000000000,3,8,9", "nim-values"],
  ["?show=stage+tabel", "error"],
];

for (const [colorScheme, width] of [
  ["light", 1280],
  ["dark", 768],
  ["light", 320],
]) {
  test(`axe finds nothing, and nothing scrolls sideways: ${colorScheme}, ${width} px`, async (t) => {
    const page = await newPage(t, { colorScheme, viewport: { width, height: 5000 } });
    for (const [address, part, act] of STATES) {
      await page.goto(`${site.address}/${address}`);
      await act?.(page);
      await shows(page, part, /./);
      await page.evaluate(axe.source);
      const { violations } = await page.evaluate((runOnly) => axe.run({ runOnly }), WCAG);
      assert.deepEqual(
        violations.flatMap(({ id, nodes }) =>
          nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
        ),
        [],
        address,
      );
      const spill = await page.evaluate(() =>
        [document.documentElement, ...document.querySelectorAll("dialog, takeaway-game")].map(
          (box) => box.scrollWidth - box.clientWidth,
        ),
      );
      assert.ok(Math.max(...spill) <= 0, `${address} spills ${spill}`);
    }
  });
}

test("nothing jumps as a line or a trace plays", async (t) => {
  const page = await newPage(t);
  for (const width of [320, 520, 768, 1280]) {
    await page.setViewportSize({ width, height: 2000 });
    for (const query of [
      "n=7",
      "game=divisor&n=100",
      "n=100000",
      "game=divisor&n=1e8",
      "piles=5,12,100",
      "view=solvers&solver=top-down",
      "view=solvers&game=divisor&n=99&solver=parity",
    ]) {
      await page.goto(`${site.address}/?${query}`);
      await shows(page, "playback", /./);
      const places = await page.locator("takeaway-game").evaluate(async (game) => {
        const tops = new Set();
        for (let step = 0; step < 30; step++) {
          game.goTo(step);
          await new Promise((resolve) => setTimeout(resolve));
          tops.add(game.shadowRoot.querySelector("[part=playback]").getBoundingClientRect().top);
        }
        return [...tops];
      });
      assert.equal(places.length, 1, `${query} at ${width} px: ${places}`);
    }
  }
});

test("a whole game is solved, watched and played by keyboard, and announced", async (t) => {
  const page = await openSite(t, "speed=10");
  const focused = () =>
    page.evaluate(() => {
      const control = document.activeElement.shadowRoot?.activeElement ?? document.activeElement;
      return {
        name: (control.ariaLabel ?? control.labels?.[0]?.textContent ?? control.textContent).trim(),
        outline: getComputedStyle(control).outlineStyle,
      };
    });
  const tabTo = async (name, key = "Tab") => {
    for (let presses = 0; (await focused()).name !== name; presses++) {
      assert.ok(presses < 20, `${name} is out of reach`);
      await page.keyboard.press(key);
    }
    assert.equal((await focused()).outline, "solid");
  };
  const hears = (text) => page.getByRole("status").filter({ hasText: text }).waitFor();
  await shows(page, "verdict", "Bob wins");
  await tabTo("Stones (n)");
  await page.keyboard.type("8\n");
  await hears("Alice wins with best play. From 8, Alice takes 1");
  await tabTo("Next step");
  await page.keyboard.press("Enter");
  await hears("Alice takes 1 = 1², leaving 7");
  await tabTo("Watch", "Shift+Tab");
  await page.keyboard.press("ArrowRight");
  await shows(page, "moves", "Alice’s move");
  await tabTo("Take 1");
  for (const line of ["8 → 7 → 3", "8 → 7 → 3 → 2 → 1", "1 → 0"]) {
    await page.keyboard.press("Enter");
    await shows(page, "line", line);
  }
  await hears("Bob cannot move, so Alice wins.");
  assert.equal((await focused()).name, "Play again");
});

test("in forced colours the stones and the chosen controls stay visible", async (t) => {
  const page = await openSite(t, "step=2", { forcedColors: "active" });
  await shows(page, "caption", "leaving 2");
  const fills = await page
    .locator(".mark.stone:not(.place)")
    .evaluateAll((marks) => marks.map((mark) => getComputedStyle(mark.children[1]).fill));
  assert.equal(new Set(fills).size, 3);
  // Otherwise the browser would lay a plate of the text's own colour behind it.
  assert.equal(
    await page.getByRole("button", { name: "Solve" }).evaluate((button) => getComputedStyle(button).forcedColorAdjust),
    "none",
  );
  await page.getByRole("tab", { name: "Solvers" }).click();
  assert.equal(
    await page.getByRole("button", { name: "Recursive" }).evaluate((chip) => getComputedStyle(chip).outlineStyle),
    "solid",
  );
});
