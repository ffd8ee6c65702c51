// Standard input, output and error, and Ctrl-C.

import { createReadStream } from "node:fs";
import { setImmediate } from "node:timers/promises";
import type { Options, Progress } from "../../engine/query.js";
import { say } from "../../words/say.js";
import { Complaint, cannot } from "../complaints.js";

/** Work that ends sooner shows no progress. */
const QUIET_MILLISECONDS = 700;
const CLEAR_LINE = "\r\x1b[K";
const STOP_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;
/** A program that prints for ever must not fill the memory. */
const MOST_INPUT_MEGABYTES = 100;

/** Messages quote their input, whose control characters a terminal would obey. */
const printable = (text: string): string => text.replace(/[^\P{Cc}\n\t]/gu, "\ufffd");

export function print(text: string): void {
  process.stdout.write(`${printable(text)}\n`);
}

/** For what is no part of the result, and so stays out of a pipe. */
export function note(text: string): void {
  process.stderr.write(`${printable(text)}\n`);
}

export function nameOfInput(path: string): string {
  return path === "-" ? "standard input" : path;
}

/** A file's text, with any byte order mark. `-` is standard input. */
export async function readText(path: string): Promise<string> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of path === "-" ? process.stdin : createReadStream(path)) {
      chunks.push(chunk);
      size += chunk.length;
      if (size > MOST_INPUT_MEGABYTES * 1e6) throw new Error(`it is longer than ${MOST_INPUT_MEGABYTES} MB`);
    }
  } catch (error) {
    throw cannot(`read ${nameOfInput(path)}`, error);
  }
  try {
    return new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(Buffer.concat(chunks));
  } catch {
    throw new Complaint(`Cannot read ${nameOfInput(path)}: it is not UTF-8 text. Save it as UTF-8.`);
  }
}

/**
 * A signal ends the process at once, except during `work`: there it waits until synchronous code has returned and
 * `tidy` has run. The process still dies of it, so that a shell's loop stops too.
 */
export async function tidily<Result>(work: () => Result | Promise<Result>, tidy = (): void => {}): Promise<Result> {
  function stop(signal?: NodeJS.Signals): void {
    for (const name of STOP_SIGNALS) process.off(name, stop);
    tidy();
    if (signal) process.kill(process.pid, signal);
  }
  for (const name of STOP_SIGNALS) process.on(name, stop);
  try {
    return await work();
  } finally {
    // Signals are delivered between these two turns of the event loop at the latest.
    await setImmediate();
    await setImmediate();
    stop();
  }
}

function progressText({ fraction, secondsLeft, searched }: Progress): string {
  if (searched !== null) return say("status.searching", { searched });
  const percent = Math.floor(fraction * 100);
  if (secondsLeft === null) return say("status.share", { percent });
  return say("status.secondsLeft", { percent, count: Math.ceil(secondsLeft) });
}

/** Shows the progress of long work on a terminal, and leaves no trace of it. */
export function withProgress<Result>(work: (options: Options) => Promise<Result>): Promise<Result> {
  const { stderr } = process;
  if (!stderr.isTTY || process.env.TERM === "dumb") return work({});
  const start = performance.now();
  let shown = "";
  function onProgress(progress: Progress): void {
    const text = progressText(progress).slice(0, (stderr.columns || 80) - 1);
    if (performance.now() - start < QUIET_MILLISECONDS || text === shown) return;
    shown = text;
    stderr.write(CLEAR_LINE + text);
  }
  return tidily(
    () => work({ onProgress }),
    () => shown && stderr.write(CLEAR_LINE),
  );
}
