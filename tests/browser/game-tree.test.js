// The game tree as the reader sees and handles it.

import assert from "node:assert/strict";
import test from "node:test";
import { assertAccessible } from "../support/axe.js";
import { openHost, press, redrawn, settled, shows, tags } from "../support/browser.js";

const LONG_NAMES = `players="${"Wilhelmina".repeat(4)},${"Maximilian".repeat(4)}"`;

async function open(t, attributes, { width = 680, ...options } = {}) {
  const figures = [attributes].flat().map((one) => (one.includes("show=") ? one : `show="game-tree" ${one}`));
  const markup = `<style>body { width: ${width}px; margin: 0 }</style>${tags(...figures)}`;
  const page = await openHost(t, markup, { viewport: { width: width + 20, height: 700 * figures.length }, ...options });
  await settled(page);
  return page;
}

/** The node that these moves lead to. */
const node = (page, ...path) => page.locator(`[id="${["node", ...path].join("-")}"]`);
const choose = (page, ...path) =>
  node(page, ...path)
    .locator(".token")
    .click();
const arrived = (page, ...path) =>
  node(page, ...path)
    .and(page.locator("[aria-current]"))
    .waitFor();
/** Unfolds a node if it has to. */
async function playTo(page, ...path) {
  const isFolded = /folded away/.test(
    await node(page, ...path)
      .locator("title")
      .textContent(),
  );
  if (isFolded) await choose(page, ...path);
  await redrawn(page);
  await choose(page, ...path);
  await arrived(page, ...path);
}
const pathsOf = (page) => page.getByRole("treeitem").evaluateAll((items) => items.map(({ id }) => id.slice(5)));
const attributesOf = (page, ...names) =>
  page.locator("takeaway-game").evaluate((figure, all) => all.map((name) => figure.getAttribute(name)), names);

/** For each picture, the labels and tokens that overlap or leave it. */
function collisions(page) {
  return page.locator(".game-tree .picture").evaluateAll((pictures) =>
    pictures.flatMap((picture, figure) => {
      const frame = picture.getBoundingClientRect();
      const marks = [...picture.querySelectorAll(".face, .chip rect, text:not(.token *, .chip *)")].map((mark) => {
        const { left, right, top, bottom } = mark.getBoundingClientRect();
        // A line of text has room above and below its letters.
        const slack = mark.matches("text") ? 2 : 0.5;
        const name = (mark.matches("text") ? mark : mark.parentNode).textContent;
        return { name, left: left + 0.5, right: right - 0.5, top: top + slack, bottom: bottom - slack };
      });
      return marks.flatMap((one, index) => [
        ...(one.left < frame.left || one.right > frame.right || one.top < frame.top || one.bottom > frame.bottom
          ? [`${figure}: ${one.name} is cut off`]
          : []),
        ...marks
          .slice(index + 1)
          .filter(
            (other) =>
              one.left < other.right && other.left < one.right && one.top < other.bottom && other.top < one.bottom,
          )
          .map((other) => `${figure}: ${one.name} meets ${other.name}`),
      ]);
    }),
  );
}

for (const width of [262, 680]) {
  test(`all of 7 is drawn at ${width} px, with its winning moves bold and nothing marked`, async (t) => {
    const page = await open(t, 'n="7"', { width });
    await shows(page, "game-tree", "Every game from 7: Bob wins with best play");
    const paths = await pathsOf(page);
    assert.equal(paths.length, 18);
    for (const [path, piles] of [
      [[4, 1, 1, 1], "3210"],
      [[1, 4, 1, 1], "6210"],
    ]) {
      const tokens = path.map((_, index) =>
        node(page, ...path.slice(0, index + 1))
          .locator(".token")
          .textContent(),
      );
      assert.equal((await Promise.all(tokens)).join(""), piles);
    }
    assert.equal(await page.locator(".branch").count(), 17);
    assert.deepEqual(await page.locator(".branch.bold.first").allTextContents(), ["−1", "−1"]);
    assert.equal((await page.locator(".branch.bold.second").allTextContents()).join(""), "−1−4−1−4−1−1−1");
    assert.equal((await page.locator(".mover").allTextContents()).join(""), "AliceBob".repeat(4));
    assert.equal(await page.locator(".trail, .ring, .chip").count(), 0);
    if (width === 680) assert.ok((await page.locator("takeaway-game").boundingBox()).height <= 420);
  });

  test(`no label meets another, and the height is the one reserved: ${width} px`, async (t) => {
    const questions = ["square", "divisor", "1,3,4", "prime"].flatMap((game) =>
      [1, 7, 12, 30, 100, 997, 1000].map((n) => `game="${game}" n="${n}" step="${n > 50 ? 9 : 1}"`),
    );
    const others = [
      `n="7" ${LONG_NAMES}`,
      `n="34" misere ${LONG_NAMES}`,
      'n="1000" game="1..999" view="play"',
      'n="0"',
      ...["1,1,2", "3,4,5", "7", "0,0", "1,1,1,1,1,1,2"].map((piles) => `game="nim" piles="${piles}"`),
      'piles="4,6,10"',
      'piles="4,6,10" opening="0:1,1:1,2:1,0:1,1:1,2:1,0:1,1:1,2:1" step="9"',
      'piles="100,30" view="play"',
    ];
    const page = await open(t, [...questions, ...others], { width });
    assert.equal(await page.getByRole("tree").count(), questions.length + others.length);
    assert.deepEqual(await collisions(page), []);
    const spills = await page
      .locator(".panel")
      .evaluateAll((panels) => panels.map((panel) => panel.offsetHeight - Number.parseFloat(panel.style.minHeight)));
    assert.deepEqual(
      spills,
      spills.map(() => 0),
    );
  });
}

