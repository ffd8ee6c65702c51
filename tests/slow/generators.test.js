// Real builds of the sites in docs/site-generators.md, from the recipes there.

import assert from "node:assert/strict";
import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import test from "node:test";
import { newerNodeFolders } from "../../scripts/setup-hosts.js";
import { press, shows } from "../support/browser.js";
import { shell } from "../support/command.js";
import { blocksOf } from "../support/manual.js";
import { pack } from "../support/package.js";
import { darkenMdBook, MATERIAL_THEME, publish, tabFor } from "../support/visit.js";
import { project, recipe, runIn } from "../support/workshop.js";

const DOC = "docs/site-generators.md";
const BASE = "/games/";
const PATH = [...newerNodeFolders(), process.env.PATH].join(delimiter);
const env = { ...process.env, PATH, ASTRO_TELEMETRY_DISABLED: "1", NO_UPDATE_NOTIFIER: "1" };

/** Chromium's note on a figure that a router has put in. The element then takes the template itself. */
const SET_BY_INNER_HTML = "Found declarative shadowrootmode attribute on a template";

/** Each would mean something to Markdown, HTML or a template. */
const PLAYERS = ["{{x}} *a*", "<b>`$&lt;$`"];
const ODD_FENCE = `~~~takeaway\nn: 5\nshow: stage caption\nplayers: ${PLAYERS}\n~~~`;
const ODD_FENCES = [ODD_FENCE, ODD_FENCE.replace(/^/gm, "> "), `-   An item\n\n${ODD_FENCE.replace(/^/gm, "    ")}`];

const LATER_FENCES = ["~~~takeaway\nshow: code\ncode-language: cpp\n~~~", ...ODD_FENCES];

/** The manual's figure, which touches its text; a listing; and one with odd names alone, in a quote and in a list. */
const POST = `# Seven\n\n${recipe(DOC, "markdown")}The **first** figure.\n\n${LATER_FENCES.join("\n\nNext.\n\n")}\n`;
const PLAIN_TAG = recipe(DOC, "html");
const PLAIN_POST = `# Plain\n\n${PLAIN_TAG}\n${PLAIN_TAG.replace("></", ">Bob wins.</")}`;
const startPage = (ending) => `# Start\n\n[Go to seven](seven${ending}) [Go to plain](plain${ending})\n`;

/** For the generators that come with no theme. */
const layout = (head, content) => `<!doctype html>
<html lang="en">
  <head><meta charset="utf-8"><title>Games</title>${head}</head>
  <body>
    <button onclick="document.body.style = 'background: #111; color: #eee; color-scheme: dark'">Dark</button>
    <main>${content}</main>
  </body>
</html>`;

/** The blocks under a heading of the manual, by their language. */
const recipeFor = (heading) => Object.fromEntries(blocksOf(DOC, heading).map(({ language, code }) => [language, code]));

/** A project that has installed the packed package and a generator from npm, and has run a recipe's commands. */
function npmSite(t, packages, commands, files) {
  const folder = project(t, { "package.json": "{}", ...files });
  runIn(folder, "npm", ["install", "--no-audit", "--prefer-offline", pack(folder), ...packages], { env });
  runIn(folder, "sh", ["-ec", commands], { env });
  return folder;
}

/** A project that has run a recipe's commands on a post with Windows line ends. */
async function commandSite(t, commands, files) {
  const folder = project(t, { "posts/seven.md": POST.replaceAll("\n", "\r\n"), ...files });
  const { status, stderr } = await shell(folder, `set -e\n${commands.replaceAll("npx takeaway", "takeaway")}`);
  assert.equal(status, 0, stderr);
  return folder;
}

/** Serves what a build will write to `output` under `BASE`, and gives the server's address. */
async function publishUnderBase(t, output) {
  const top = project(t, { "favicon.ico": "" });
  mkdirSync(output, { recursive: true });
  symlinkSync(output, join(top, BASE.replaceAll("/", "")));
  return publish(t, top);
}

