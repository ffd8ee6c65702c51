// Real builds of the hosts in docs/embedding.md, from the recipes there.

import assert from "node:assert/strict";
import { mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { serve } from "../../scripts/serve.js";
import { root } from "../../scripts/shell.js";
import { dist, enter, newPage, press, shows } from "../support/browser.js";
import { project, recipe, runIn } from "../support/workshop.js";

const DOC = "docs/embedding.md";
const script = readFileSync(join(dist, "takeaway.js"));
const chapter = (title, n) => `# ${title}\n\n<takeaway-game n="${n}"></takeaway-game>\n`;

/** `build` is given the address that its output will have. */
async function visit(t, folder, path, build) {
  mkdirSync(folder);
  const site = await serve(folder);
  t.after(site.close);
  build(site.address);
  const page = await newPage(t, { viewport: { width: 1400, height: 1100 } });
  await page.route(
    (url) => url.origin !== site.address,
    (route) => route.abort(),
  );
  await page.goto(site.address + path);
  return page;
}

async function assertGoodGuest(page, switchToDark) {
  await shows(page, "line", "7 → 3 → 2 → 1 → 0");
  const address = page.url();
  await page.getByLabel("Stones (n)").fill("");
  await page.keyboard.type("sfnp/,.");
  for (const key of ["ArrowLeft", "ArrowRight"]) await page.keyboard.press(key);
  assert.equal(await page.getByLabel("Stones (n)").inputValue(), "sfnp/,.");
  await enter(page, "Stones (n)", "17");
  await press(page, "Next step");
  await page.keyboard.press("ArrowRight");
  await shows(page, "caption", "leaving 12");
  assert.equal(page.url(), address);

  await page.locator("takeaway-game .frame.light").waitFor();
  await switchToDark();
  await page.locator("takeaway-game .frame.dark").waitFor();
}

test("mdBook", async (t) => {
  const folder = project(t, {
    "book.toml": `[book]\ntitle = "Games"\n\n${recipe(DOC, "toml")}`,
    "takeaway.js": script,
    "src/SUMMARY.md": "- [One](one.md)\n- [Two](two.md)\n- [Three](three.md)\n",
    "src/one.md": "# One\n",
    "src/two.md": chapter("Two", 7),
    "src/three.md": "# Three\n",
  });
  const page = await visit(t, join(folder, "book"), "/two.html", () => runIn(folder, "mdbook", ["build"]));
  await assertGoodGuest(page, async () => {
    await page.locator("#mdbook-theme-toggle").click();
    await page.locator("#mdbook-theme-navy").click();
  });
  // The host's own key still works outside the figure.
  await page.getByRole("heading", { name: "Two" }).click();
  await page.keyboard.press("ArrowRight");
  await page.waitForURL(/three/);
});

test("MkDocs Material with instant navigation", async (t) => {
  const toggle = (scheme, name) =>
    `    - { scheme: ${scheme}, toggle: { icon: material/brightness-4, name: ${name} } }`;
  const theme = [
    "theme:",
    "  name: material",
    "  font: false",
    "  features: [navigation.instant, navigation.footer]",
    "  palette:",
    toggle("default", "Dark"),
    toggle("slate", "Light"),
  ];
  const folder = project(t, {
    "mkdocs.yml": ["site_name: Games", "site_url: !ENV SITE", ...theme, recipe(DOC, "yaml")].join("\n"),
    "docs/takeaway.js": script,
    "docs/index.md": chapter("Start", 4),
    "docs/seven.md": chapter("Seven", 7),
    "docs/then.md": "# Then\n",
  });
  const build = (SITE) => runIn(folder, "mkdocs", ["build", "--quiet"], { env: { ...process.env, SITE } });
  const page = await visit(t, join(folder, "site"), "/", build);
  await shows(page, "line", "4 → 0");
  await page.evaluate(() => Object.assign(window, { wasNotReloaded: true }));
  await page.getByRole("link", { name: "Seven", exact: true }).click();
  await assertGoodGuest(page, () => page.locator("label[title=Dark]").click());
  assert.equal(await page.evaluate(() => window.wasNotReloaded), true);
});

test("Vite with React, from the packed package", async (t) => {
  const folder = project(t, {
    "package.json": '{ "type": "module" }',
    "vite.config.js": 'export default { esbuild: { jsx: "automatic" } };',
    "index.html":
      '<!doctype html><meta charset="utf-8"><div id="app"></div><script type="module" src="main.jsx"></script>',
    "figure.jsx": recipe(DOC, "jsx"),
    "main.jsx": `import { useState } from "react";
      import { createRoot } from "react-dom/client";
      import { Figure } from "./figure.jsx";
      addEventListener("keydown", ({ key }) => /^(Arrow.*|[sfnp/,.])$/.test(key) && (location.hash = "hotkey"));
      function App() {
        const [isDark, setDark] = useState(false);
        const [n, setN] = useState(7);
        return <main style={{ color: isDark ? "#eee" : "#111" }}>
          <button onClick={() => setDark(true)}>Dark</button><button onClick={() => setN(4)}>Four</button><Figure n={n} />
        </main>;
      }
      createRoot(document.getElementById("app")).render(<App />);`,
  });
  const packed = runIn(root, "npm", ["pack", "--silent", "--pack-destination", folder]).split("\n").at(-1);
  runIn(folder, "npm", ["install", "--no-audit", `./${packed}`, "vite@6", "react@19", "react-dom@19"]);
  const program = 'import { solve } from "takeaway-games"; console.log((await solve({ n: 7 })).line.join())';
  assert.equal(runIn(folder, "node", ["--input-type=module", "-e", program]), "7,3,2,1,0");
  const page = await visit(t, join(folder, "dist"), "/", () => runIn(folder, "npx", ["vite", "build"]));
  await assertGoodGuest(page, () => press(page, "Dark"));
  await press(page, "Four");
  await shows(page, "line", "4 → 0");
});