test("the proofs of 12, 17, 20 and 30 are complete at 680 px", async (t) => {
  const questions = ["square", "divisor"].flatMap((game) => [12, 17, 20, 30].map((n) => `game="${game}" n="${n}"`));
  const page = await open(t, questions);
  const loose = page.locator("[aria-expanded=false] .chip, .fork:has(.loses) .chip");
  assert.deepEqual(await loose.allTextContents(), []);
  const seventeen = page.getByRole("tree").nth(1);
  assert.equal(await node(seventeen, 4, 1, 4).locator(".repeat").textContent(), "see 8 above");
  assert.equal(
    await node(seventeen, 4).locator("title").textContent(),
    "Alice takes 4, leaving 13. 13 is a winning position for Bob. 2 moves are folded away.",
  );
});

test("a click unfolds a node and leaves the game alone, a second plays to it, and a button goes back to the proof", async (t) => {
  const page = await open(t, 'n="17" show="game-tree caption line"');
  const proof = await pathsOf(page);
  await choose(page, 4);
  await node(page, 4, 9).waitFor();
  assert.deepEqual(await attributesOf(page, "opening", "step"), [null, null]);
  await choose(page, 4);
  await arrived(page, 4);
  await playTo(page, 4, 9);
  await shows(page, "caption", "Bob takes 9");
  await shows(page, "line", "17 → 13 → 4 → 0");
  assert.deepEqual(await attributesOf(page, "opening", "step"), ["4,9", "2"]);
  assert.equal(await page.locator(".trail").count(), 2);
  assert.deepEqual(await collisions(page), []);
  await press(page, "Back to the proof");
  await arrived(page);
  assert.deepEqual(await pathsOf(page), proof);
  assert.deepEqual(await attributesOf(page, "opening"), [null]);
});

test("it follows the cursor off the proof, and a node can be chosen twice", async (t) => {
  const page = await open(t, 'n="30" opening="1,1" show="game-tree playback"');
  for (const path of [[1], [1, 1]]) {
    await press(page, "Next step");
    await arrived(page, ...path);
  }
  await press(page, "Previous step");
  await arrived(page, 1);
  await playTo(page, 1, 1);
});

test("a game deeper than the picture says what went before, and can be climbed", async (t) => {
  const page = await open(t, 'game="1" n="1000" step="500"');
  await shows(page, "game-tree", "after 496 moves from 1,000");
  assert.equal(await page.locator("[aria-current] .token").textContent(), "500");
  await page.locator(".token").first().click();
  await shows(page, "game-tree", "after 492 moves");
  assert.equal(await page.locator("[aria-current] .token").textContent(), "504");
});

test("clicks on a node with too many moves reach them all", async (t) => {
  const page = await open(t, 'n="1000"');
  const seen = new Set();
  for (let click = 0; click < 4; click++) {
    await choose(page);
    await redrawn(page);
    for (const path of await pathsOf(page)) if (/^\d+$/.test(path)) seen.add(Math.sqrt(path));
    assert.deepEqual(await collisions(page), []);
  }
  assert.deepEqual(
    [...seen].sort((a, b) => a - b),
    Array.from({ length: 31 }, (_, index) => index + 1),
  );
});

test("the keyboard has one stop, a visible focus, and arrows that go where they point", async (t) => {
  const page = await open(t, 'n="7"');
  const tree = page.getByRole("tree");
  await tree.getByRole("treeitem", { name: "Alice takes 4, leaving 3. 3 is a winning position for Bob." }).waitFor();
  await page.keyboard.press("Tab");
  for (const [key, id] of [
    ["ArrowDown", "-1"],
    ["ArrowRight", "-4"],
    ["ArrowRight", "-4"],
    ["ArrowDown", "-4-1"],
    ["ArrowLeft", "-1-4"],
    ["ArrowUp", "-1"],
    ["Home", ""],
    ["ArrowDown", "-1"],
  ]) {
    await page.keyboard.press(key);
    assert.equal(await tree.getAttribute("aria-activedescendant"), `node${id}`);
  }
  await page.keyboard.press("Enter");
  await arrived(page, 1);
  const strokes = await page
    .locator(".reach")
    .evaluateAll((all) => all.map((one) => getComputedStyle(one).stroke !== "none"));
  assert.deepEqual([strokes.indexOf(true), strokes.lastIndexOf(true)], [1, 1]);
  await page.keyboard.press("Tab");
  assert.equal(await page.locator("takeaway-game:focus-within").count(), 0);
});

