// The element and the addresses, pinned. Names may be added; nothing here may change.

import assert from "node:assert/strict";
import test from "node:test";
import { newPage, openHost, press, shows, site } from "../support/browser.js";

const ATTRIBUTES =
  "game n piles misere solver order opening view computer step controls autoplay loop hide-answer speed theme players" +
  " show played code-language quiz values hints colour-by color-by up-to row-width modulus";
const COLOURS = "background text muted border stone first second winning losing";
const ADDRESSES = [
  ["game=square&n=7", "line", "7 → 3 → 2 → 1 → 0"],
  ["n=7&opening=1&step=1&controls=none", "caption", "Alice takes 1 = 1², leaving 6"],
  ["game=DIVISOR&n=11&solver=top-down&players=Ann,Ben&theme=dark", "verdict", "Ben wins"],
  ["game=1,3,4&n=10^12&autoplay=false&loop&speed=2", "verdict", "Alice wins"],
  ["game=divisor&n=3&misere=true", "verdict", "Alice wins"],
  ["piles=5,12&opening=1:4&controls=playback", "line", "(5, 12) → (5, 8)"],
  ["n=4&view=play&computer=first", "line", "4 → 0"],
  ["n=8&view=play&computer=none&hide-answer", "verdict", "Who wins from 8?"],
  ["n=7&view=solvers&solver=recursive&order=largest-first&step=1", "caption", "Take 4 from 7"],
  ["game=powers-of-2&n=9&view=pattern", "caption", "9 is losing"],
  ["n=7&show=line&view=play&computer=none&played=1,4", "line", "7 → 6 → 2"],
  ["show=code&solver=bottom-up&code-language=java", "code", "boolean[] wins"],
];

test("the global, the attributes and their properties", async (t) => {
  const page = await openHost(t, "");
  const found = await page.evaluate(() => {
    const { observedAttributes, prototype } = customElements.get("takeaway-game");
    const settable = Object.entries(Object.getOwnPropertyDescriptors(prototype)).flatMap(([name, { set }]) =>
      set ? [name] : [],
    );
    return { observedAttributes, settable, functions: Object.keys(Takeaway).sort() };
  });
  for (const name of ["cost", "moves", "period", "sequence", "solve", "trace", "check", "decide"])
    assert.ok(found.functions.includes(name), name);
  for (const name of ATTRIBUTES.split(" "))
    assert.ok(found.observedAttributes.includes(name) && found.settable.includes(name), name);
  for (const name of ["hideAnswer", "codeLanguage", "colourBy", "colorBy", "upTo", "rowWidth"])
    assert.ok(found.settable.includes(name), name);
});

test("the methods and the events", async (t) => {
  const page = await openHost(t, '<takeaway-game id="game" n="7" speed="50"></takeaway-game>');
  await shows(page, "verdict", "Bob wins");
  const stepAfter = async (method, ...args) => {
    await page.evaluate(([name, values]) => game[name](...values), [method, args]);
    return page.evaluate(() => game.step);
  };
  assert.deepEqual(
    [
      await stepAfter("next"),
      await stepAfter("goTo", 3),
      await stepAfter("previous"),
      await stepAfter("restart"),
      await stepAfter("pause"),
    ],
    [1, 3, 2, 0, 0],
  );
  await stepAfter("play");
  await shows(page, "caption", "Alice cannot move");
  await page.getByRole("tab", { name: "Play" }).click();
  await page.evaluate(() => game.setAttribute("n", "x"));
  await page.getByRole("alert").waitFor();
  const events = await page.evaluate(() => events);
  const first = (name) => events.find((event) => event.name === name);
  assert.deepEqual(first("solved").line, [7, 3, 2, 1, 0]);
  assert.deepEqual(first("step"), { name: "step", view: "watch", step: 0, last: 4, position: 7 });
  assert.deepEqual(first("gameover"), {
    name: "gameover",
    view: "watch",
    winner: "Bob",
    firstPlayerWon: false,
    readerWon: null,
    helped: false,
    mistakes: [],
  });
  assert.deepEqual(first("change"), { name: "change", attributes: ["view"] });
  assert.deepEqual(
    [first("error").code, first("error").key, typeof first("error").message],
    ["invalid-input", "n", "string"],
  );
});

test("the parts and the custom properties", async (t) => {
  const markup = [
    "view=watch",
    "view=solvers",
    "view=pattern",
    "view=none",
    "n=4e9 tool=moves",
    "tool=moves",
    "view=solvers tool=costs",
    "view=solvers tool=check",
  ].map((one) => `<takeaway-game ${one}></takeaway-game>`);
  const page = await openHost(t, markup.join(""), { viewport: { width: 1000, height: 8000 } });
  await press(page, "Start");
  await page.locator("[part=progress]").first().waitFor();
  await press(page, "Cancel");
  for (const part of "frame form rule rules verdict tabs stage caption line playback moves diagram code compare chart map check error".split(
    " ",
  )) {
    await page.locator(`[part=${part}]`).first().waitFor();
  }
  const rules = await page
    .locator("takeaway-game")
    .first()
    .evaluate(({ shadowRoot }) => [...shadowRoot.adoptedStyleSheets[0].cssRules].map(({ cssText }) => cssText).join());
  for (const name of `${COLOURS} font heading-font radius`.split(" "))
    assert.ok(rules.includes(`var(--takeaway-${name},`), name);
});

for (const file of ["index.html", "embed.html"]) {
  test(`sample addresses of ${file}`, async (t) => {
    const page = await newPage(t);
    for (const [query, part, text] of ADDRESSES) {
      await page.goto(`${site.address}/${file}?${query}`);
      await shows(page, part, text);
    }
  });
}
