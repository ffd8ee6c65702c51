// Writing files whole or not at all.

import { randomUUID } from "node:crypto";
import * as fs from "node:fs";
import { dirname, join, resolve } from "node:path";
import { cannot } from "./complaints.js";

export interface OutputFile {
  path: string;
  data: string | Uint8Array;
}

/** A complete copy that waits beside its target. */
interface Draft {
  path: string;
  target: string;
  temporary: string;
}

function writeDraft({ path, data }: OutputFile, drafts: Draft[]): void {
  if (/[\\/]$/.test(path)) throw new Error("that names a folder");
  const old = fs.statSync(resolve(path), { throwIfNoEntry: false });
  // A link stays a link, and a device or a pipe, such as /dev/null, must not be replaced by a file.
  if (old && !old.isFile()) {
    fs.writeFileSync(resolve(path), data);
    return;
  }
  const target = old ? fs.realpathSync(resolve(path)) : resolve(path);
  if (old && fs.readFileSync(target).equals(Buffer.from(data))) return;
  if (old) fs.accessSync(target, fs.constants.W_OK);
  else fs.mkdirSync(dirname(target), { recursive: true });
  const temporary = join(dirname(target), `.takeaway-${randomUUID()}`);
  drafts.push({ path, target, temporary });
  fs.writeFileSync(temporary, data);
  if (old) fs.chmodSync(temporary, old.mode);
}

/**
 * No file is replaced until all have been written in full, and then they appear in order. One that already has its
 * bytes is not touched. Returns the paths of those that changed.
 */
export function writeWhole(files: OutputFile[]): string[] {
  const drafts: Draft[] = [];
  let current = "";
  try {
    for (const file of files) {
      current = file.path;
      writeDraft(file, drafts);
    }
    for (const { path, target, temporary } of drafts) {
      current = path;
      fs.renameSync(temporary, target);
    }
    return drafts.map(({ path }) => path);
  } catch (error) {
    for (const { temporary } of drafts) fs.rmSync(temporary, { force: true });
    throw cannot(`write ${current}`, error);
  }
}

/** Letter case does not count, since macOS and Windows could not hold both files. */
export function isSameFile(one: string, other: string): boolean {
  const identity = (path: string): string => {
    if (!fs.existsSync(path)) return path;
    const { dev, ino } = fs.statSync(path, { bigint: true });
    return `${dev} ${ino}`;
  };
  const [first, second] = [resolve(one), resolve(other)];
  return first.toLowerCase() === second.toLowerCase() || identity(first) === identity(second);
}
