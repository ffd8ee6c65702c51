// The Copy buttons in each browser engine. What they copy or select is read back by pasting it.

import assert from "node:assert/strict";
import { join } from "node:path";
import test, { after } from "node:test";
import { serve } from "../../scripts/serve.js";
import { root } from "../../scripts/shell.js";
import { ENGINES, eventually } from "../support/engines.js";
import { readerAt } from "../support/reader.js";

const site = await serve(join(root, "dist"));
after(site.close);

/** Each is opened with a choice of its own, so that no earlier copy can pass for this one. */
const SOURCES = {
  "the code, in the shadow root": {
    query: (isRefused) => `view=solvers&solver=top-down&code-language=${isRefused ? "python" : "java"}`,
    button: [".listing button", /^Copy$/],
    outcome: ".listing button",
    shown: ".listing pre",
  },
  "the Embed dialog's tag": {
    query: (isRefused) => `n=${isRefused ? 17 : 18}`,
    opener: "#embed",
    button: [".snippet button", /^Copy the tag/],
    outcome: ".where [role=status]",
    shown: "#snippet-tag",
  },
};

/** Runs in the page. No driver can take the permission away in every engine. */
function refuseClipboard() {
  navigator.clipboard.writeText = () => Promise.reject(new DOMException("", "NotAllowedError"));
}

/** Runs in the page. */
function addPasteBox() {
  const box = Object.assign(document.createElement("textarea"), { id: "pasted" });
  (document.querySelector("dialog") ?? document.body).append(box);
}

for (const [engine, launch] of Object.entries(ENGINES)) {
  test(engine, async (t) => {
    const browser = await launch();
    t.after(() => browser.close());
    const reader = readerAt(browser);
    const pasted = async () => {
      await browser.run(addPasteBox);
      await reader.click("#pasted");
      await browser.press("Control", "v");
      return eventually(() => browser.run(() => document.querySelector("#pasted").value));
    };

    for (const [name, { query, opener, button, outcome, shown }] of Object.entries(SOURCES)) {
      for (const isRefused of [false, true]) {
        await t.test(`${name} is ${isRefused ? "selected where the clipboard is refused" : "copied"}`, async () => {
          await browser.open(`${site.address}/?${query(isRefused)}`);
          await reader.sees("[part=verdict]", /wins/);
          if (isRefused) await browser.run(refuseClipboard);
          if (opener) await reader.click(opener);
          await reader.sees(shown, /return|wins.*<\/takeaway-game>/s);
          await reader.click(...button);
          await reader.sees(outcome, isRefused ? /^Selected/ : /^Copied$/);
          if (isRefused) await browser.press("Control", "c");
          const [text] = await reader.texts(shown);
          assert.equal((await pasted()).trimEnd(), text.trimEnd());
        });
      }
    }
  });
}
