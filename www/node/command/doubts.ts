// Input that could mean two things. The page shows a caution beside it, but a script would never see one.

import type { Check, Description } from "../../engine/results.js";
import { shortened } from "../../model/figure/settings.js";
import { Complaint } from "../complaints.js";

const GROUPED_DIGITS = /^\d{1,3}([, ]\d{3})+$/;
/** Times, totals and a shell's prompts have a digit or one of these marks. */
const REMARK = /[\d$%>#@:=]|\b(done|finished|completed?|passed|ok|success\w*|press)\b/i;
const FAILED_EXIT = /\bexit.*\b(code|status|value)[ :=]+-?[1-9]/i;

/** `100,100` is one pile or two, in a game that is often played with several. So is `100 100` in any game. */
export function refuseGroupedPiles(n: string, { favoursPiles, kind, position }: Description): void {
  const isOftenPiles = favoursPiles || (kind !== "amounts" && kind !== "zeckendorf");
  if (!GROUPED_DIGITS.test(n) || !(isOftenPiles ? /[, ][1-9]/ : / [1-9]/).test(n)) return;
  const groups = n.split(/[, ]/);
  const asPiles = `--piles ${groups.map(Number).join(",")}`;
  // A game is described at one pile if it can be played with one.
  if (Array.isArray(position) && position.length > 1) throw new Complaint(`For several piles, write ${asPiles}.`);
  throw new Complaint(
    `“${n}” could be one pile or several. Run it again with one of these:\n  --n ${groups.join("")}\n  ${asPiles}`,
  );
}

/** A judge's input starts with how many numbers follow, and a paste on one line brings that along. */
export function refuseCountInList(flag: string, list: string): void {
  const [, count, rest = ""] = /^(\d+)[ \t]+(-?\d.*)$/.exec(list) ?? [];
  if (Number(count) < 2 || rest.split(/[\s,;]+/).length !== Number(count)) return;
  throw new Complaint(
    `--${flag}: The first number, ${count}, may only count the others. ` +
      "If it does, delete it. If it belongs with them, put commas between all the numbers.",
  );
}

/** A crash may be reported in any words and language, so unknown words that end the output get no pass. */
export function refuseUnknownEnding({ setAside }: Check, answers: string): void {
  const lines = answers.split(/\r\n?|\n/).map((line) => line.trim());
  const end = lines.findLastIndex((line, index) => line && !setAside.includes(index + 1)) + 1;
  const isDoubtful = (line: string): boolean => FAILED_EXIT.test(line) || (/\p{L}/u.test(line) && !REMARK.test(line));
  const index = lines.findIndex((line, index) => index >= end && isDoubtful(line));
  if (index < 0) return;
  throw new Complaint(
    `Line ${index + 1}, “${shortened(lines[index] ?? "", 72)}”, follows the last answer and may report a crash. ` +
      "The answers before it are right. If the program ran to its end, remove that line.",
  );
}
