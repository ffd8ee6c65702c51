// Each way of hosting the script, in each browser engine.

import assert from "node:assert/strict";
import { once } from "node:events";
import { cpSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import test, { after } from "node:test";
import { pathToFileURL } from "node:url";
import sirv from "sirv";
import { serve } from "../../scripts/serve.js";
import { root } from "../../scripts/shell.js";
import { ENGINES, eventually, reporting } from "../support/engines.js";
import { textOf } from "../support/manual.js";
import { project } from "../support/workshop.js";

const WASM_ALLOWED = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";
/** The first row of the manual's table. */
const [, WORKER_ALLOWED] = /^\| `(script-src .*?)`/m.exec(textOf("docs/hosts.md"));
const SOLVED = "7 → 3 → 2 → 1 → 0, styled";

/** Runs in the page. It puts the outcome in the top page's title, which every driver can read. */
function report() {
  let own = "";
  if (location.pathname === "/own-worker.html") {
    own = undefined;
    const worker = new Worker("own-worker.js");
    worker.onmessage = worker.onerror = ({ type }) => {
      own = `, the host's worker ${type === "message" ? "runs" : "is refused"}`;
    };
  }
  setInterval(() => {
    const part = (name) => document.querySelector("takeaway-game")?.shadowRoot?.querySelector(name);
    const isStyled =
      part(".mark") && getComputedStyle(part(".mark")).transform !== "none" && part(".frame").clientTop === 1;
    const outcome =
      part("[part=error]")?.textContent ??
      (part("[part=line]") && `${part("[part=line]").textContent}, ${isStyled ? "styled" : "bare"}, ${thread}`);
    if (outcome && own !== undefined) tell(outcome.trim() + own);
  }, 50);
}

const folder = project({ after });
const inner = join(folder, "course", "week-1");
const files = sirv(folder, { dev: true });
const server = createServer((request, response) => {
  const policy = new URL(request.url, "http://host").searchParams.get("policy");
  if (policy) response.setHeader("Content-Security-Policy", policy);
  files(request, response);
}).listen(0, "127.0.0.1");
await once(server, "listening");
const here = `http://127.0.0.1:${server.address().port}`;
const elsewhere = await serve(join(root, "dist"));

const head = '<!doctype html><meta charset="utf-8"><script src="report.js"></script>';
const lesson = (script) =>
  `${head}<script src="${script}" defer></script><takeaway-game n="7" controls="playback"></takeaway-game>`;
for (const place of [folder, inner]) {
  cpSync(join(root, "dist"), place, { recursive: true });
  writeFileSync(join(place, "report.js"), reporting(report));
  writeFileSync(join(place, "same.html"), lesson("takeaway.js"));
}
writeFileSync(join(folder, "own-worker.html"), lesson("takeaway.js"));
writeFileSync(join(folder, "own-worker.js"), "postMessage(0)");
writeFileSync(join(folder, "other.html"), lesson(`${elsewhere.address}/takeaway.js`));
writeFileSync(
  join(folder, "sandbox.html"),
  `${head}<iframe sandbox="allow-scripts" src="same.html" width="600" height="500"></iframe>`,
);

after(() => {
  server.close().closeAllConnections();
  elsewhere.close();
});

const under = (policy, page = "same.html") => `${here}/${page}?policy=${encodeURIComponent(policy)}`;
const CASES = [
  ["the same origin", `${here}/same.html`, `${SOLVED}, worker`],
  ["another origin without CORS headers", `${here}/other.html`, `${SOLVED}, worker`],
  ["a sub-path", `${here}/course/week-1/same.html`, `${SOLVED}, worker`],
  ["a file", pathToFileURL(join(folder, "same.html")).href, `${SOLVED}, worker`],
  ["a sandboxed frame", `${here}/sandbox.html`, `${SOLVED}, worker`],
  [
    "a policy that allows the worker, and the host's own",
    under(`default-src 'self'; ${WORKER_ALLOWED}`, "own-worker.html"),
    `${SOLVED}, worker, the host's worker runs`,
  ],
  ["a policy that refuses the worker", under(WASM_ALLOWED), `${SOLVED}, main thread`],
  // An engine without Trusted Types keeps its worker.
  ["Trusted Types", under("require-trusted-types-for 'script'; trusted-types app"), SOLVED],
  ["a policy that refuses wasm", under("default-src 'self'"), "Add 'wasm-unsafe-eval' to its script-src"],
];

for (const [engine, launch] of Object.entries(ENGINES)) {
  test(engine, async (t) => {
    const browser = await launch();
    t.after(() => browser.close());
    for (const [name, address, outcome] of CASES) {
      await t.test(name, async () => {
        await browser.open(address);
        const title = await eventually(browser.title);
        assert.ok(title.includes(outcome), title);
      });
    }
  });
}
