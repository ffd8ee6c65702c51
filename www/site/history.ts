// Which of the reader's changes Back undoes, and which only update the address.

import { POSITION_ATTRIBUTES } from "../model/figure/attributes.js";

/** Back goes to the last question or tab. All else is a way of looking at one. */
const STOPS: string[] = [...POSITION_ATTRIBUTES, "view"];
/** Safari throws after 100 writes in 30 seconds, so a held key gets one a second once a burst is used up. */
const WRITES = { burst: 50, window: 30_000, pause: 1_000 };

let recent: number[] = [];
let postponed: ReturnType<typeof setTimeout> | undefined;

interface Entry {
  query: string;
  /** What the reader has done that no address has room for. */
  progress: object;
  /** The query with its row, where the address has no room for that. */
  wholeQuery?: string | undefined;
}

/** The entry that the page is at. */
export function currentEntry(): Entry {
  const { wholeQuery, ...progress } = structuredClone(history.state) ?? {};
  return { query: location.search, progress, wholeQuery };
}

function write({ query, progress, wholeQuery }: Entry, isNewEntry: boolean): void {
  recent.push(performance.now());
  try {
    history[isNewEntry ? "pushState" : "replaceState"](wholeQuery ? { ...progress, wholeQuery } : progress, "", query);
  } catch {
    // A sandboxed frame has no history, and the page works without it.
  }
}

export function record(entry: Entry, changed: string[]): void {
  const isNewEntry = changed.some((name) => STOPS.includes(name));
  recent = recent.filter((time) => performance.now() - time < WRITES.window);
  clearTimeout(postponed);
  if (isNewEntry || recent.length < WRITES.burst) write(entry, isNewEntry);
  else postponed = setTimeout(() => write(entry, false), WRITES.pause);
}

addEventListener("popstate", () => clearTimeout(postponed));
