// The two pages in other languages, and what the Embed dialog hands over.

import assert from "node:assert/strict";
import { mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import test from "node:test";
import { SHIPPED, translation } from "../../scripts/languages.js";
import { downloaded, newPage, openSite, press, shows, site } from "../support/browser.js";
import { sendTo } from "../support/dialog.js";

test("the page follows the browser, then its menu and address, and Back", async (t) => {
  const page = await openSite(t, "n=7", { locale: "es-AR" });
  await shows(page, "verdict", "Beto gana");
  assert.equal(await page.title(), translation("es")["site.page.title"]);
  const menu = page.locator("#language");
  assert.deepEqual((await menu.locator("option").evaluateAll((all) => all.map(({ value }) => value))).sort(), [
    "en",
    ...SHIPPED,
  ]);
  await page.locator("#pile-0").fill("19");
  await menu.selectOption("zh");
  await shows(page, "verdict", "鲍勃获胜");
  assert.equal(new URL(page.url()).searchParams.get("lang"), "zh");
  assert.equal(await page.locator("#pile-0").inputValue(), "19");
  await page.locator("#pile-0").press("Enter");
  await page.waitForURL(/n=19/);
  await menu.selectOption("en");
  await page.waitForURL(/lang=en/);
  await page.reload();
  await shows(page, "verdict", "Alice wins");
  await page.goBack();
  await shows(page, "verdict", "鲍勃获胜");
  assert.deepEqual([await menu.inputValue(), await page.locator("html").getAttribute("lang")], ["zh", "zh"]);
});

test("a language that is not offered gives English, and one that cannot be loaded is named", async (t) => {
  const page = await openSite(t, "lang=../x", { locale: "de-DE" });
  await shows(page, "verdict", "Bob wins");
  await page.route("**/lang/ru.js", (route) => route.abort());
  await page.locator("#language").selectOption("ru");
  await page.getByText("lang/ru.js could not be loaded").waitFor();
  assert.equal(await page.locator("#language").inputValue(), "en");
});

for (const blocked of [/lang\/es/, /lang[/-]es/]) {
  test(`where ${blocked} fails, a link's page and figure are both in English until Spanish is chosen`, async (t) => {
    const page = await newPage(t);
    await page.route(blocked, (route) => route.abort());
    await page.goto(`${site.address}/?n=8&lang=es`);
    await page.getByText("lang/es.js could not be loaded").waitFor();
    await shows(page, "verdict", "Alice wins");
    await page.locator("[part=error]").waitFor({ state: "detached" });
    await page.unroute(blocked);
    await page.locator("#language").selectOption("es");
    await shows(page, "verdict", /Ana/);
    assert.equal(await page.locator("#trouble").textContent(), "");
  });
}

test("while a link's language is slow, the menu shows it and English can be chosen instead", async (t) => {
  const page = await newPage(t);
  await page.route(/lang[/-]es/, () => undefined);
  await page.goto(`${site.address}/?n=8&lang=es`, { waitUntil: "domcontentloaded" });
  await shows(page, "progress", "Loading");
  assert.equal(await page.locator("#language").inputValue(), "es");
  await page.locator("#language").press("Home");
  await shows(page, "verdict", "Alice wins");
  await page.locator("[part=progress]").waitFor({ state: "detached" });
});

test("the iframe page speaks the language of its address, and never the browser's", async (t) => {
  const page = await newPage(t, { locale: "ru-RU" });
  await page.goto(`${site.address}/embed.html?n=7`);
  await shows(page, "verdict", "Bob wins");
  await page.goto(`${site.address}/embed.html?n=7&lang=zh-CN`);
  await shows(page, "verdict", "鲍勃获胜");
});

test("snippets, exports and the one-file page carry the language", async (t) => {
  const words = translation("ru");
  const page = await openSite(t, "n=7", { locale: "ru-RU" });
  await press(page, words["site.page.embed"]);
  await shows(page.locator(".preview"), "caption", "Алиса");
  assert.match(await page.locator("#snippet-script").textContent(), /^<script src="lang\/ru.js" defer>/);
  assert.match(await page.locator("#snippet-tag").textContent(), /lang="ru-RU".*Боб/);
  await sendTo(page, words["site.to.frame"]);
  for (const name of ["iframe", "link"]) await page.locator(`#snippet-${name}`, { hasText: "lang=ru-RU" }).waitFor();
  await sendTo(page, words["site.to.picture"]);
  await press(page, words["site.format.animated"]);
  const picture = String(await downloaded(page, words["site.files.download"].replace("{format}", "SVG")));
  assert.match(picture, /xml:lang="ru-RU".*Боб/s);
  assert.doesNotMatch(picture.replace(/<style>.*<\/style>|<[^>]*>/gs, ""), /[a-z]{3}/i);
  await sendTo(page, words["site.to.markdown"]);
  await press(page, words["site.form.text"]);
  await page.locator("#snippet-text", { hasText: "Боб берёт 1" }).waitFor();
  await sendTo(page, words["site.to.site"]);

  const folder = mkdtempSync(join(tmpdir(), "takeaway-"));
  writeFileSync(join(folder, "figure.html"), await downloaded(page, words["site.files.page"]));
  for (const file of ["ru.js", "takeaway.js"])
    writeFileSync(join(folder, file), await downloaded(page, words["site.files.script"].replace("{file}", file)));
  // With no declared encoding, as many an author's page has.
  writeFileSync(
    join(folder, "own.html"),
    '<script src="takeaway.js"></script><script src="ru.js"></script><takeaway-game lang="ru">',
  );
  for (const file of ["figure.html", "own.html"]) {
    await page.goto(`file://${join(folder, file)}`);
    await shows(page, "caption", "Алиса начинает, в кучке 7 камней");
  }
});

test("the Embed dialog's files read a number as the figure does", async (t) => {
  const words = translation("es");
  const page = await openSite(t, "lang=es&n=12.345");
  await press(page, words["site.page.embed"]);
  await sendTo(page, words["site.to.markdown"]);
  await press(page, words["site.form.text"]);
  await page.locator("#snippet-text", { hasText: "empieza con 12.345 piedras" }).waitFor();
});

test("the language that was chosen outlasts a visit to a lesson", async (t) => {
  const page = await openSite(t);
  await page.locator("#language").selectOption("ru");
  await page.waitForURL(/lang=ru/);
  await page.locator("footer a").first().click();
  await page.getByRole("link", { name: /Solve any n/ }).click();
  await shows(page, "verdict", "Боб выигрывает");
});