test("in the reader's own game it makes the moves, and gives nothing away until hints are on", async (t) => {
  const page = await open(t, 'n="17" view="play" computer="none" show="game-tree playback"');
  const giveaways = page.locator(".game-tree").locator(".bold, .wins, .loses");
  await choose(page, 4);
  await node(page, 4, 9).waitFor();
  assert.deepEqual(await attributesOf(page, "opening", "step"), [null, null]);
  await choose(page, 4);
  await arrived(page, 4);
  await playTo(page, 4, 9);
  await arrived(page, 4, 9);
  assert.deepEqual(await attributesOf(page, "played", "opening"), ["4,9", null]);
  assert.equal(await giveaways.count(), 0);
  assert.doesNotMatch(await page.locator(".game-tree").innerHTML(), /\bwin|\blos/);
  await page.getByLabel("Hints").click();
  await shows(page, "game-tree", "With best play Bob wins from 17");
  assert.ok((await giveaways.count()) > 0);
});

test("under hide-answer there is no tree until the reader asks", async (t) => {
  const page = await open(t, 'n="7" hide-answer');
  assert.equal(await page.getByRole("tree").count(), 0);
  await press(page, "Show the answer");
  await shows(page, "game-tree", "Bob wins");
});

test("with several piles, a branch names its pile, and a node can be watched or played to", async (t) => {
  const page = await open(t, 'game="nim" piles="1,1,2"');
  await shows(page, "game-tree", "With best play Alice wins from (1, 1, 2), whatever Bob takes");
  assert.deepEqual(await page.locator(".branch").first().locator("text").allTextContents(), ["−2", "pile 3"]);
  assert.equal(await node(page, "2:2").locator(".token").textContent(), "1, 1, 0");
  assert.equal(
    await node(page, "2:2").locator("title").textContent(),
    "Alice takes 2 from pile 3, leaving (1, 1, 0). (1, 1, 0) is a losing position for Bob.",
  );
  await page.keyboard.press("Tab");
  for (const key of ["ArrowDown", "ArrowDown", "ArrowRight", "Enter"]) await page.keyboard.press(key);
  await arrived(page, "2:2", "1:1");
  assert.deepEqual(await attributesOf(page, "opening", "step"), ["2:2,1:1", "2"]);

  const game = await open(t, 'game="nim" piles="1,1,2" view="play" computer="none"');
  for (const path of [["1:1"], ["1:1", "2:1"]]) {
    await choose(game, ...path);
    await arrived(game, ...path);
  }
  assert.deepEqual(await attributesOf(game, "played"), ["1:1,2:1"]);
});

test("the title says when one move wins, and only then", async (t) => {
  const page = await open(t, ['n="100"', 'n="18"', 'game="nim" piles="0,30"']);
  assert.deepEqual(
    (await page.locator(".picture-title").allTextContents()).map((title) => title.endsWith("in one move")),
    [true, false, true],
  );
});

test("too large a game is refused without being solved, with an offer that works", async (t) => {
  for (const [question, refusal, offer, more] of [
    ['n="1e9"', "goes up to 1,000", /^Show n = (1,000)$/, []],
    ['game="nim" piles="5000,7"', "goes up to 1,000", /^Show \((\d\d, 1)\)$/, ["positions"]],
    ['game="nim" piles="100,100"', "too many positions", /^Show \(((\d\d?), \2)\)$/, ["positions"]],
    ['game="2000" piles="5000,7"', "goes up to 1,000", /^Show n = (100)$/, ["positions"]],
  ]) {
    const page = await open(t, question);
    await shows(page, "error", refusal);
    const asked = await page.evaluate(() => workers[0].asked.flatMap(({ operation }) => operation ?? []));
    assert.deepEqual([...new Set(asked)], ["describe", "survey", ...more]);
    const label = await page.getByRole("button", { name: offer }).textContent();
    await press(page, label);
    assert.equal(await node(page).locator(".token").textContent(), label.match(offer)[1]);
  }
});

for (const colorScheme of ["light", "dark"]) {
  test(`axe finds nothing: ${colorScheme}`, async (t) => {
    const questions = ['n="7"', 'n="100" game="divisor" opening="1" step="2"', 'n="30" view="play"', 'piles="4,6,10"'];
    const page = await open(
      t,
      questions.map((one) => `${one} theme="${colorScheme}"`),
      { width: 320, colorScheme },
    );
    await assertAccessible(page, "body");
  });
}
