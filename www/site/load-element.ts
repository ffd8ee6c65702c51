// Brings the figures of the site's own pages to life.

import { INTERNALS, type Internals } from "../internals.js";
import { besideThisScript, loadScript } from "./load-script.js";

/** With the light build, or else with the one file: no module can be loaded on file:// or in a sandboxed frame. */
export async function loadElement(): Promise<Internals | undefined> {
  const loadOneFile = (): Promise<unknown> => loadScript("takeaway.js");
  await (origin.startsWith("http") ? import(besideThisScript("light/takeaway.js")).catch(loadOneFile) : loadOneFile());
  return Reflect.get(globalThis, INTERNALS);
}
