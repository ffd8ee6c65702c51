// The element in other languages.

import assert from "node:assert/strict";
import test from "node:test";
import { translation } from "../../scripts/languages.js";
import { enter, eventsOf, languageFiles, openHost, press, shows, tags } from "../support/browser.js";
import { recipe } from "../support/workshop.js";

test("each figure follows its nearest lang, live and through a shadow root, with files loaded before or after", async (t) => {
  const figure = 'n=10000 show="verdict caption"';
  const page = await openHost(
    t,
    `${languageFiles(["zh"])}<p lang=zh-Hans-CN>${tags(figure, `${figure} lang=es-MX`, `${figure} lang=de`)}</p><div lang=ru></div>`,
  );
  await page.locator("div[lang=ru]").evaluate((host, tag) => {
    host.attachShadow({ mode: "open" }).innerHTML = `<section>${tag}</section>`;
  }, tags(figure));
  const says = (index, text) => shows(page.locator("takeaway-game").nth(index), "caption", text);
  await says(0, "爱丽丝先手，共 10,000 颗石子");
  await says(1, "Alice starts with 10,000 stones");
  for (const code of ["es", "ru"]) await page.addScriptTag({ url: `lang/${code}.js` });
  await says(1, "Ana empieza con 10,000 piedras");
  await says(2, "Alice starts with 10,000 stones");
  await says(3, /10\s000 камней/);
  await page.locator("section").evaluate((section) => section.setAttribute("lang", "es"));
  await says(3, "con 10.000 piedras");
  await page
    .locator("takeaway-game")
    .first()
    .evaluate((game) => Object.assign(game, { lang: "ru", n: 22 }));
  await says(0, "22 камня");
  assert.deepEqual(await page.locator("[part=frame]").evaluateAll((frames) => frames.map(({ lang }) => lang)), [
    "ru",
    "es-MX",
    "en",
    "es",
  ]);
});

test("a number is read back as its language prints it, and a refusal quotes what was typed", async (t) => {
  const page = await openHost(t, `${languageFiles()}${tags('show="form verdict" lang=es')}`);
  const game = page.locator("takeaway-game");
  const reads = async (text, n) => {
    await page.locator("#pile-0").fill(text);
    await page.keyboard.press("Enter");
    await page.locator(`takeaway-game[n="${n}"]`).waitFor();
  };
  await reads("12.345", 12345);
  await reads("1,5 M", 1500000);
  await reads("2 millones", 2000000);
  await reads("1.500 mil", 1500000);
  await enter(page, translation("es")["form.n"], "1,500 mil");
  await page
    .getByRole("alert")
    .getByText(/1,500 mil.* 1500 o 1\.500\.000/)
    .waitFor();
  await enter(page, translation("es")["form.n"], "12.345 z");
  await page.getByRole("alert").getByText("«12.345 z» no es un número").waitFor();
  assert.match((await eventsOf(page, "error", 2))[1].message, /^“12.345 z” is not a number/);
  await game.evaluate((element) => Object.assign(element, { lang: "ru" }));
  await reads("54\u00a0321", 54321);
  await game.evaluate((element) => Object.assign(element, { lang: "zh" }));
  await reads("10萬", 100000);
  await game.evaluate((element) => Object.assign(element, { lang: "zh-TW" }));
  await reads("1万5千", 15000);
  await game.evaluate((element) => Object.assign(element, { lang: "en" }));
  await reads("12.345", 12345);
  await enter(page, "Stones (n)", "54.321");
  await page.getByRole("alert").getByText("is ambiguous").waitFor();
  assert.match(await page.evaluate(() => Takeaway.solve({ n: -1 }).catch(({ message }) => message)), /is negative/);
});

test("an author's sentence wins over a later file, stays text, and if broken falls back to English", async (t) => {
  const page = await openHost(t, tags('n=7 lang=zh show="verdict caption"'));
  const warnings = [];
  page.on("console", (message) => warnings.push(message.text()));
  await page.evaluate(() =>
    Takeaway.addLanguage("zh", {
      "verdict.wins": "<img src=x>{player}赢了",
      "caption.starts": "{nobody}",
      "caption.losing": "{position 是必败态",
      "verdict.losing": 7,
      "verdict.win": "typo",
    }),
  );
  await page.addScriptTag({ url: "lang/zh.js" });
  await shows(page, "verdict", /<img src=x>鲍勃赢了.*Every move from 7/);
  await shows(page, "caption", /爱丽丝 starts with 7 stones7 is a losing position/);
  assert.equal(await page.locator("img").count(), 0);
  assert.match(warnings.join(), /“caption.starts” for zh is not used: there is no value called nobody/);
  assert.match(warnings.join(), /“verdict.win” for zh is not used: there is no such key/);
});

test("a player called You is spoken to", async (t) => {
  const figure = 'n=4 show="verdict caption moves" step=1';
  const page = await openHost(
    t,
    languageFiles() +
      tags(
        `${figure} players=You,Computer`,
        `${figure} players=You,Computer lang=es`,
        "n=8 view=play players=You,Computer speed=100",
      ),
  );
  await shows(page, "verdict", /You win with best play.*From 4, you take 4 and leave 0/);
  await shows(page, "caption", /You take 4.*Computer cannot move, so you win\./);
  await shows(page, "moves", "Your first moves");
  await shows(page, "caption", /Tú quitas 4.*Robot no puede mover, así que ganas tú/);
  await shows(page, "moves", "Your move");
  await press(page, "Take 4");
  await shows(page, "moves", "taking 4 was your mistake");
});

test("the manual's examples run", async (t) => {
  const page = await openHost(t, `${recipe("docs/languages.md", "html")}${tags("n=7 show=verdict")}`);
  await shows(page, "caption", "爱丽丝");
  await page.evaluate(recipe("docs/languages.md", "js"));
  await shows(page, "verdict", "Bob takes the cup");
});
