// The worked examples of docs/contributing.md, followed block by block in a copy of the checkout.

import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { cpSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import test from "node:test";
import { serve } from "../../scripts/serve.js";
import { WASM_TARGET } from "../../scripts/setup.js";
import { root } from "../../scripts/shell.js";
import { newPage, press, shows } from "../support/browser.js";
import { blocksOf, textOf } from "../support/manual.js";
import { copyOfCheckout, recipe, runIn } from "../support/workshop.js";

const DOC = "docs/contributing.md";

function replaceIn(path, old, fresh) {
  const parts = readFileSync(path, "utf8").split(old);
  assert.equal(parts.length, 2, `${path} should hold this once: ${old}`);
  writeFileSync(path, parts.join(fresh));
}

function copyWithCompiledCrates(t) {
  const folder = copyOfCheckout(t);
  // The build's tools are shared. The wasm's folders are not, or the example would replace the checkout's own wasm.
  const target = JSON.parse(runIn(root, "cargo", ["metadata", "--format-version=1", "--no-deps"])).target_directory;
  for (const name of ["wasm", WASM_TARGET])
    cpSync(join(target, name), join(folder, "target", name), { recursive: true, preserveTimestamps: true });
  symlinkSync(join(target, "debug"), join(folder, "target", "debug"));
  return folder;
}

/** Each hunk starts with `# path`. */
function applyDiff(folder, diff) {
  for (const hunk of diff.split(/^# /m).slice(1)) {
    const [path, ...lines] = hunk.trimEnd().split("\n");
    const without = (sign) => lines.flatMap((line) => (line.startsWith(sign) ? [] : line.slice(1))).join("\n");
    replaceIn(join(folder, path), without("+"), without("-"));
  }
}

test("the worked examples can be followed", async (t) => {
  const folder = copyWithCompiledCrates(t);
  // A test run that is told it has a parent reports to that, and not in words.
  const env = { ...process.env, CARGO_TARGET_DIR: join(folder, "target"), NODE_TEST_CONTEXT: undefined };
  const site = await serve(join(folder, "dist"));
  t.after(() => site.close());

  function shell(script) {
    const { status, stdout, stderr } = spawnSync("bash", ["-ec", script], { cwd: folder, env, encoding: "utf8" });
    return { status, printed: stdout + stderr };
  }

  function succeeds({ status, printed }) {
    assert.equal(status, 0, printed);
  }

  /** Resolves to the section's last shell run, and a page that shows its markup. */
  async function follow(t, heading) {
    const [page, runs] = [await newPage(t), []];
    for (const { language, code } of blocksOf(DOC, heading)) {
      if (language === "diff") applyDiff(folder, code);
      else if (language === "sh") runs.push(shell(code));
      else if (language === "html") {
        const markup = `<!doctype html><meta charset="utf-8">${code}<script src="takeaway.js" defer></script>`;
        writeFileSync(join(folder, "dist", "example.html"), markup);
        await page.goto(`${site.address}/example.html`);
      } else {
        const [, path, source] = /^\/\/ (\S+)\n(.*)/s.exec(code);
        writeFileSync(join(folder, path), source);
      }
    }
    runs.slice(0, -1).forEach(succeeds);
    return { page, run: runs.at(-1) };
  }

  await t.test("a game", async (t) => {
    const { page, run } = await follow(t, "Adding a game");
    succeeds(run);
    assert.match(run.printed, /euclid from 25,7/);
    await shows(page, "rule", "a multiple of one pile");
    // Only (11, 7) loses, since 11/7 is below the golden ratio. XOR would take 18.
    await shows(page, "verdict", "14");
    await shows(page, "game-tree", "11, 7");
    await page.locator("button#game").click();
    await page.locator(".games [aria-current]", { hasText: "Euclid’s game" }).waitFor();
  });

  await t.test("a panel", async (t) => {
    const { page, run } = await follow(t, "Adding a panel");
    succeeds(run);
    assert.match(run.printed, /\bpass 1\n/);
    await shows(page, "tally", "17 stones taken");
    await press(page, "Next step");
    await shows(page, "tally", "18 stones taken");
  });

  await t.test("a language", async (t) => {
    const { page, run } = await follow(t, "Adding a language");
    assert.match(run.printed, /(not ok \d+ -|✖) de leaves no English sentence/);
    await shows(page, "verdict", "Bob gewinnt");
    await page.goto(`${site.address}/`);
    await page.locator("#language").selectOption({ label: "Deutsch" });
    await shows(page, "verdict", "Bob gewinnt");
  });

  await t.test("the README's commands", async (t) => {
    const [start, check] = recipe("README.md", "sh").trim().split("\n");
    assert.ok(textOf(".ci/run").split("\n").includes(check), `CI should run ${check}`);
    const options = { cwd: folder, env: { ...env, PORT: "0" }, detached: true, stdio: ["ignore", "pipe", "ignore"] };
    const server = spawn("bash", ["-c", start], options);
    t.after(() => server.exitCode ?? process.kill(-server.pid));
    let address;
    for await (const line of createInterface(server.stdout)) {
      address = /http:\S+/.exec(line)?.[0];
      if (address) break;
    }
    const page = await newPage(t);
    await page.goto(address ?? assert.fail("it printed no address"));
    await shows(page, "verdict", "Bob wins");
  });

  await t.test("the new code is typed and formatted", () =>
    succeeds(shell("npx tsc --project www; cargo fmt --check; npx biome ci --vcs-enabled=false www/panels")),
  );
});
