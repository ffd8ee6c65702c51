// Every panel and refusal in every language.

import assert from "node:assert/strict";
import test from "node:test";
import { freshInstance } from "../../benches/instance.js";
import { englishMessages, SHIPPED, translation } from "../../scripts/languages.js";
import { languageFiles, openHost, shows, tags } from "../support/browser.js";

const english = await englishMessages();
const PHONE = { viewport: { width: 320, height: 9000 } };

/** Between them, every public and internal panel, and refusals from each layer. */
const FIGURES = [
  "n=18 step=2",
  "game=nim piles=3,4,5 step=1",
  "game=divisor n=100000000 step=1",
  "game=1,3,4000 piles=1,2,3,4,5,6,7,8,9,10,11,12 view=play",
  "n=18 view=play computer=none played=4,1,9,4 hints",
  "n=30 view=solvers step=9",
  "n=7 view=solvers solver=top-down quiz",
  "game=nim n=12 view=solvers solver=nim-values step=55",
  "game=1,3,4 piles=5,6,9 view=solvers step=36",
  "game=nim piles=1,2,3 view=solvers solver=top-down quiz",
  "game=nim n=9 view=solvers tool=costs",
  "game=divisor n=9 view=solvers solver=parity step=3",
  ...["moves", "tree", "positions", "nim-values"].map((tool) => `n=18 tool=${tool}`),
  ...["costs", "ideas", "check"].map((tool) => `n=30 view=solvers tool=${tool}`),
  "n=25 tool=ideas",
  "view=pattern tool=statistics",
  "view=pattern guess=n>3",
  "game=1,3,4 view=pattern up-to=100000 colour-by=nim",
  'n=40 show="form game-tree nim-values"',
  "n=17 show=question",
  "piles=7,21,14 show=nim-values",
  "n=18 hide-answer",
  "n=4e9 show=verdict",
  "n=-1",
  "n=200 solver=recursive",
  "n=7 opening=3",
  "speed=0",
  "game=3-1 show=line",
  "show=map row-width=0",
  "show=call-tree solver=sieve",
];

/** All that can be read or heard, but for the code. */
function wordsOnShow(page) {
  return page
    .locator("takeaway-game")
    .evaluateAll((figures) =>
      figures.flatMap(({ shadowRoot }) =>
        [...shadowRoot.querySelectorAll("*")]
          .filter((one) => !one.closest("pre code, .bar .chips"))
          .flatMap((one) => [
            ...[...one.childNodes].filter(({ nodeType }) => nodeType === Node.TEXT_NODE).map(({ data }) => data),
            ...["aria-label", "aria-valuetext", "title", "placeholder", "data-spoken", "data-count", "data-still"].map(
              (name) => one.getAttribute(name) ?? "",
            ),
          ]),
      ),
    );
}

/** Some of the figures are refused whole, and have no panel. */
function drawn(page) {
  return page.waitForFunction(() =>
    [...document.querySelectorAll("takeaway-game")].every(
      ({ shadowRoot }) =>
        shadowRoot?.querySelector(".frame") && !shadowRoot.querySelector(".silent, progress, .compare td:empty"),
    ),
  );
}

const latinWords = (texts) => new Set(texts.join(" ").match(/[A-Za-z]{3,}/g));
/** A problem keeps its own name in every language. */
const problems = (await freshInstance()).ask("catalogue", {}).filter(({ source }) => source);
const CODE = [
  ...["winnerSquareGame", "divisorGame", "true", "false", "Python", "Java", "JavaScript", "speed"],
  ...latinWords(problems.flatMap(({ name, source }) => [name.values.name, source])),
];

test("no English is written outside the catalogue, or kept from before a change of language", async (t) => {
  const page = await openHost(t, tags(...FIGURES), { viewport: { width: 900, height: 30000 } });
  await drawn(page);
  await page.locator("textarea").first().fill("1 true\n2 true\n3 false");
  await page.getByRole("button", { name: "Check", exact: true }).first().click();
  await page.locator(".report").waitFor();
  const blanked = Object.entries(english).map(([kind, text]) => [
    kind,
    `§${(text.match(/\{\w+/g) ?? []).filter((gap) => /[a-z]/.test(gap)).join("}")}`,
  ]);
  const messages = Object.fromEntries(
    blanked.map(([kind, text]) => [kind, text === "§" ? text : `${text.replace("{solver", "{solver:named")}}`]),
  );
  messages["verdict.solver"] = messages["verdict.solverReused"] = messages["growth.end"] = "§{solver}";
  await page.evaluate((messages) => {
    Takeaway.addLanguage("qaa", messages);
    document.documentElement.lang = "qaa";
  }, messages);
  await shows(page, "verdict", "§");
  await drawn(page);
  assert.deepEqual(
    [...latinWords(await wordsOnShow(page))].filter((word) => !CODE.includes(word)),
    [],
  );
});

for (const code of SHIPPED) {
  test(`${code}: every panel and refusal is translated, and fits 320 px`, async (t) => {
    const page = await openHost(t, `${languageFiles([code])}<main lang="${code}">${tags(...FIGURES)}</main>`, PHONE);
    const warnings = [];
    page.on("console", (message) => warnings.push(message.text()));
    await page.setViewportSize({ width: 320, height: 40000 });
    await drawn(page);
    const thousand = new Intl.NumberFormat(code, { notation: "compact" }).format(1000);
    const own = latinWords([
      thousand,
      ...Object.values(translation(code)).map((text) => text.replace(/\{\w+/g, " ")),
      ...CODE,
    ]);
    const isOwn = (word) => own.has(word) || own.has(word[0].toUpperCase() + word.slice(1));
    assert.deepEqual(
      [...latinWords(await wordsOnShow(page))].filter((word) => !isOwn(word)),
      [],
    );
    const spills = await page.locator(".panel, .panel svg:not(.pannable) text").evaluateAll((boxes) =>
      boxes.flatMap((box) => {
        const [own, room] = [box, box.ownerSVGElement ?? box].map((one) => one.getBoundingClientRect());
        const isWide = box.ownerSVGElement
          ? own.left < room.left - 2 || own.right > room.right + 2
          : box.scrollWidth > box.clientWidth + 1;
        return own.width > 0 && isWide ? box.textContent.slice(0, 40) : [];
      }),
    );
    assert.deepEqual(spills, []);
    const sum = page.locator("[piles='7,21,14'] .nim-values > .scrolls").first();
    assert.ok(await sum.evaluate(({ scrollWidth, clientWidth }) => scrollWidth <= clientWidth));
    assert.deepEqual(warnings, []);
  });
}
