// The command's pictures, each run in a new process, so that starting up is counted.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { root } from "../scripts/shell.js";
import { figure, heading, median, print, time } from "./measure.js";

const PLAY = ["render", "7", "--show", "stage caption"];
const PILES = Array.from({ length: 20 }, (_, index) => index + 1);

const folder = mkdtempSync(join(tmpdir(), "takeaway-"));
const fences = PILES.map((n) => `~~~takeaway\nn: ${n}\nshow: stage caption\n~~~\n`);
writeFileSync(join(folder, "post.md"), fences.join("\n"));

/**
 * The time that the command takes, and the size of all that it writes.
 * @param {string[]} args
 */
function takeaway(args) {
  const out = join(folder, "out");
  rmSync(out, { recursive: true, force: true });
  const start = performance.now();
  execFileSync(process.execPath, [join(root, "dist/esm/command.js"), ...args], { cwd: folder, stdio: "pipe" });
  const milliseconds = performance.now() - start;
  return { milliseconds, bytes: readdirSync(out).reduce((sum, name) => sum + statSync(join(out, name)).size, 0) };
}

heading("Pictures from the command", "Time", "Size", "To an SVG");
let first;
for (const [name, args] of Object.entries({
  "A still, as an SVG": [...PLAY, "-o", "out/play.svg"],
  "A still, as a PNG": [...PLAY, "-o", "out/play.png"],
  "The play from 7, as a GIF": [...PLAY, "-o", "out/play.gif"],
  "A post with twenty PNGs": ["markdown", "post.md", "-o", "out/post.md"],
  "A post with twenty GIFs": ["markdown", "post.md", "-o", "out/post.md", "--format", "gif"],
})) {
  const { milliseconds, bytes } = await median(() => takeaway(args));
  first ??= milliseconds;
  print(name, time(milliseconds), `${figure(bytes / 1000)} KB`, `${figure(milliseconds / first)}×`);
}
rmSync(folder, { recursive: true });
