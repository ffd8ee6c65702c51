// Solving, watching and playing in each browser engine, by the input that its driver gives.

import assert from "node:assert/strict";
import { join } from "node:path";
import test, { after } from "node:test";
import { solve } from "../../dist/takeaway.mjs";
import { serve } from "../../scripts/serve.js";
import { root } from "../../scripts/shell.js";
import { DESKTOP, ENGINES, eventually, PHONE } from "../support/engines.js";
import { readerAt } from "../support/reader.js";

const site = await serve(join(root, "dist"));
after(site.close);

/** WebKitGTK's driver makes a touch into a mouse click, and its window stops a little short of a small phone's. */
const TAP_ARRIVES_AS = { Chromium: /^touch$/, Firefox: /^touch$/, WebKit: /^(touch|mouse)$/ };
const WIDEST_PHONE = 480;
/** A win that takes the first player three moves. */
const N = 19;
const STONE = '.labels [fill="var(--paper)"]';

const { line } = await solve({ n: N });
const exactly = (text) => new RegExp(`^${text}$`);

/** Plays the first player's side of the best line from N, each move by `take`. */
async function win(reader, take) {
  for (let step = 0; step < line.length; step += 2) {
    await reader.sees("[part=line]", exactly(line.slice(0, step + 1).join(" → ")));
    await reader.sees("[part=moves]", /Your move/);
    await take(line[step] - line[step + 1], step);
  }
  await reader.sees("[part=line]", exactly(line.join(" → ")));
  await reader.sees("[part=caption]", /Bob cannot move, so you win/);
}

for (const [engine, launch] of Object.entries(ENGINES)) {
  test(`${engine} at a desk`, async (t) => {
    const browser = await launch(DESKTOP);
    t.after(() => browser.close());
    const reader = readerAt(browser);

    await t.test("a typed n is solved", async () => {
      await browser.open(`${site.address}/`);
      for (const n of [18, 99_999, 34]) {
        const { firstPlayerWins } = await solve({ n });
        await reader.click("#pile-0");
        await browser.press("Control", "a");
        await reader.type(String(n));
        await browser.press("Enter");
        const verdict = `${firstPlayerWins ? "Alice" : "Bob"} wins.*from ${n.toLocaleString("en-US")}\\b`;
        await reader.sees("[part=verdict]", new RegExp(verdict, "is"));
      }
    });

    await t.test("a judge's input keeps its line break when it is pasted", async () => {
      await browser.open(`${site.address}/?game=nim&piles=1,2`);
      await reader.sees("[part=verdict]", /Alice wins/);
      await browser.run(() => {
        const source = Object.assign(document.createElement("textarea"), { value: "3\n2 4 6" });
        document.body.prepend(source);
        source.focus();
        source.select();
      });
      await browser.press("Control", "c");
      await reader.click("#pile-0");
      await browser.press("Control", "a");
      await browser.press("Control", "v");
      await browser.press("Enter");
      await reader.sees("[part=form]", /looks like several numbers/);
      await reader.click(".form .small button");
      await reader.sees("[part=form]", /may count the numbers below it/);
    });

    await t.test("a game is stepped through, and played to its end", async () => {
      await browser.open(`${site.address}/?n=${N}&step=0&speed=4`);
      for (const [button, step] of [
        ["Next step", 1],
        ["Next step", 2],
        ["Previous step", 1],
      ]) {
        await reader.click(`[aria-label="${button}"]`);
        await reader.sees("[part=caption]", new RegExp(`takes ${line[step - 1] - line[step]} .*leaving ${line[step]}`));
      }
      await reader.click('.transport [aria-label="Play"]');
      await reader.sees(".transport .count", exactly(`${line.length - 1} / ${line.length - 1}`));
      await reader.sees("[part=caption]", /Bob cannot move, so Alice wins/);
    });

    await t.test("a whole game is won by keyboard, on the stones and then on the buttons", async () => {
      await browser.open(`${site.address}/?n=${N}&speed=4`);
      await reader.sees("[part=verdict]", /Alice wins/);
      await reader.tabTo(/^Watch$/);
      await browser.press("ArrowRight");
      await win(reader, async (amount, step) => {
        if (step > 0) await reader.tabTo(exactly(`Take ${amount}`));
        else {
          await browser.press("Tab");
          for (let side = 1; side * side <= amount; side++) {
            await browser.press("ArrowLeft");
            await reader.sees("[part=stage]", new RegExp(`Take ${side * side}\\s*leaving`));
          }
        }
        await browser.press("Enter");
      });
      await eventually(async () => (await reader.focused()) === "Play again");
      await browser.press("Enter");
      await reader.sees("[part=line]", exactly(N));
    });
  });

  test(`${engine} at a phone's width: a whole game is won by taps on the stones`, async (t) => {
    const browser = await launch(PHONE);
    t.after(() => browser.close());
    const reader = readerAt(browser);
    await browser.open(`${site.address}/?n=${N}`);
    await browser.run(() => {
      window.pointers = [];
      addEventListener("pointerdown", ({ pointerType }) => pointers.push(pointerType));
    });
    await reader.sees("[part=verdict]", /Alice wins/);
    await reader.tap("#tab-play");
    await win(reader, (amount) => reader.tap(STONE, exactly(amount)));

    const { width, spill, pointerTypes } = await browser.run(() => ({
      width: innerWidth,
      spill: document.documentElement.scrollWidth - document.documentElement.clientWidth,
      pointerTypes: [...new Set(pointers)].join(),
    }));
    t.diagnostic(`${engine} was ${width} px wide, and its taps arrived as ${pointerTypes}`);
    assert.match(pointerTypes, TAP_ARRIVES_AS[engine]);
    assert.ok(width <= WIDEST_PHONE && spill <= 0, `${width} px spills ${spill}`);
  });
}
