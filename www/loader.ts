// dist/light/takeaway.js: runs `light.ts`, and fetches the chunks that it asks for.
// Chunks are functions, and import nothing themselves. A browser remembers a failed import for good, so only a
// file that nothing else imports can be tried again; and all that a chunk needs can then be fetched at once.

import { type Chunk, ENTRY, entry, NEEDS, STAMP } from "build:chunks";
import type * as functions from "./functions.js";

const chunks = new Map<string, Chunk>([[ENTRY, entry]]);
const exportsOf = new Map<string, object>([["build:light", { addressOf, importFile }]]);
const failures = new Map<string, number>();

/** The stamp keeps a cached file of one release from meeting those of another. */
function addressOf(file: string): string {
  return new URL(file.replace(".", `-${STAMP}.`), import.meta.url).href;
}

async function importFile(file: string): Promise<{ default: Chunk }> {
  const count = failures.get(file) ?? 0;
  try {
    return await import(addressOf(file) + (count ? `?retry=${count}` : ""));
  } catch (error) {
    failures.set(file, count + 1);
    throw error;
  }
}

function run(name: string): object {
  if (!exportsOf.has(name)) {
    const exports = {};
    exportsOf.set(name, exports);
    chunks.get(name)?.(exports, run, load);
  }
  return exportsOf.get(name) as object;
}

async function load(name: string): Promise<object> {
  const needed = new Set([name]);
  for (const one of needed) for (const other of NEEDS[one] ?? []) needed.add(other);
  const missing = [...needed].filter((one) => !chunks.has(one));
  await Promise.all(missing.map(async (one) => chunks.set(one, (await importFile(one)).default)));
  return run(name);
}

export const { solve, decide, moves, trace, cost, sequence, period, check, addLanguage } = run(
  ENTRY,
) as typeof functions;