/** A tab that fails its test if the console has an error or a warning. `fetched` lists the addresses that it asks for. */
async function watchedTab(t, address) {
  const page = await tabFor(t, address);
  // Tabs share their storage, where a site keeps its dark switch.
  await page.addInitScript(() => localStorage.clear());
  const [fetched, complaints] = [[], []];
  page.on("request", (request) => fetched.push(request.url()));
  page.on("console", (message) => {
    if (["error", "warning"].includes(message.type()) && !message.text().startsWith(SET_BY_INNER_HTML))
      complaints.push(`${message.text()} ${message.location().url}`);
  });
  t.after(() => assert.deepEqual(complaints, []));
  return { page, fetched };
}

async function assertPostIsWhole(page) {
  await page.locator("p > strong", { hasText: "first" }).waitFor();
  const [first, listing, ...odd] = await page.locator("takeaway-game").all();
  assert.equal(await first.locator(".stone:visible").count(), 7);
  await shows(first, "caption", "Alice");
  assert.match(await listing.locator("code:visible").textContent(), /\n {8}vector<bool> wins/);
  assert.equal(odd.length, ODD_FENCES.length);
  for (const figure of odd) {
    assert.equal(await figure.getAttribute("players"), PLAYERS.join());
    await shows(figure, "caption", PLAYERS[0]);
    assert.deepEqual((await figure.locator(".labels text:visible").allTextContents()).slice(0, 2), PLAYERS);
  }
  for (const parent of ["blockquote", "li"]) assert.equal(await page.locator(`${parent} takeaway-game`).count(), 1);
}

/** A quote or a list must not change what is inside a figure, its style sheet included. */
async function assertOddFiguresAgree(page) {
  const [, , alone, ...nested] = await page
    .locator("takeaway-game")
    .evaluateAll((figures) => figures.map(({ shadowRoot }) => shadowRoot.innerHTML));
  assert.deepEqual(nested, [alone, alone]);
}

/** Where each figure and its lines of code are, and the colour of its text. */
function looksOf(page) {
  return page.locator("takeaway-game").evaluateAll((figures) =>
    figures.map((figure) => {
      const { x, y, width, height } = figure.getBoundingClientRect();
      const lines = [...figure.shadowRoot.querySelectorAll(".code-line")].filter((line) => line.checkVisibility());
      const ink = getComputedStyle(figure.shadowRoot.querySelector(".frame")).color;
      return { x, y, width, height, ink, lines: lines.map((line) => line.getBoundingClientRect().y) };
    }),
  );
}

/** A theme's own transitions have ended. */
async function untilStill(page) {
  await page.evaluate(() => document.fonts.ready.then(() => new Promise(requestAnimationFrame)));
  await page.waitForFunction(() => document.getAnimations().length === 0);
}

/** The button is disabled until the figure is alive, and a click waits for that. */
async function assertSteps(page) {
  const figure = page.locator("takeaway-game").first();
  await press(figure, "Next step");
  await shows(figure, "caption", "leaving 3");
}

/**
 * What every recipe promises. `ending` is that of a page's address. `isHydrated` runs in the page, where the site has
 * a framework to wait for, and `hasRouter` says that its links load no new document.
 */
