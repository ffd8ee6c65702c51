// The recipe in docs/hosts.md, in a real JupyterLab with a real kernel.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import test, { after } from "node:test";
import { dist, newPage, press, shows } from "../support/browser.js";
import { eventually } from "../support/engines.js";
import { project, recipe } from "../support/workshop.js";

const CELLS = [recipe("docs/hosts.md", "python"), `figure('game="divisor" n="4" show="form line"')`];
const notebook = {
  nbformat: 4,
  nbformat_minor: 4,
  metadata: { kernelspec: { name: "python3", display_name: "Python 3" } },
  cells: CELLS.map((source) => ({ cell_type: "code", source, metadata: {}, outputs: [], execution_count: null })),
};
const folder = project(
  { after },
  { "games.ipynb": JSON.stringify(notebook), "takeaway.js": readFileSync(join(dist, "takeaway.js")) },
);

/** A server that keeps its settings in the project and asks the internet for nothing. Returns the notebook's address. */
async function startJupyter(t) {
  const [token, home] = [randomUUID(), join(folder, "settings")];
  const env = { ...process.env, JUPYTER_TOKEN: token };
  for (const name of ["JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "JUPYTER_RUNTIME_DIR", "IPYTHONDIR"]) env[name] = home;
  const flags = [
    "--no-browser",
    "--allow-root",
    "--ip=127.0.0.1",
    "--port=0",
    "--LabApp.news_url=None",
    "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
    "--LabApp.extension_manager=readonly",
  ];
  const server = spawn("jupyter-lab", flags, { cwd: folder, env, stdio: "ignore" });
  await once(server, "spawn");
  const exited = once(server, "exit");
  t.after(() => server.kill() && exited);
  const { url } = await eventually(() => JSON.parse(readFileSync(join(home, `jpserver-${server.pid}.json`), "utf8")));
  return `${url}lab/tree/games.ipynb?token=${token}`;
}

test("JupyterLab", async (t) => {
  const page = await newPage(t, { viewport: { width: 1280, height: 1400 } });
  const address = await startJupyter(t);
  await page.route(
    (url) => url.origin !== new URL(address).origin,
    (route) => route.abort(),
  );
  await page.goto(address);
  await page.getByText(/\| Idle$/).waitFor({ timeout: 120_000 });
  const cells = page.locator(".jp-Notebook .jp-CodeCell");
  const [first, second] = [cells.nth(0), cells.nth(1)];

  async function run(cell, count) {
    await cell.locator(".cm-content").click();
    await page.keyboard.press("Control+Enter");
    await cell.locator(".jp-OutputPrompt", { hasText: `[${count}]` }).waitFor();
  }

  await t.test("two cells show a figure each", async () => {
    await run(first, 1);
    await run(second, 2);
    await shows(first, "line", "7 → 3 → 2 → 1 → 0");
    await shows(second, "line", "4 → 3 → 2 → 1");
  });

  await t.test("a cell that is run again has one figure, which works", async () => {
    await press(first, "Next step");
    await shows(first, "caption", "leaving 3");
    await run(first, 3);
    await first.locator(".count", { hasText: "0 / 4" }).waitFor();
    await press(first, "Next step");
    await page.keyboard.press("ArrowRight");
    await shows(first, "caption", "leaving 2");
    assert.equal(await page.locator("takeaway-game").count(), 2);
  });

  await t.test("typing in a figure sets off none of the notebook's commands", async () => {
    const field = second.getByRole("textbox", { name: /\(n\)/ });
    await field.click();
    await field.fill("");
    await page.keyboard.type("abx12");
    assert.equal(await field.inputValue(), "abx12");
    await field.fill("2");
    await page.keyboard.press("Enter");
    await shows(second, "line", /^\s*2 → 1/);
    assert.equal(await cells.count(), 2);
  });
});
