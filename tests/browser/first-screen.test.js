// What a visitor sees first, and that its words are true of its picture.

import assert from "node:assert/strict";
import test from "node:test";
import { enter, openSite, press, redrawn, settled, shows } from "../support/browser.js";

const PHONE = { viewport: { width: 390, height: 720 }, isMobile: true };
const headlineIs = (page, text) => page.locator(".winner", { hasText: new RegExp(`^${text}$`) }).waitFor();

test("a game that the reader loses is headed by its own winner, with best play apart and one click away", async (t) => {
  const page = await openSite(t, "game=divisor&n=4&view=play&speed=10");
  await headlineIs(page, "Who wins from 4\\?");
  assert.doesNotMatch(await page.locator("[part=frame]").textContent(), /ou win|take 1|winning|losing|true/);
  await press(page, "Show the answer");
  await shows(page, "verdict", "With best play, you win.");
  await press(page, "Take 2");
  await headlineIs(page, "Bob wins this game");
  await shows(page, "verdict", "With best play, you win.");
  await press(page, "Watch best play");
  await headlineIs(page, "Alice wins with best play");
  await shows(page, "line", "4 → 3 → 2 → 1");
});

test("so is an opening that errs, and nothing then says that the winner never errs", async (t) => {
  const page = await openSite(t, "n=8");
  await page.locator(".stop", { hasText: "4" }).click();
  await headlineIs(page, "Bob wins this game");
  await shows(page, "graph", "At 8, Alice could have left Bob a losing position");
  await press(page, "Watch best play");
  await headlineIs(page, "Alice wins with best play");
  assert.equal(new URL(page.url()).search, "?n=8");

  const large = await openSite(t, "game=divisor&n=1e7&opening=2");
  await headlineIs(large, "Bob wins this game");
  await shows(large, "line", "No one errs after the opening");
});

test("the solver is chosen in one place", async (t) => {
  const page = await openSite(t);
  const counts = [];
  for (const name of ["Watch", "Play", "Solvers", "Pattern"]) {
    await page.getByRole("tab", { name }).click();
    // The last view stays on show for a moment, while the next is worked out.
    await page.getByRole("tab", { name, selected: true }).waitFor();
    await settled(page);
    counts.push(await page.locator("select, [role=group]").filter({ hasText: "Top-down" }).count());
  }
  assert.deepEqual(counts, [0, 0, 1, 0]);
});

test("a long line says that it goes on, keeps the step in view, and breaks no position", async (t) => {
  const sign = (page) => page.locator(".goes-on").evaluate((one) => getComputedStyle(one, "::after").content);
  for (const query of ["n=99999&step=20", "piles=500,1200,77&show=line&step=6"]) {
    const page = await openSite(t, query, PHONE);
    const [current, box] = [
      await page.locator("[aria-current]").boundingBox(),
      await page.locator(".line-list").boundingBox(),
    ];
    assert.ok(current.x >= box.x && current.x + current.width <= box.x + box.width);
    assert.ok(current.y >= box.y && current.y + current.height <= box.y + box.height + 1);
    assert.match(await sign(page), /….*\d+ moves/);
    assert.ok(
      await page.locator(".line-list span").evaluateAll((all) => all.every((one) => one.getClientRects().length === 1)),
    );
  }
  assert.equal(await sign(await openSite(t, "", PHONE)), "none");
});

test("the list of first moves opens at the move being played, and keeps the focus when one is picked", async (t) => {
  const page = await openSite(t, "n=999999&opening=810000&tool=moves");
  const chosen = page.locator(".first-moves .chosen");
  await chosen.filter({ hasText: "Take 810,000" }).waitFor();
  const [row, list] = [await chosen.boundingBox(), await page.locator(".first-moves").boundingBox()];
  assert.ok(row.y >= list.y && row.y + row.height <= list.y + list.height);
  await chosen.getByRole("radio").focus();
  for (const take of ["811,801", "813,604"]) {
    await page.keyboard.press("ArrowDown");
    await shows(page, "line", `999,999 → ${(999_999 - Number(take.replace(",", ""))).toLocaleString("en")}`);
    await chosen
      .filter({ hasText: `Take ${take}` })
      .locator(":focus")
      .waitFor();
  }
});

