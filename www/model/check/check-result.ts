// Conclusions from checking a program's answers, shared by the page and the command.

import "../../words/en/check.js";
import type { Check } from "../../engine/results.js";
import { say } from "../../words/say.js";

/** Whether some answers may not have been read. A line after the first may be a crash, in words of any system and language. */
export function mayBeIncomplete({ skipped, setAside, around }: Check): boolean {
  return skipped > 0 || setAside.some((line) => line > (around[0]?.line ?? 0));
}

/** The known mistake, or else the shift, that explains the wrong answers. */
export function likelyCause({ idea, offBy }: Check): string | undefined {
  if (idea) return say(`check.idea.${idea}`);
  return offBy ? say(offBy < 0 ? "check.late" : "check.early") : undefined;
}
