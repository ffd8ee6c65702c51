// Tells a text that the command wrote from one that a person wrote, so that only the first is ever replaced.

import { createHash } from "node:crypto";
import { existsSync, readFileSync, statSync } from "node:fs";
import { Complaint, cannot } from "../complaints.js";

/** A link definition that nothing uses. Unlike an HTML comment, it is hidden in MDX too, and where HTML is off. */
const SIGNATURE = /^\[\/\/\]: # "Made by takeaway, checksum (\w+)"\s*$/m;
const ONE_FIGURE = /^<takeaway-game (?:(?!<\/takeaway-game>).)*<\/takeaway-game>\s*$/s;

/** Git and editors change line ends unasked. */
const plain = (text: string): string => text.replace(/\r\n?/g, "\n").trim();
const checksumOf = (text: string): string => createHash("sha256").update(plain(text)).digest("hex").slice(0, 10);

/** Markdown with a last line by which a later run knows it, and knows whether it has been edited. */
export function signed(text: string): string {
  const [end = "\n"] = /\r\n?|\n/.exec(text) ?? [];
  const gap = text.endsWith(end) ? end : end + end;
  return `${text}${gap}[//]: # "Made by takeaway, checksum ${checksumOf(text)}"${end}`;
}

function isUnedited(text: string): boolean {
  const last = plain(text).lastIndexOf("\n") + 1;
  const [, checksum] = SIGNATURE.exec(plain(text).slice(last)) ?? [];
  return checksum === checksumOf(plain(text).slice(0, last)) || ONE_FIGURE.test(text);
}

function textAt(path: string): string {
  try {
    return existsSync(path) && statSync(path).isFile() ? readFileSync(path, "utf8") : "";
  } catch (error) {
    throw cannot(`read ${path}`, error);
  }
}

/** Refuses to put `text` in the place of a file that holds anyone's own work. */
export function refuseToLose(path: string, text: string): void {
  const old = textAt(path);
  if (["", plain(text)].includes(plain(old)) || isUnedited(old)) return;
  const cause = SIGNATURE.test(old) ? "has been edited since this command wrote it" : "already has other text";
  throw new Complaint(`${path} ${cause}, which would be lost. Write somewhere else, or move or delete it first.`);
}
