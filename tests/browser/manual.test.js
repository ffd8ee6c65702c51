// Every fenced block of the manual is run: here, or by the test that is named for it.

import assert from "node:assert/strict";
import { statSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { root } from "../../scripts/shell.js";
import { openHost, panelsOf, settled, shows, tags } from "../support/browser.js";
import { shell, takeaway } from "../support/command.js";
import { blocksOf, PAGES, textOf } from "../support/manual.js";
import { project, recipe, runIn } from "../support/workshop.js";

/** A test and its page, then the one block that it takes, as `recipe` is told. With none, it runs them all. */
const ELSEWHERE = [
  ["browser/gallery", "docs/panels.md"],
  ["slow/contributing", "docs/contributing.md"],
  ["slow/install", "docs/installing.md"],
  ["node/guides", "docs/check-my-solution.md"],
  ["slow/generators", "docs/site-generators.md"],
  ["slow/contributing", "README.md", "sh"],
  ["slow/install", "docs/functions.md", "rust"],
  ["browser/light", "docs/light.md", "html"],
  ["wide/light-hosting", "docs/light.md", "http"],
  ["wide/light-hosting", "docs/light.md", "http", "blob:"],
  ["browser/results", "docs/exercises.md", "html"],
  ["browser/languages", "docs/languages.md", "js"],
  ["slow/snippet-heights", "docs/hosts.md", "html", "<iframe"],
  ["slow/snippet-heights", "docs/hosts.md", "html", "takeaway-height"],
  ["slow/jupyter", "docs/hosts.md", "python"],
  ["slow/sites", "docs/hosts.md", "toml"],
  ["slow/sites", "docs/hosts.md", "yaml"],
  ["slow/sites", "docs/hosts.md", "html", "Reveal"],
  ["slow/sites", "docs/hosts.md", "tsx"],
  ["slow/sites", "docs/hosts.md", "js", "isCustomElement"],
  ["slow/sites", "docs/hosts.md", "vue"],
];

/** Where the manual's commands run: beside the post that it shows. */
const folderWithPost = (t) => project(t, { "post.md": recipe("docs/markdown.md", "markdown") });

/** A language's runner fails on any block whose effect it cannot check. */
const RUNNERS = {
  async html(t, code) {
    assert.doesNotMatch(code, /<script>/, "a script needs a test of what it does");
    const page = await openHost(t, `<meta charset="utf-8"><body style="width: 680px">${code}`);
    await settled(page);
    assert.deepEqual(await page.locator("[part=error]").allTextContents(), []);
    const named = [...code.matchAll(/show="(.+?)"/g)].flatMap(([, names]) => names.split(" "));
    assert.notEqual(named.length, 0);
    assert.deepEqual(await panelsOf(page), named);
  },

  js(_, code) {
    const promised = [...code.matchAll(/^console\.log.* \/\/ (.*)$/gm)].map(([, text]) => text);
    assert.notEqual(promised.length, 0, "a comment should say what it prints");
    const env = { ...process.env, FORCE_COLOR: "0" };
    assert.equal(runIn(root, process.execPath, ["--input-type=module", "-e", code], { env }), promised.join("\n"));
  },

  /** Each command follows a `$`, and what it prints follows the command. */
  async console(t, code) {
    const folder = folderWithPost(t);
    const [before, ...steps] = code.split(/^\$ /m);
    assert.equal(before, "");
    for (const step of steps) {
      const [command, ...printed] = step.split("\n");
      assert.equal((await shell(folder, `exec 2>&1; ${command}`)).stdout, printed.join("\n"), command);
    }
  },

  async sh(t, code) {
    assert.match(code, /^(npx )?takeaway /, "only the command is run here");
    const folder = folderWithPost(t);
    const { status, stderr } = await shell(folder, `set -e\n${code.replaceAll("npx takeaway", "takeaway")}`);
    assert.equal(status, 0, stderr);
    for (const [, file] of code.matchAll(/ -o (\S+)/g)) assert.ok(statSync(join(folder, file)).size > 0, file);
  },

  async markdown(t, code) {
    const { status, stderr } = await takeaway(project(t, { "post.md": code }), "markdown post.md -o out.md");
    assert.equal(status, 0, stderr);
    assert.match(stderr, new RegExp(`has ${code.match(/^```takeaway$/gm).length} figure`));
  },

  async css(t, code) {
    const page = await openHost(t, tags("n=18"));
    await shows(page, "verdict", "Alice wins");
    const styles = () =>
      page.locator("[part=frame]").evaluate((frame) =>
        [frame, frame.querySelector("[part=verdict] .first")]
          .map((one) => getComputedStyle(one))
          .flatMap(({ color, borderRadius, borderWidth }) => [color, borderRadius, borderWidth])
          .join(),
      );
    const declarations = [...code.matchAll(/([^{}]+)\{(.*?)\}/gs)].flatMap(([, selector, body]) =>
      body.match(/[^;]+;/g).map((one) => `${selector}{${one}}`),
    );
    assert.notEqual(declarations.length, 0);
    for (const content of declarations) {
      const before = await styles();
      await page.addStyleTag({ content });
      assert.notEqual(await styles(), before, content);
    }
  },
};

function isRunElsewhere(block) {
  return ELSEWHERE.some(
    ([, page, language, marker]) => page === block.page && (!language || recipe(page, language, marker) === block.code),
  );
}

for (const page of PAGES) {
  for (const [index, block] of blocksOf(page).entries()) {
    if (isRunElsewhere(block)) continue;
    test(`${page}, block ${index + 1}`, (t) => {
      assert.ok(Object.hasOwn(RUNNERS, block.language), `nothing runs this block:\n${block.code}`);
      return RUNNERS[block.language](t, block.code);
    });
  }
}

test("the tests that are named for a block still ask for it", () => {
  const stale = ELSEWHERE.filter(([name, ...words]) =>
    words.some((word) => !textOf(`tests/${name}.test.js`).includes(`"${word}"`)),
  );
  assert.deepEqual(stale, []);
});
