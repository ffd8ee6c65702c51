// Each way of hosting the light build, in each browser engine.

import assert from "node:assert/strict";
import { once } from "node:events";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import test, { after } from "node:test";
import { pathToFileURL } from "node:url";
import sirv from "sirv";
import { render } from "../../dist/esm/render-node.js";
import { root } from "../../scripts/shell.js";
import { ENGINES, eventually, reporting } from "../support/engines.js";
import { project, recipe } from "../support/workshop.js";

/** Runs in the page. Once the figure is alive it asks for 8, and puts the outcome in the top page's title. */
function report() {
  setInterval(() => {
    const game = document.querySelector("takeaway-game");
    const part = (name) => game?.shadowRoot?.querySelector(name);
    const line = part("[data-panel=line]")?.textContent.trim();
    if (line?.startsWith("7") && part(".frame").clientTop === 1) game.setAttribute("n", "8");
    const outcome = part("[part=error]")?.textContent ?? (line?.startsWith("8") && `${line}, ${thread}`);
    if (outcome) tell(outcome);
  }, 50);
}

const folder = project({ after });
const inner = join(folder, "course", "week-1");
cpSync(join(root, "dist"), inner, { recursive: true });

async function host(headersFor) {
  const files = sirv(folder, { dev: true });
  const server = createServer((request, response) => {
    for (const header of Object.entries(headersFor(new URL(request.url, "http://host")))) response.setHeader(...header);
    files(request, response);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  after(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}`;
}

const here = await host(({ searchParams }) => Object.fromEntries(searchParams));
const shared = await host(() => ({ "Access-Control-Allow-Origin": "*" }));
const untyped = await host(({ pathname }) => (pathname.endsWith(".wasm") ? { "Content-Type": "text/plain" } : {}));

const head = '<!doctype html><meta charset="utf-8"><script src="report.js"></script>';
const figure = await render({ n: 7, controls: "playback" }, { format: "html" });
const article = (script) => `${head}<script type="module" src="${script}"></script>${figure}`;
const page = readFileSync(join(inner, "index.html"), "utf8");
for (const [name, text] of Object.entries({
  "report.js": reporting(report),
  "same.html": article("light/takeaway.js"),
  "other.html": article(`${shared}/course/week-1/light/takeaway.js`),
  "page.html": page.replace("<head>", '<head><script src="report.js"></script>'),
  "sandbox.html": `${head}<iframe sandbox="allow-scripts" src="page.html" width="600" height="500"></iframe>`,
}))
  writeFileSync(join(inner, name), text);

const at = (origin, name, policy) =>
  `${origin}/course/week-1/${name}${policy ? `?${new URLSearchParams({ "Content-Security-Policy": policy })}` : ""}`;
const policyIn = (header) => header.replace(/^Content-Security-Policy:|\n/g, " ");
const STRICT = policyIn(recipe("docs/light.md", "http"));
const FOR_ANOTHER = policyIn(recipe("docs/light.md", "http", "blob:")).replaceAll("https://static.example.com", shared);
const SOLVED = "8 → 7 → 3 → 2 → 1 → 0, worker";
/** WebKit may have an outcome of its own, since it lets a page compile any wasm for its worker. */
const CASES = [
  ["a sub-path", at(here, "same.html"), SOLVED],
  ["a server that does not know the type of wasm", at(untyped, "same.html"), SOLVED],
  ["the manual's strict policy", at(here, "same.html", STRICT), SOLVED],
  ["a policy that refuses wasm", at(here, "same.html", "default-src 'self'"), "Add 'wasm-unsafe-eval'", SOLVED],
  ["another origin", at(here, "other.html"), SOLVED],
  ["the manual's policy for that", at(here, "other.html", FOR_ANOTHER), SOLVED],
  ["our page as a file", pathToFileURL(join(inner, "page.html")).href, SOLVED],
  ["our page in a sandboxed frame", at(here, "sandbox.html"), SOLVED],
  ["our page under the strict policy", at(here, "page.html", STRICT), SOLVED],
];

for (const [engine, launch] of Object.entries(ENGINES)) {
  test(engine, async (t) => {
    const browser = await launch();
    t.after(() => browser.close());
    for (const [name, address, outcome, inWebKit = outcome] of CASES) {
      await t.test(name, async () => {
        await browser.open(address);
        const title = await eventually(async () => /→|wasm|loaded/.exec(await browser.title())?.input);
        assert.ok(title.includes(engine === "WebKit" ? inWebKit : outcome), title);
      });
    }
  });
}
