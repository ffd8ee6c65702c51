// Whatever the reader chooses is an attribute, and so survives a reload, Back and every snippet.

import assert from "node:assert/strict";
import test from "node:test";
import { downloaded, enter, press, shows } from "../support/browser.js";
import { openHosted } from "../support/dialog.js";

/** [name, where it starts, what the reader does, what must then be on show, panels to add in the dialog] */
const TRIPS = [
  [
    "the map",
    "view=pattern",
    async (page) => {
      await page.getByLabel("Colour by").selectOption("nim");
      await shows(page, "map", "nim-value");
      await enter(page, "Row width", "65");
      await enter(page, "Positions up to", "50,000");
      await press(page, "Statistics");
      await shows(page, "statistics", "up to 50,000");
      await enter(page, "Modulus", "13");
    },
    async (scope) => {
      await shows(scope, "statistics", /up to 50,000\..*n mod 13/s);
      // A whole view has the map under another tool.
      const isWhole = (await scope.locator("[part=map]").count()) === 0;
      if (isWhole) await press(scope, "Map");
      await shows(scope, "map", "in steps of 65, the average nim-value");
      if (isWhole) await press(scope, "Statistics");
    },
    ["Map"],
  ],
  [
    "a solver's run",
    "view=solvers",
    async (page) => {
      await press(page, "Top-down");
      await page.waitForURL(/solver=top-down/);
      await page.getByLabel("Try first").selectOption("largest-first");
      await shows(page, "code", "range(isqrt(n), 0, -1)");
      await press(page, "Java");
      await page.getByLabel("Speed").selectOption("4");
      await page.getByLabel("Quiz me").click();
      await page.locator(".quiz", { hasText: "Is 0 winning" }).waitFor();
      for (let step = 0; step < 2; step++) await press(page, "Previous step");
    },
    async (scope) => {
      await scope.locator(".quiz", { hasText: "Take 1 from 3 and ask about 2" }).waitFor();
      await shows(scope, "code", "Boolean[] memo");
      assert.equal(await scope.locator("takeaway-game").getByLabel("Speed").inputValue(), "4");
    },
  ],
  [
    "a game in progress",
    "n=30&view=play&speed=20",
    async (page) => {
      await page.getByLabel("Hints").click();
      await page.getByRole("button", { name: /^Take 1\D/ }).click();
      await shows(page, "line", /^30 → 29 → \d+$/);
    },
    async (scope) => {
      await shows(scope, "line", /^30 → 29 → 20$/);
      await shows(scope, "moves", /Take 1\s*(You lose|Alice loses)/);
      assert.equal(await scope.getByRole("button", { name: "Undo", exact: true }).getAttribute("aria-disabled"), null);
    },
  ],
  [
    "a watched line",
    "",
    async (page) => {
      await page.locator(".stop", { hasText: "6" }).click();
      await shows(page, "line", "7 → 6");
      await page.getByRole("slider").fill("2");
    },
    (scope) => shows(scope, "caption", "Bob takes 4 = 2², leaving 2"),
  ],
];

for (const [name, query, choose, assertSame, extras = []] of TRIPS) {
  test(`${name} survives a reload, Back, the link, the tag, the iframe and the one-file page`, async (t) => {
    const { page, dialog, copy, paste } = await openHosted(t, query);
    await choose(page);
    await assertSame(page);
    await page.reload();
    await assertSame(page);
    await enter(page, "Stones (n)", "3");
    await shows(page, "verdict", /\(3\)|from 3\?/);
    await page.goBack();
    await assertSame(page);

    await press(page, "Embed");
    await dialog.getByText("Pick panels one by one").click();
    for (const panel of extras) await dialog.getByRole("checkbox", { name: panel, exact: true }).check();
    await assertSame(dialog);
    const [link, iframe] = [await copy("link"), await copy("iframe")];
    const [script, tag] = [await copy("script"), await copy("tag")];
    const file = await downloaded(page, "Download one HTML file");
    await page.goto(link);
    await assertSame(page);
    await paste(script + tag);
    await assertSame(page);
    await paste(iframe);
    await assertSame(page.frameLocator("iframe"));
    await page.route("https://file.example/", (route) => route.fulfill({ body: file, contentType: "text/html" }));
    await page.goto("https://file.example/");
    await assertSame(page);
  });
}