async function assertSiteWorks(t, address, { start = "", ending, darken, hasRouter, isHydrated = () => true }) {
  const addressOf = (name) => `${address}${BASE}${start}${name && name + ending}`;
  const wasmIn = (fetched) => fetched.filter((url) => url.endsWith(".wasm"));

  async function open(t, name) {
    const tab = await watchedTab(t, address);
    await tab.page.goto(addressOf(name));
    await tab.page.waitForFunction(isHydrated);
    return tab;
  }

  await t.test("the picture shows with scripts off", async (t) => {
    const page = await tabFor(t, address, { javaScriptEnabled: false });
    await page.goto(addressOf("seven"));
    await assertPostIsWhole(page);
    await assertOddFiguresAgree(page);
  });

  await t.test("it steps without the engine, and follows the dark switch", async (t) => {
    const { page, fetched } = await open(t, "seven");
    await assertSteps(page);
    await assertPostIsWhole(page);
    await page.locator(".frame.light").first().waitFor();
    await darken(page);
    await page.locator(".frame.dark").first().waitFor();
    assert.deepEqual(wasmIn(fetched), []);
  });

  for (const width of [375, 1100])
    await t.test(`in the dark at ${width} px, it comes alive where its picture was`, async (t) => {
      const { page } = await watchedTab(t, address);
      const held = [];
      await page.route("**/takeaway/live-figure-*", (route) => held.push(route));
      await page.goto(addressOf("seven"));
      await page.waitForFunction(isHydrated);
      await darken(page);
      await page.setViewportSize({ width, height: 2000 });
      await untilStill(page);
      const pictures = await looksOf(page);
      assert.equal(await page.locator("[part~=first-picture]:visible").count(), pictures.length);
      for (const route of held) await route.continue();
      await page.locator(".frame.dark").nth(LATER_FENCES.length).waitFor();
      assert.deepEqual(await looksOf(page), pictures);
    });

  await t.test("the site's own links lead to it, and to a plain tag", async (t) => {
    const { page, fetched } = await open(t, "");
    assert.deepEqual(
      fetched.filter((url) => url.includes("/takeaway/")),
      [`${address}${BASE}takeaway/takeaway.js`],
    );
    await page.evaluate(() => Object.assign(window, { isFirstDocument: true }));
    await page.getByRole("link", { name: "Go to seven" }).click();
    await assertSteps(page);
    await assertPostIsWhole(page);
    assert.deepEqual(wasmIn(fetched), []);
    await page.goBack();
    await page.getByRole("link", { name: "Go to plain" }).click();
    await assertSteps(page);
    assert.equal(await page.evaluate(() => "isFirstDocument" in window), hasRouter);
  });

  await t.test("a plain tag works on the page that is opened first", async (t) => {
    const { page } = await open(t, "plain");
    await assertSteps(page);
    await shows(page.locator("takeaway-game").nth(1), "caption", "Alice starts");
  });
}

test("Docusaurus", async (t) => {
  const { sh, js } = recipeFor("Docusaurus");
  const packages = ["@docusaurus/core@3.10", "@docusaurus/preset-classic@3.10", "react@19", "react-dom@19"];
  const folder = npmSite(t, packages, sh, {
    "docusaurus.config.js": js,
    "src/pages/index.md": "# Games\n",
    "docs/index.md": startPage(".md"),
    "docs/seven.md": POST,
    "docs/plain.md": PLAIN_POST,
    "docs/commonmark.md": `---\nmdx: { format: md }\n---\n\n${POST}`,
  });
  const address = await publishUnderBase(t, join(folder, "build"));
  runIn(folder, "npx", ["docusaurus", "build"], { env });
  const isHydrated = () => document.documentElement.dataset.hasHydrated === "true";
  const darken = (page) => page.getByRole("button", { name: /dark and light mode/ }).click();
  await assertSiteWorks(t, address, { start: "docs/", ending: "/", darken, hasRouter: true, isHydrated });
  await t.test("a page that is read as CommonMark", async (t) => {
    const { page } = await watchedTab(t, address);
    await page.goto(`${address}${BASE}docs/commonmark/`);
    await page.waitForFunction(isHydrated);
    await assertSteps(page);
  });
});

test("VitePress", async (t) => {
  const { sh, js } = recipeFor("VitePress");
  const folder = npmSite(t, ["vitepress@1.6"], sh, {
    ".vitepress/config.mjs": js,
    "index.md": startPage(".md"),
    "seven.md": POST,
    "plain.md": PLAIN_POST,
  });
  const address = await publishUnderBase(t, join(folder, ".vitepress/dist"));
  runIn(folder, "npx", ["vitepress", "build"], { env });
  await assertSiteWorks(t, address, {
    ending: ".html",
    darken: (page) => page.getByRole("switch").first().click(),
    hasRouter: true,
    isHydrated: () => "__vue_app__" in document.querySelector("#app"),
  });
});

