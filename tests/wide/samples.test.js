// The samples that the endurance run and axe go through leave no kind of rule out.

import assert from "node:assert/strict";
import test from "node:test";
import { englishMessages } from "../../scripts/languages.js";
import { openHost, settled, tags } from "../support/browser.js";
import { ROW_RULES, RULES, SPLIT_AND_TIED_RULES } from "../support/samples.js";

test("between them, the sample rules need every sentence that states a rule", async (t) => {
  const keys = Object.keys(await englishMessages()).filter((key) => key.startsWith("rule."));
  const written = (rule) => Object.entries(rule).map(([name, value]) => `${name}="${value}"`);
  const page = await openHost(
    t,
    tags(
      ...Object.values({ ...RULES, ...SPLIT_AND_TIED_RULES, ...ROW_RULES }).map(
        (rule) => `show=rule ${written(rule).join(" ")}`,
      ),
    ),
    {
      viewport: { width: 1280, height: 6000 },
    },
  );
  await page.evaluate((keys) => Takeaway.addLanguage("en", Object.fromEntries(keys.map((key) => [key, key]))), keys);
  await settled(page);
  const shown = (await page.locator("[part=rule]").allTextContents()).flatMap((text) => text.split(" "));
  assert.deepEqual(new Set(shown), new Set(keys));
});
