// Runs the built command as a user would.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { buffer, text } from "node:stream/consumers";
import { root } from "../../scripts/shell.js";

export const COMMAND = join(root, "dist/esm/command.js");

async function outcomeOf(child, input) {
  child.stdin.on("error", () => {}).end(input);
  const [bytes, stderr, [status]] = await Promise.all([buffer(child.stdout), text(child.stderr), once(child, "close")]);
  return { status, stdout: bytes.toString(), stderr, bytes };
}

/** The arguments are a list, or else words parted by spaces. */
export function takeaway(cwd, words, input = "") {
  const args = Array.isArray(words) ? words : words.split(" ");
  return outcomeOf(spawn(process.execPath, [COMMAND, ...args], { cwd }), input);
}

/** A shell script in which `takeaway` is the built command. */
export function shell(cwd, script) {
  const env = { ...process.env, NODE: process.execPath, COMMAND };
  return outcomeOf(spawn("sh", ["-c", `takeaway() { "$NODE" "$COMMAND" "$@"; }\n${script}`], { cwd, env }), "");
}