test("Astro", async (t) => {
  const { sh, js, astro } = recipeFor("Astro");
  const inLayout = (post) => `---\nlayout: ../../Layout.astro\n---\n\n${post}`;
  const pagesIn = (kind) => ({
    [`src/pages/${kind}/index.${kind}`]: inLayout(startPage("/")),
    [`src/pages/${kind}/seven.${kind}`]: inLayout(POST),
    [`src/pages/${kind}/plain.${kind}`]: inLayout(PLAIN_POST),
  });
  const folder = npmSite(t, ["astro@7", "@astrojs/mdx@8"], sh, {
    "recipe.mjs": js,
    "astro.config.mjs": `import mdx from "@astrojs/mdx";
      import recipe from "./recipe.mjs";
      export default { ...recipe, integrations: [mdx()] };`,
    "src/Layout.astro": `---\nimport { ClientRouter } from "astro:transitions";\n---\n${layout(`<ClientRouter />${astro}`, "<slot />")}`,
    ...pagesIn("md"),
    ...pagesIn("mdx"),
  });
  const address = await publishUnderBase(t, join(folder, "dist"));
  runIn(folder, "npx", ["astro", "build"], { env });
  const site = { ending: "/", darken: (page) => press(page, "Dark"), hasRouter: true };
  for (const kind of ["md", "mdx"])
    await t.test(kind, (t) => assertSiteWorks(t, address, { ...site, start: `${kind}/` }));
});

test("Hugo", async (t) => {
  const { sh, toml, "go-html-template": head } = recipeFor("Hugo");
  const folder = await commandSite(t, sh, {
    "hugo.toml": toml,
    "layouts/all.html": layout(head, "{{ .Content }}"),
    "content/_index.md": startPage("/"),
    "content/plain.md": PLAIN_POST,
  });
  const address = await publishUnderBase(t, join(folder, "public"));
  runIn(folder, "hugo", ["--minify", "--baseURL", address + BASE]);
  await assertSiteWorks(t, address, { ending: "/", darken: (page) => press(page, "Dark"), hasRouter: false });
});

test("MkDocs Material", async (t) => {
  const { sh, yaml } = recipeFor("MkDocs Material");
  const folder = await commandSite(t, sh, { "docs/index.md": startPage(".md"), "docs/plain.md": PLAIN_POST });
  const address = await publishUnderBase(t, join(folder, "site"));
  writeFileSync(
    join(folder, "mkdocs.yml"),
    `site_name: Games\nsite_url: ${address}${BASE}\n${MATERIAL_THEME}\n${yaml}`,
  );
  runIn(folder, "mkdocs", ["build", "--strict"]);
  const searchIndex = readFileSync(join(folder, "site/search/search_index.json"), "utf8");
  assert.match(searchIndex, /The first figure.*An item/);
  assert.doesNotMatch(searchIndex, /stones/);
  const darken = (page) => page.locator("label[title=Dark]").click();
  await assertSiteWorks(t, address, { ending: "/", darken, hasRouter: true });
});

test("mdBook", async (t) => {
  const { sh, handlebars } = recipeFor("mdBook");
  const folder = await commandSite(t, sh, {
    "book.toml": '[book]\ntitle = "Games"\n',
    "theme/head.hbs": handlebars,
    "src/SUMMARY.md": "- [Start](index.md)\n- [Seven](seven.md)\n- [Plain](plain.md)\n",
    "src/index.md": startPage(".md"),
    "src/plain.md": PLAIN_POST,
  });
  const address = await publishUnderBase(t, join(folder, "book"));
  runIn(folder, "mdbook", ["build"]);
  await assertSiteWorks(t, address, { ending: ".html", darken: darkenMdBook, hasRouter: false });
});
