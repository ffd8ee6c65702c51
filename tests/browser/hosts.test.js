// What hosts do to an element: empty values, sandboxes, policies, other documents and odd styles.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { dist, downloaded, newPage, openHost, press, shows, site } from "../support/browser.js";

const LINE = "7 → 3 → 2 → 1 → 0";
const SWITCHES = ["misere", "autoplay", "loop", "hide-answer", "quiz", "hints"];
const FIGURE = '<takeaway-game n="7" show="stage caption line playback"></takeaway-game>';

const styleOf = (locator, name) => locator.evaluate((element, name) => getComputedStyle(element)[name], name);

async function attributeNames(t) {
  const page = await openHost(t, "");
  return page.evaluate(() => customElements.get("takeaway-game").observedAttributes);
}

test("an empty value means the default, in a tag and in both addresses", async (t) => {
  const names = (await attributeNames(t)).filter((name) => !SWITCHES.includes(name));
  const frameText = async (page) => {
    await shows(page, "line", LINE);
    await shows(page, "graph", "or take 1");
    return page.locator("[part=frame]").innerText();
  };
  const tag = (attributes) => openHost(t, `<takeaway-game ${attributes}></takeaway-game>`);
  const usual = await frameText(await tag(""));
  for (const value of ["", " "]) {
    assert.equal(await frameText(await tag(names.map((name) => `${name}="${value}"`).join(" "))), usual);
  }

  const page = await newPage(t);
  for (const path of ["/", "/embed.html"]) {
    for (const query of ["n=&view=", names.map((name) => `${name}=`).join("&")]) {
      await page.goto(`${site.address}${path}?${query}`);
      assert.equal(await frameText(page), usual, `${path}?${query}`);
    }
  }
});

test("an empty switch is on, in a tag and in both addresses", async (t) => {
  const assertOn = async (page) => {
    await shows(page, "rule", /cannot move wins/);
    const isOff = (game, names) => names.filter((name) => game[name] !== true);
    assert.deepEqual(await page.locator("takeaway-game").evaluate(isOff, SWITCHES), []);
  };
  const page = await openHost(t, `<takeaway-game ${SWITCHES.map((name) => `${name}=""`).join(" ")}></takeaway-game>`);
  await assertOn(page);
  for (const path of ["/", "/embed.html"]) {
    await page.goto(`${site.address}${path}?${SWITCHES.map((name) => `${name}=`).join("&")}`);
    await assertOn(page);
  }
});

test("in a sandbox, each export button says what the host must allow, and saves once it does", async (t) => {
  const iframe = (sandbox) =>
    `<iframe sandbox="${sandbox}" src="embed.html?view=pattern&up-to=30" width="900" height="850"></iframe>`;
  const page = await openHost(t, iframe("allow-scripts"));
  const frame = page.frameLocator("iframe");
  const saved = [];
  page.on("download", (file) => saved.push(file.suggestedFilename()));
  for (const button of ["CSV", "OEIS b-file", "W and L", "PNG"]) {
    await page.reload();
    await frame.getByRole("button", { name: button }).waitFor();
    const notice = frame.getByRole("group", { name: "Export" }).getByText("allow-downloads");
    assert.equal(await notice.count(), 0);
    await press(frame, button);
    await notice.waitFor();
  }
  assert.deepEqual(saved, []);

  const allowed = await openHost(t, iframe("allow-scripts allow-downloads"));
  const [file] = await Promise.all([allowed.waitForEvent("download"), press(allowed.frameLocator("iframe"), "CSV")]);
  const alone = await openHost(t, '<takeaway-game view="pattern" up-to="30"></takeaway-game>');
  assert.deepEqual(readFileSync(await file.path()), await downloaded(alone, "CSV"));
  assert.equal(await alone.getByText("allow-downloads").count(), 0);
});

for (const [policy, rules, workerCount] of [
  ["app", "{}", 0],
  ["lit-html", "{ createHTML: (text) => text }", 0],
  ["default", '{ createScriptURL: (url) => (url.startsWith("blob:") ? url : null) }', 1],
]) {
  test(`under Trusted Types with the host's own "${policy}" policy, every view works`, async (t) => {
    const page = await openHost(
      t,
      `<head><meta http-equiv="Content-Security-Policy" content="require-trusted-types-for 'script'; trusted-types ${policy}">
      <script>trustedTypes.createPolicy("${policy}", ${rules})</script></head><takeaway-game></takeaway-game>`,
    );
    await assert.rejects(
      page.evaluate(() => Object.assign(document.createElement("p"), { innerHTML: "<b></b>" })),
      /TrustedHTML/,
    );
    await shows(page, "line", LINE);
    for (const [view, part] of Object.entries({ play: "moves", solvers: "code", pattern: "map" })) {
      await page.locator(`#tab-${view}`).click();
      await page.locator(`[part=${part}]`).waitFor();
    }
    assert.equal(await page.evaluate(() => workers.length), workerCount);
    assert.deepEqual(await page.evaluate(() => events.filter(({ name }) => name === "error")), []);
  });
}

