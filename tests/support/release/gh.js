// Stands in for `gh release`. The release is the folder MOCK_RELEASE: its state, and its files in `assets`.

import assert from "node:assert/strict";
import { copyFileSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";

const { GH_REPO, GH_TOKEN, MOCK_RELEASE, MOCK_BROKEN_UPLOAD } = process.env;
const [noun, verb, tag, ...words] = process.argv.slice(2);
const [stateFile, assets] = [join(MOCK_RELEASE, "state.json"), join(MOCK_RELEASE, "assets")];
const state = existsSync(stateFile) ? JSON.parse(readFileSync(stateFile, "utf8")) : undefined;
const given = (flag) => words[words.indexOf(flag) + 1];

const VERBS = {
  create() {
    mkdirSync(assets);
    const [isDraft, isPrerelease] = ["--draft", "--prerelease"].map((flag) => words.includes(flag));
    writeFileSync(stateFile, JSON.stringify({ tag, isDraft, isPrerelease }));
  },
  view() {
    console.log(words.includes("assets") ? readdirSync(assets).join("\n") : tag);
  },
  upload() {
    const name = basename(words[0]);
    assert.notEqual(name, MOCK_BROKEN_UPLOAD, "the connection was lost");
    copyFileSync(words[0], join(assets, name));
  },
  edit() {
    assert.deepEqual(words, ["--draft=false"]);
    writeFileSync(stateFile, JSON.stringify({ ...state, isDraft: false }));
  },
  download() {
    const names = readdirSync(assets).filter((name) => name.endsWith(given("--pattern").replace(/^\*/, "")));
    assert.equal(names.length, 1, "--output takes one file");
    copyFileSync(join(assets, names[0]), given("--output"));
  },
};

assert.ok(noun === "release" && GH_REPO, "outside a checkout, gh must be told the repository");
assert.ok(GH_TOKEN === "write" || (GH_TOKEN === "read" && ["view", "download"].includes(verb)), "HTTP 403");
assert.equal(state?.tag, verb === "create" ? undefined : tag, verb === "create" ? "it exists" : "release not found");
VERBS[verb]();
