// The command on a real terminal, which util-linux's `script` provides.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync } from "node:fs";
import test from "node:test";
import { COMMAND, shell } from "../support/command.js";
import { project } from "../support/workshop.js";

const [CTRL_C, CTRL_D, CLEAR_LINE] = ["\x03", "\x04", "\r\x1b[K"];

/** Types `keys` once the screen shows `cue`. */
async function onTerminal(cwd, words, cue, keys) {
  const env = { ...process.env, TERM: "xterm", SHELL: "/bin/sh", NODE: process.execPath, COMMAND };
  const child = spawn("script", ["-qec", `exec "$NODE" "$COMMAND" ${words}`, "/dev/null"], { cwd, env });
  let screen = "";
  child.stdout.setEncoding("utf8").on("data", (text) => {
    if (cue && !screen.includes(cue) && (screen + text).includes(cue)) child.stdin.write(keys);
    screen += text;
  });
  const [status] = await once(child, "close");
  return { status, screen };
}

test("long work shows its progress on a terminal, and Ctrl-C stops it without a trace", async (t) => {
  const folder = project(t, { "post.md": "```takeaway\nn: 60\nshow: stage\nautoplay\nscale: 2\n```\n" });
  for (const words of [
    "solve 4e9 --json",
    "render 60 --show stage --scale 2 -o play.gif",
    "markdown post.md -o out/post.md",
  ]) {
    const { status, screen } = await onTerminal(folder, words, "Working", CTRL_C);
    assert.equal(status, 130, screen);
    assert.deepEqual(
      screen.split(CLEAR_LINE).filter((text) => !text.startsWith("Working")),
      ["", ""],
    );
    assert.deepEqual(readdirSync(folder), ["post.md"]);
  }
});

test("check says that it waits for a paste on a terminal", async (t) => {
  const { status, screen } = await onTerminal(project(t), "check", "Ctrl-D", `true false\n${CTRL_D}`);
  assert.equal(status, 0);
  assert.match(screen, /^Paste your program's answers.*No mistakes in 2 answers/s);
});

test("render sends no binary to a terminal", async (t) => {
  const { status, screen } = await onTerminal(project(t), "render --format gif");
  assert.deepEqual([status, screen], [2, "A terminal cannot show a GIF. Add -o figure.gif, or pipe it on.\r\n"]);
});

test("check gives up on a program that prints for ever", async (t) => {
  const { status, stderr } = await shell(project(t), "yes true | takeaway check");
  assert.deepEqual([status, stderr], [2, "Cannot read standard input: it is longer than 100 MB.\n"]);
});

test("a named pipe is written to and not replaced, and a file too large to write leaves the old one", async (t) => {
  const folder = project(t, { "old.png": "old" });
  const piped = await shell(
    folder,
    "mkfifo a.svg; cat a.svg & takeaway render --show line -o a.svg; wait; test -p a.svg",
  );
  assert.deepEqual([piped.status, piped.stdout.includes("</svg>")], [0, true]);
  const full = await shell(folder, "ulimit -f 1; takeaway render --show stage -o old.png; cat old.png");
  assert.deepEqual([full.stderr, full.stdout], ["Cannot write old.png: file too large.\n", "old"]);
  assert.deepEqual(readdirSync(folder), ["a.svg", "old.png"]);
});