test("the line shows whole numbers only, the step's among them", async (t) => {
  const page = await openSite(t, "game=divisor&n=1e9&step=0", { viewport: { width: 320, height: 720 } });
  for (const step of [0, 1, 2, 9]) {
    await page.locator("takeaway-game").evaluate((game, step) => game.goTo(step), step);
    await page.locator(`[data-step="${step}"][aria-current]`).waitFor();
    const shown = await page.locator(".line-list").evaluate((row) => {
      const { left, right } = row.getBoundingClientRect();
      return [...row.querySelectorAll("span")].flatMap((one) => {
        const box = one.getBoundingClientRect();
        const isShown = box.right > left && box.left < right && getComputedStyle(one).opacity === "1";
        return isShown
          ? { step: Number(one.dataset.step), isWhole: box.left >= left - 1 && box.right <= right + 1 }
          : [];
      });
    });
    assert.ok(shown.every(({ isWhole }) => isWhole) && shown.some((one) => one.step === step), JSON.stringify(shown));
  }
});

test("the game tree is in the address, and is offered only where it can be drawn", async (t) => {
  const page = await openSite(t);
  await press(page, "Tree");
  await shows(page, "game-tree", "7");
  assert.equal(new URL(page.url()).search, "?tool=tree");
  await enter(page, "Stones (n)", "100,000");
  await shows(page, "caption", "100,000");
  await page.getByText("“Tree” cannot show this question.").waitFor();
  assert.equal(
    await page
      .getByRole("alert")
      .or(page.getByRole("button", { name: "Tree" }))
      .count(),
    0,
  );
});

test("Solve goes back to best play, and an opening that is as good gets one sentence", async (t) => {
  const page = await openSite(t, "n=8&opening=4");
  await headlineIs(page, "Bob wins this game");
  await press(page, "Solve");
  await headlineIs(page, "Alice wins with best play");
  await page.goto(page.url().replace(/\?.*/, "?n=7&opening=1"));
  await shows(page, "line", "7 → 6");
  assert.equal((await page.locator("[part=verdict]").textContent()).match(/Bob wins/g).length, 1);
});

test("another opening is chosen on the graph, by pointer or keys, also where it leads off the row", async (t) => {
  const page = await openSite(t);
  await shows(page, "graph", "or take 1");
  await page.locator(".stop", { hasText: "6" }).click();
  await shows(page, "line", "7 → 6 → 2");
  await shows(page, "graph", "or take 4");
  await page.locator("[part=graph] svg").focus();
  await page.keyboard.press("Home");
  for (const key of ["ArrowRight", "ArrowRight", "ArrowRight", "ArrowRight", "Enter"]) {
    await redrawn(page);
    await page.keyboard.press(key);
  }
  await shows(page, "line", "7 → 3 → 2");

  await page.goto(page.url().replace(/\?.*/, "?game=nim&piles=1,2"));
  await page.getByText("or take…").click();
  await shows(page, "graph", "Choose Alice’s first move");
  await page.locator("[part=graph] .token", { hasText: "(1, 0)" }).click();
  await shows(page, "line", "(1, 2) → (1, 0)");
});

test("Back goes to the last question, past every way of looking at this one", async (t) => {
  const page = await openSite(t, "n=5");
  await enter(page, "Stones (n)", "30");
  await press(page, "First moves");
  await page.locator(".chosen input").focus();
  await page.keyboard.press("ArrowUp");
  await page.waitForURL(/opening=16/);
  await page.getByLabel("Speed").selectOption("2");
  await press(page, "Tree");
  await page.locator("#node").click();
  await page.locator("#node-1").waitFor();
  await shows(page, "line", "30 → 14");
  await page.goBack();
  await shows(page, "verdict", "(5)");
});

test("a wrong idea heads the game that refutes it, and Back returns to the ideas", async (t) => {
  const page = await openSite(t, "view=solvers");
  await press(page, "Wrong ideas");
  await press(page, "Watch 25");
  await page.locator(".refuted", { hasText: /n mod 5 is 0 or 2.*fails at 25/ }).waitFor();
  await shows(page, "line", "25 → 0");
  await page.goBack();
  await shows(page, "myths", "Watch 25");
});

test("the divisor game has a number on a board, and a short list of moves is whole on a phone", async (t) => {
  const page = await openSite(t, "game=divisor&n=100&tool=moves", PHONE);
  await shows(page, "caption", "Alice starts with 100 on the board");
  assert.doesNotMatch(await page.locator("[part=frame]").innerText(), /stones/i);
  assert.equal(await page.locator(".first-moves").getAttribute("data-more"), "");
});

test("a position too long for a phone's line is told by the pile that changed", async (t) => {
  const page = await openSite(t, "game=nim&piles=3,5,7,9,11,13,15,17,19,100", PHONE);
  await shows(page, "line", /^10 piles → \(pile 10: /);
});
