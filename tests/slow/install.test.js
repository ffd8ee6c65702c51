// The package and the crate as git dependencies. These see the last commit, not the working tree.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import test from "node:test";
import { pathToFileURL } from "node:url";
import { solve } from "../../dist/takeaway.mjs";
import { WASM_TARGET } from "../../scripts/setup.js";
import { newerNodeFolders } from "../../scripts/setup-hosts.js";
import { root } from "../../scripts/shell.js";
import { assertPackageWorks, projectUsingPackage } from "../support/package.js";
import { published } from "../support/published.js";
import { project, recipe, runIn } from "../support/workshop.js";

const DOC = "docs/functions.md";
const INSTALLING = "docs/installing.md";
const NPMS = ["10.9.11", "11.19.1", "12.2.3"];

/** The documented command that contains `marker`, for the repository in a folder. */
function documented(marker, repository = root) {
  const url = pathToFileURL(repository).href.replace(/\/$/, "");
  const [command, ...args] = recipe(INSTALLING, "sh", marker).trim().split(" ");
  return [command, args.map((word) => word.replace("file:///path/to/takeaway", url))];
}

/** Options for `runIn` with this npm on PATH, and none of the leave to use git that the user's own npm may have. */
function withNpm(t, version) {
  const folder = project(t, { "package.json": "{}" });
  runIn(folder, "npm", ["install", "--no-audit", `npm@${version}`]);
  const folders = [join(folder, "node_modules/.bin"), ...newerNodeFolders(), process.env.PATH];
  const { npm_config_allow_git: _, ...inherited } = process.env;
  const options = { env: { ...inherited, PATH: folders.join(delimiter), npm_config_audit: "false" } };
  assert.equal(runIn(folder, "npm", ["--version"], options), version);
  return options;
}

// The real package takes minutes to build, so each npm gets a small one that `prepare` builds too.
for (const version of NPMS) {
  test(`npm ${version} builds a git dependency by the documented command, and again with the documented setting`, (t) => {
    const options = withNpm(t, version);
    const repository = project(t, {
      "package.json": JSON.stringify({ name: "small", version: "1.0.0", scripts: { prepare: "echo built > out" } }),
    });
    const author = ["-c", "user.name=Test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false"];
    for (const args of [["init"], ["add", "."], [...author, "commit", "-m", "Start"]]) runIn(repository, "git", args);
    const folder = project(t, { "package.json": "{}" });
    const built = () => readFileSync(join(folder, "node_modules/small/out"), "utf8");
    runIn(folder, ...documented("git+", repository), options);
    assert.equal(built(), "built\n");
    writeFileSync(join(folder, ".npmrc"), recipe(INSTALLING, "ini"));
    runIn(folder, "npm", ["ci"], options);
    assert.equal(built(), "built\n");
  });
}

test("the package installs from a git URL, and works in Node, in TypeScript and in a bundle", async (t) => {
  const folder = projectUsingPackage(t);
  runIn(folder, ...documented("git+"), withNpm(t, NPMS.at(-1)));
  await assertPackageWorks(t, folder);
});

test("the crate works as a git dependency", (t) => {
  const folder = project(t, {
    "Cargo.toml": '[package]\nname = "user"\nedition = "2024"\n',
    "src/main.rs": recipe(DOC, "rust"),
  });
  runIn(folder, ...documented("cargo add"));
  assert.equal(runIn(folder, "cargo", ["run", "--quiet"]), "false");
});

test("a crate that depends on it solves in wasm, and exports only its own names", async (t) => {
  const folder = project(t, {
    "Cargo.toml": '[package]\nname = "user"\nedition = "2024"\n[lib]\ncrate-type = ["cdylib"]\n',
    "src/lib.rs": `use takeaway::{Game, Question, solve};
      #[unsafe(no_mangle)]
      pub extern "C" fn wins(n: u32) -> bool {
          solve(&Question::new(Game::square(), u64::from(n))).unwrap().first_player_wins
      }`,
  });
  runIn(folder, ...documented("cargo add"));
  const tree = runIn(folder, "cargo", ["tree", `--target=${WASM_TARGET}`]);
  assert.match(tree, /takeaway/);
  assert.doesNotMatch(tree, /wasm-bindgen|js-sys|web-sys/);
  runIn(folder, "cargo", ["build", `--target=${WASM_TARGET}`, "--target-dir=target"]);
  const module = await WebAssembly.compile(readFileSync(join(folder, "target", WASM_TARGET, "debug/user.wasm")));
  assert.deepEqual(WebAssembly.Module.imports(module), []);
  const { exports } = await WebAssembly.instantiate(module);
  const linkersOwn = ["memory", "__data_end", "__heap_base"];
  assert.deepEqual(
    Object.keys(exports).filter((name) => !linkersOwn.includes(name)),
    ["wins"],
  );
  const { terms } = published.squareLosing;
  const positions = Array.from({ length: terms.at(-1) + 1 }, (_, n) => n);
  assert.deepEqual(
    positions.filter((n) => !exports.wins(n)),
    terms,
  );
  // A large pile takes the paths that the package runs with SIMD, and this build without.
  for (const n of [2_000_001, 2_000_002]) assert.equal(Boolean(exports.wins(n)), (await solve({ n })).firstPlayerWins);
});

test("the example program answers as a judge expects", () => {
  const answer = (input) => runIn(root, "cargo", ["run", "--quiet", "--example", "judge"], { input });
  assert.deepEqual([answer("7\n"), answer("100,000\n")], ["false", "true"]);
});