test("moved into another document and back, the element keeps its styles and its place, and works", async (t) => {
  const page = await openHost(t, `${FIGURE}<iframe srcdoc="<body>" width="700" height="500"></iframe>`);
  const game = await page.locator("takeaway-game").elementHandle();
  const looks = async (scope) => [
    await styleOf(scope.locator("takeaway-game"), "display"),
    await styleOf(scope.locator("[part=frame]"), "font"),
    await styleOf(scope.locator(".transport"), "display"),
  ];
  await press(page, "Next step");
  await shows(page, "caption", "leaving 3");
  const atHome = await looks(page);
  assert.equal(atHome[0], "block");

  const frame = page.frameLocator("iframe");
  await game.evaluate((game) => frames[0].document.body.append(game));
  await shows(frame, "caption", "leaving 3");
  assert.deepEqual(await looks(frame), atHome);
  await press(frame, "Next step");
  await shows(frame, "caption", "leaving 2");

  await game.evaluate((game) => {
    document.body.prepend(game);
    document.querySelector("iframe").remove();
  });
  await shows(page, "caption", "leaving 2");
  assert.deepEqual(await looks(page), atHome);
  await press(page, "Next step");
  await shows(page, "caption", "leaving 1");
  await game.evaluate((game) => Object.assign(game, { n: 4 }));
  await shows(page, "line", "4 → 0");
});

test("under display: contents the figure is drawn at its parent's width, and follows it", async (t) => {
  const page = await openHost(
    t,
    `<style>#bare takeaway-game { display: contents }</style>
    <main style="width: 680px"><div id="bare">${FIGURE}</div><div id="usual">${FIGURE}</div></main>`,
  );
  const [bare, usual] = [page.locator("#bare"), page.locator("#usual")];
  for (const scope of [bare, usual]) await shows(scope, "line", LINE);
  for (const width of [680, 360]) {
    await page.locator("main").evaluate(({ style }, width) => style.setProperty("width", `${width}px`), width);
    await page.waitForFunction((width) => {
      const [one, other] = [...document.querySelectorAll("takeaway-game")].map(({ shadowRoot }) => ({
        frame: shadowRoot.querySelector("[part=frame]").getBoundingClientRect(),
        stage: shadowRoot.querySelector("[part=stage] svg").getBoundingClientRect(),
      }));
      return one.frame.width === width && one.stage.width <= width && one.frame.height === other.frame.height;
    }, width);
  }
  await press(bare, "Next step");
  await shows(bare, "caption", "leaving 3");
});

test("the chosen first move is highlighted, without :has(), which Firefox lacks before 121", async (t) => {
  const page = await openHost(t, '<takeaway-game n="7" show="line moves"></takeaway-game>');
  const rows = page.locator("[part=moves] label");
  const highlighted = async () => {
    await page.mouse.move(0, 0);
    const painted = await rows.evaluateAll((labels) =>
      labels
        .filter((label) => getComputedStyle(label).backgroundColor !== "rgba(0, 0, 0, 0)")
        .map((row) => row.textContent),
    );
    return painted.map((text) => text.match(/Take \d+/)[0]);
  };
  await shows(page, "line", LINE);
  assert.deepEqual(await highlighted(), ["Take 4"]);
  await rows.filter({ hasText: "Take 1" }).click();
  await shows(page, "line", "7 → 6");
  assert.deepEqual(await highlighted(), ["Take 1"]);

  for (const name of ["takeaway.js", "embed.css", "page.css"])
    assert.ok(!readFileSync(join(dist, name), "utf8").includes(":has("), name);
});

test("the page and the bare figure refuse a misspelt name in their address, and read a name in any case", async (t) => {
  const page = await newPage(t);
  for (const file of ["index.html", "embed.html"]) {
    await page.goto(`${site.address}/${file}?game=nim&pile=3,4`);
    await shows(page, "error", "“pile”. Use piles.");
    await page.goto(`${site.address}/${file}?gmae=nim`);
    await shows(page, "error", "“gmae”. Use game.");
    await page.goto(`${site.address}/${file}?Game=nim&utm_source=a&ref=b`);
    await shows(page, "verdict", "Alice wins");
    await page.goto(`${site.address}/${file}?game=nim&amp;piles=3,3`);
    await shows(page, "verdict", "Bob wins");
  }
});

test("the page neither rewrites nor embeds an address with a misspelt name", async (t) => {
  const page = await newPage(t);
  const address = `${site.address}/index.html?game=nim&pile=3,4`;
  await page.goto(address);
  await page.locator("#language").selectOption("es");
  await shows(page, "error", "«pile»");
  assert.equal(page.url(), address);
  assert.equal(await page.locator("#embed:visible, #unstarted:visible").count(), 0);
});
