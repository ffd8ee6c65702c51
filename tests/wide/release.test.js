// The release workflow's own steps, with the real npm and the built files, against a mock GitHub and a mock registry.

import assert from "node:assert/strict";
import { chmodSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import test from "node:test";
import { root } from "../../scripts/shell.js";
import { textOf } from "../support/manual.js";
import { mockRegistry } from "../support/release/registry.js";
import { bash, runWorkflow } from "../support/release/runner.js";
import { installed, project, runIn } from "../support/workshop.js";

const [yaml] = await installed(test, "yaml@2");
const workflow = yaml.parse(textOf(".github/workflows/release.yml"));
const manifest = JSON.parse(textOf("package.json"));
const dist = join(root, "dist");
const TO_NPM = { "vars.PUBLISH_TO_NPM": "true" };

/** In place of the npm commands: the build is the one that has been made, and MOCK_FAILING names one that fails. */
const COMMANDS = `import { cpSync } from "node:fs";
  if (process.argv[2] === "build") cpSync(${JSON.stringify(dist)}, "dist", { recursive: true });
  if (process.argv[2] === process.env.MOCK_FAILING) process.exit(1);`;

function checkoutAt(t, version) {
  return project(t, {
    "package.json": JSON.stringify({ ...manifest, version }),
    "README.md": textOf("README.md"),
    "scripts/run.js": COMMANDS,
  });
}

/** A repository whose package has this version, and what has come of its tags. */
async function repositoryAt(t, version) {
  const [checkout, release, registry] = [checkoutAt(t, version), project(t), await mockRegistry(t)];
  const programs = project(t, { gh: `#!/bin/sh\nexec node "${join(root, "tests/support/release/gh.js")}" "$@"\n` });
  chmodSync(join(programs, "gh"), 0o755);
  const env = {
    ...registry.env,
    PATH: programs + delimiter + registry.env.PATH,
    GITHUB_SERVER_URL: "https://forge.example",
    MOCK_RELEASE: release,
  };
  return {
    checkout,
    release,
    uploads: registry.uploads,
    assets: join(release, "assets"),
    state: () => JSON.parse(readFileSync(join(release, "state.json"), "utf8")),
    /** Asserts how the jobs end, and gives what they print. */
    async push(tag, ends, variables, faults) {
      const context = { "github.ref_name": tag, "github.repository": "ann/stones", ...variables };
      const { outcomes, printed } = await runWorkflow(t, workflow, { checkout, context, env: { ...env, ...faults } });
      assert.equal(Object.values(outcomes).join(" "), ends, printed);
      return printed;
    },
  };
}

function tarballOf({ _attachments }) {
  return Buffer.from(Object.values(_attachments)[0].data, "base64");
}

test("a version tag makes a release with the three files, and says that npm is not set up", async (t) => {
  const { push, state, assets, uploads } = await repositoryAt(t, "1.2.3");
  assert.match(await push("v1.2.3", "passed passed skipped"), /::notice::Not published to npm/);
  assert.deepEqual([state(), uploads], [{ tag: "v1.2.3", isDraft: false, isPrerelease: false }, []]);
  const archives = ["takeaway-games-1.2.3.tgz", "takeaway-light.tar.gz"];
  assert.deepEqual(readdirSync(assets).sort(), [...archives, "takeaway.js"]);
  for (const archive of archives) runIn(assets, "tar", ["-xf", archive]);
  for (const [released, built] of [
    ["takeaway.js", "takeaway.js"],
    ["package/dist/takeaway.js", "takeaway.js"],
    ["light", "light"],
    ["package/dist/light", "light"],
  ])
    assert.equal(runIn(assets, "diff", ["--recursive", "--brief", released, join(dist, built)]), "");
});

for (const [version, channel] of [
  ["1.2.3", "latest"],
  ["2.0.0-rc.1", "next"],
]) {
  test(`where npm is set up, it gets the release's tarball of ${version} as ${channel}`, async (t) => {
    const { push, state, assets, uploads } = await repositoryAt(t, version);
    assert.doesNotMatch(await push(`v${version}`, "passed passed passed", TO_NPM), /Not published/);
    assert.equal(state().isPrerelease, channel === "next");
    const [upload] = uploads;
    assert.deepEqual(upload["dist-tags"], { [channel]: version });
    assert.equal(upload.versions[version].repository.url, "git+https://forge.example/ann/stones.git");
    assert.ok(tarballOf(upload).equals(readFileSync(join(assets, `takeaway-games-${version}.tgz`))));
  });
}

test("a tag that is not the version, or a test that fails, releases nothing", async (t) => {
  const { push, release, uploads } = await repositoryAt(t, "1.2.3");
  assert.match(await push("v1.2.4", "failed skipped skipped", TO_NPM), /::error::The tag is v1.2.4, but .* 1.2.3/);
  await push("v1.2.3", "failed skipped skipped", TO_NPM, { MOCK_FAILING: "test" });
  assert.deepEqual([readdirSync(release), uploads], [[], []]);
});

test("a second run finishes a broken release, and never replaces what is out", async (t) => {
  const { push, state, checkout, assets, uploads } = await repositoryAt(t, "1.2.3");
  await push("v1.2.3", "passed failed skipped", TO_NPM, { MOCK_BROKEN_UPLOAD: "takeaway.js" });
  assert.equal(state().isDraft, true);
  const first = readFileSync(join(assets, "takeaway-games-1.2.3.tgz"));

  writeFileSync(join(checkout, "README.md"), "A build that differs from the first.");
  await push("v1.2.3", "passed passed passed", TO_NPM);
  assert.deepEqual([state().isDraft, readdirSync(assets).length], [false, 3]);
  assert.ok(tarballOf(uploads[0]).equals(first));
  assert.match(await push("v1.2.3", "passed passed passed", TO_NPM), /::notice::npm already has this tarball/);

  uploads[0].versions["1.2.3"].dist.shasum = "0".repeat(40);
  assert.match(await push("v1.2.3", "passed passed failed", TO_NPM), /::error::npm has another tarball/);
  assert.equal(uploads.length, 1);
});

test("only jobs that run none of the project's code may write or publish", () => {
  assert.deepEqual(workflow.permissions, {});
  const trusted = Object.values(workflow.jobs).filter(({ permissions }) =>
    Object.values(permissions).includes("write"),
  );
  assert.equal(trusted.length, 2);
  assert.doesNotMatch(JSON.stringify(trusted), /actions\/checkout|npm (ci|install|run|test)|npx/);
});

test("npm publish --dry-run has nothing to correct, and lists every file that package.json names", async (t) => {
  const [checkout, { env, uploads }] = [checkoutAt(t, manifest.version), await mockRegistry(t)];
  const { status, printed } = await bash("npm run build; npm publish --dry-run", checkout, env);
  assert.equal(status, 0, printed);
  assert.doesNotMatch(printed, /npm warn/i);
  assert.match(printed, new RegExp(`^\\+ takeaway-games@${manifest.version}$`, "m"));
  const listed = printed.match(/(?<=^npm notice [\d.]+ ?[kM]?B +)\S+/gm);
  const named = JSON.stringify([manifest.bin, manifest.exports]).match(/dist\/[^"*]+(?=")/g);
  assert.deepEqual(
    [...named, "dist/takeaway.js", "dist/light/takeaway.js"].filter((file) => !listed.includes(file)),
    [],
  );
  assert.deepEqual(uploads, []);
});
