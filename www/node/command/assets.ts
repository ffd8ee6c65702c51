// `takeaway assets`.

import { existsSync, readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, dirname, join, resolve } from "node:path";
import { Complaint, cannot } from "../complaints.js";
import { writeWhole } from "../files.js";
import { linkTo } from "../markdown/links.js";
import { note, print, tidily } from "./terminal.js";
import { counted } from "./wording.js";

const LOADER = "takeaway.js";
const ENGINE = /^engine-([A-Z\d]{8})\.wasm$/;

/** One for each build among these files. */
const stampsIn = (names: string[]): string[] => names.flatMap((name) => ENGINE.exec(name)?.[1] ?? []);

/** The light build's files. The loader is last, so that it never names a file that is not there yet. */
function lightBuild(): Map<string, Buffer> {
  const source = join(dirname(createRequire(import.meta.url).resolve("takeaway-games/package.json")), "dist", "light");
  const names = [...readdirSync(source).filter((name) => name !== LOADER), LOADER];
  return new Map(names.map((name) => [name, readFileSync(join(source, name))]));
}

function namesIn(folder: string): string[] {
  try {
    return existsSync(folder) ? readdirSync(folder) : [];
  } catch (error) {
    throw cannot(`copy into ${folder}`, error);
  }
}

/** Among a site's own files the build would be hard to remove, and might replace a `takeaway.js` or a `licences.txt`. */
function refuseToMingle(folder: string, names: string[]): void {
  const foreign = names.find((name) => !name.startsWith("."));
  if (foreign && stampsIn(names).length === 0)
    throw new Complaint(
      `${join(folder, foreign)} is not from an earlier copy. ` +
        `Name a folder for these files alone, such as ${join(folder, "takeaway")}.`,
    );
}

/** They are only named: a page that a reader has open, or a cache, may still ask for them. */
function noteStale(folder: string, names: string[], build: Map<string, Buffer>): void {
  const stale = stampsIn(names.filter((name) => !build.has(name))).map((stamp) => join(folder, `*-${stamp}.*`));
  if (stale.length > 0)
    note(`Once no cached page asks for them, you may delete the files of other versions: ${stale.join(" ")}`);
}

export async function run(folder: string): Promise<void> {
  if (!folder.trim() || folder === "-")
    throw new Complaint("Name the folder to copy into, as in takeaway assets public/takeaway.");
  const [build, names] = [lightBuild(), namesIn(folder)];
  refuseToMingle(folder, names);
  const changed = await tidily(() =>
    writeWhole([...build].map(([name, data]) => ({ path: join(folder, name), data }))),
  );
  note(`${folder} has the light build. ${counted(changed.length, "file")} changed.`);
  noteStale(folder, names, build);
  note("Add this to your pages, with the address at which your site serves that folder:");
  print(`<script type="module" src="/${linkTo(basename(resolve(folder)), LOADER)}"></script>`);
}
