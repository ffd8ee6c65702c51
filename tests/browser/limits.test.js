// The limits in docs/limits.md that belong to the page, at the limit and one past it.
// Those that take seconds of work are in tests/slow/page-limits.test.js.

import test from "node:test";
import { enter, openSite, press, shows } from "../support/browser.js";

test("the row width and the modulus", async (t) => {
  const page = await openSite(t, "view=pattern");
  for (const [tool, label, limit] of [
    ["Map", "Row width", 250],
    ["Statistics", "Modulus", 2000],
  ]) {
    await press(page, tool);
    const alert = page
      .getByRole("alert")
      .filter({ hasText: `${label} must be a whole number from 1 to ${limit.toLocaleString("en-US")}` });
    await enter(page, label, String(limit + 1));
    await alert.waitFor();
    await enter(page, label, String(limit));
    await alert.waitFor({ state: "detached" });
  }
  await shows(page, "chart", "n mod 2000");
});

test("a player's name", async (t) => {
  await shows(await openSite(t, `players=A,${"b".repeat(40)}`), "verdict", `${"b".repeat(40)} wins`);
  await shows(await openSite(t, `players=A,${"b".repeat(41)}`), "error", "up to 40 characters");
});
