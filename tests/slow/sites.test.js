// Real builds of the hosts in docs/hosts.md, from the recipes there.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import test, { after } from "node:test";
import { root } from "../../scripts/shell.js";
import { dist, enter, press, shows } from "../support/browser.js";
import { pack } from "../support/package.js";
import { darkenMdBook, MATERIAL_THEME, publish, tabFor } from "../support/visit.js";
import { project, recipe, runIn } from "../support/workshop.js";

const DOC = "docs/hosts.md";
const script = readFileSync(join(dist, "takeaway.js"));
const chapter = (title, n) => `# ${title}\n\n<takeaway-game n="${n}"></takeaway-game>\n`;

/** `build` is given the address that its output will have. */
async function visit(t, folder, path, build, options = {}) {
  const address = await publish(t, folder);
  build(address);
  const page = await tabFor(t, address, options);
  await page.goto(address + path);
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
  await assertGoodGuest(page, () => darkenMdBook(page));
  // The host's own key still works outside the figure.
  await page.getByRole("heading", { name: "Two" }).click();
  await page.keyboard.press("ArrowRight");
  await page.waitForURL(/three/);
});

test("MkDocs Material with instant navigation", async (t) => {
  const folder = project(t, {
    "mkdocs.yml": ["site_name: Games", "site_url: !ENV SITE", MATERIAL_THEME, recipe(DOC, "yaml")].join("\n"),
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

const PACKAGES = [
  ["vite@6", "reveal.js@6"],
  ["react@19", "react-dom@19", "@types/react@19", "@types/react-dom@19"],
  // vue-tsc is built on the API of TypeScript 5.
  ["vue@3", "@vitejs/plugin-vue@5", "vue-tsc@3", "typescript@5"],
].flat();
const store = project({ after }, { "package.json": "{}" });
let isStocked = false;

/** A project that has the packed package and the hosts from npm. They are installed once, for all such projects. */
function npmProject(t, files) {
  if (!isStocked) {
    runIn(store, "npm", ["install", "--no-audit", pack(store), ...PACKAGES]);
    isStocked = true;
  }
  const folder = project(t, { "package.json": '{ "type": "module" }', ...files });
  symlinkSync(join(store, "node_modules"), join(folder, "node_modules"));
  return folder;
}

test("reveal.js at 1280 x 720", async (t) => {
  const folder = npmProject(t, { "index.html": recipe(DOC, "html", "Reveal"), "takeaway.js": script });
  const page = await visit(t, folder, "/", () => {}, { viewport: { width: 1280, height: 720 } });
  const figure = page.locator("section.present takeaway-game");
  const slide = () => page.evaluate(() => Reveal.getIndices().h);
  const step = () => figure.evaluate((game) => game.step);

  async function assertOnSlide(panels) {
    for (const name of panels) await figure.locator(`[part=${name}]`).waitFor();
    await page.waitForFunction(() => !document.getAnimations().some((one) => one instanceof CSSTransition));
    const [heading, room] = [await page.locator("section.present h3").boundingBox(), await figure.boundingBox()];
    assert.ok(heading.y >= 0 && room.y + room.height <= 720, JSON.stringify({ heading, room }));
    for (const name of panels) {
      const { x, y, width, height } = await figure.locator(`[part=${name}]`).boundingBox();
      assert.ok(x >= 0 && x + width <= 1280, `${name} runs from ${x} to ${x + width}`);
      assert.ok(y >= room.y - 1 && y + height <= room.y + room.height + 1, `${name} leaves ${JSON.stringify(room)}`);
    }
  }

  async function assertArrowsStep() {
    const before = await slide();
    await press(figure, "Next step");
    for (const key of ["ArrowRight", "ArrowRight", "ArrowLeft"]) await page.keyboard.press(key);
    await figure.locator(".count", { hasText: /^2 \// }).waitFor();
    assert.deepEqual([await slide(), await step()], [before, 2]);
  }

  await assertOnSlide(["stage", "caption", "playback"]);
  await figure.locator(".frame.dark").waitFor();
  await assertArrowsStep();
  await page.keyboard.press("PageDown");
  assert.equal(await slide(), 1);

  const stepper = ["caption", "playback", "call-tree", "table", "code"];
  await assertOnSlide(stepper);
  await assertArrowsStep();
  await assertOnSlide(stepper);
  await figure.locator("[part=code]").click();
  await page.keyboard.press("PageUp");
  assert.equal(await slide(), 0);
  assert.equal(await step(), 2);
  await figure.locator("[part=stage]").click();
  await page.keyboard.press("PageDown");
  assert.equal(await slide(), 1);
});

// Attributes as TSX writes them, one tag a line. `text` is any string.
const ACCEPTED = [
  'game="divisor" n="1e5" solver="top-down" order="largest-first" opening="1,4" played="1" step="2" speed="0.5"',
  "game={text} n={text} piles={text} show={text} solver={text} players={text} played={text} up-to={text}",
  "n={7} step={2} speed={0.5} opening={4} played={4} up-to={30} row-width={65} modulus={5}",
  "game={[1, 3, 4]} piles={[3, 4]} opening={[{ pile: 1, take: 1 }]} show={['stage']} players={['A', 'B']} n={7n}",
  "misere autoplay loop hide-answer quiz hints",
  'misere={false} autoplay={true} loop="false" hide-answer={false} quiz="" hints={undefined}',
  'view="pattern" theme="dark" controls="none" computer="first" code-language="cpp" colour-by="nim" color-by="length"',
  'view={undefined} theme={null} controls="" n={null}',
  'id="one" lang="en" title="A game" style={{ height: text }} key="one"',
];
const REFUSED = [
  'view="wach"',
  "view={text}",
  'theme="drak"',
  'controls="all"',
  'computer="frist"',
  'code-language="jav"',
  'colour-by="nimm"',
  'color-by="nimm"',
  'hide-answer="no"',
  "up-to={true}",
  'veiw="play"',
];
const EVENTS = { solved: "line", step: "last", gameover: "winner", error: "code", change: "attributes" };

/** The checker must find an error in each wrong line of the tags, and nowhere else in the project. */
function assertChecks(folder, checker, { wrong, text }) {
  const { stdout, stderr } = spawnSync(process.execPath, [checker, "--pretty", "false"], { cwd: folder });
  const lines = text.split("\n");
  const faults = [...String(stdout).matchAll(/^(?:tags\.\w+\((\d+),|\S).*/gm)].map(([all, at]) => lines[at - 1] ?? all);
  assert.deepEqual([...new Set(faults)], wrong, `${stdout}${stderr}`);
}

/** A file of tags between `head` and `tail`, in a framework's own spelling of attributes and of listeners. */
function tagsFile({ head, tail, spell, listen }) {
  const tag = (attributes) => `<takeaway-game ${attributes}>Bob wins.</takeaway-game>`;
  const listeners = Object.entries(EVENTS).map(([name, field]) => listen(name, `(event) => event.detail.${field}`));
  const right = [...ACCEPTED.map(spell), ...listeners].map(tag);
  const wrong = [...REFUSED.map(spell), listen("step", "(event) => event.detail.winner")].map(tag);
  return { wrong, text: [head, ...right, ...wrong, tail].join("\n") };
}

/** Without `skipLibCheck`, so that the package's own declarations are checked too. */
function tsconfig(jsx, more = {}) {
  const compilerOptions = { strict: true, noEmit: true, target: "es2022", module: "preserve", types: [], jsx };
  return JSON.stringify({ compilerOptions, ...more });
}

const appPage = (entry) => `<!doctype html><meta charset="utf-8"><div id="app"></div>
  <script>addEventListener("keydown", ({ key }) => /^(Arrow.*|[sfnp/,.])$/.test(key) && (location.hash = "hotkey"))</script>
  <script type="module" src="${entry}"></script>`;

async function assertAppWorks(t, folder) {
  const page = await visit(t, join(folder, "dist"), "/", () => runIn(folder, "npx", ["vite", "build"]));
  await assertGoodGuest(page, () => press(page, "Dark"));
  await page.getByText("At step 2").waitFor();
  await press(page, "Four");
  await shows(page, "line", "4 → 0");
  await page.getByText("At step 0").waitFor();
}

test("React in TSX", async (t) => {
  const tags = tagsFile({
    head: `import { createRef } from "react";
      import type { TakeawayGame } from "takeaway-games/element";
      import type { TakeawayGameProps } from "takeaway-games/react";
      export const tags = (text: string, view: TakeawayGameProps["view"]) => <>
      <takeaway-game view={view} className="wide" ref={createRef<TakeawayGame>()} />`,
    tail: "</>;",
    spell: (attributes) => attributes,
    listen: (name, listener) => `ontakeaway-${name}={${listener}}`,
  });
  const folder = npmProject(t, {
    "tsconfig.json": tsconfig("react-jsx"),
    "index.html": appPage("main.tsx"),
    "tags.tsx": tags.text,
    "figure.tsx": recipe(DOC, "tsx"),
    "main.tsx": `import { useState } from "react";
      import { createRoot } from "react-dom/client";
      import { Figure } from "./figure";
      function App() {
        const [isDark, setDark] = useState(false);
        const [n, setN] = useState(7);
        const [step, setStep] = useState(-1);
        return <main style={{ color: isDark ? "#eee" : "#111" }}>
          <button onClick={() => setDark(true)}>Dark</button><button onClick={() => setN(4)}>Four</button>
          <p>At step {step}</p><Figure n={n} onStep={setStep} />
        </main>;
      }
      createRoot(document.getElementById("app")!).render(<App />);`,
  });
  await t.test("tsc", () => assertChecks(folder, join(root, "node_modules/typescript/bin/tsc"), tags));
  await t.test("built with Vite", (t) => assertAppWorks(t, folder));
});

test("Vue with strictTemplates", async (t) => {
  const tags = tagsFile({
    head: `<script setup lang="ts">
      import type { TakeawayGameProps } from "takeaway-games/vue";
      defineProps<{ text: string; view: TakeawayGameProps["view"] }>();
      </script><template>
      <takeaway-game :view="view" class="wide" ref="game" />`,
    tail: "</template>",
    spell: (attributes) => attributes.replace(/([\w-]+)=\{(.*?)\}(?= [\w-]+=|$)/g, ':$1="$2"'),
    listen: (name, listener) => `@takeaway-${name}="${listener}"`,
  });
  const folder = npmProject(t, {
    "tsconfig.json": tsconfig("preserve", { vueCompilerOptions: { strictTemplates: true } }),
    "vite.config.js": recipe(DOC, "js", "isCustomElement"),
    "index.html": appPage("main.js"),
    "main.js": 'import { createApp } from "vue"; import App from "./App.vue"; createApp(App).mount("#app");',
    "tags.vue": tags.text,
    "Figure.vue": recipe(DOC, "vue"),
    "App.vue": `<script setup lang="ts">
      import { ref } from "vue";
      import Figure from "./Figure.vue";
      const [isDark, n, step] = [ref(false), ref(7), ref(-1)];
      </script>
      <template><main :style="{ color: isDark ? '#eee' : '#111' }">
        <button @click="isDark = true">Dark</button><button @click="n = 4">Four</button>
        <p>At step {{ step }}</p><Figure :n="n" @step="step = $event" />
      </main></template>`,
  });
  await t.test("vue-tsc", () => assertChecks(folder, "node_modules/vue-tsc/bin/vue-tsc.js", tags));
  await t.test("built with Vite", (t) => assertAppWorks(t, folder));
});
