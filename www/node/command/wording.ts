// The words of the command: counts, and refusals in the terms of someone who typed flags.

import type { Problem } from "../../engine/protocol.js";
import { ENGLISH, speaking } from "../../words/language.js";
import { tell } from "../../words/say.js";
import { Complaint, refusalIn } from "../complaints.js";

/** In place of the sentences that name a key or a function. */
const SENTENCES = {
  "refusal.bothNAndPiles":
    "Give n for one pile or --piles for several, not both. Write piles with commas, as in --piles 3,4.",
  "refusal.usePiles": "For several piles, use --piles.",
  "refusal.needsRow": "This game is played on a row of values, such as 5,3,4,5.",
  "refusal.useDecideUpTo": "Without --json, it goes up to {limit}.",
  "refusal.bothGuessAndAnswers": "A guess is checked from 1 to --up-to, for who wins, so --{key} does not go with it.",
  "refusal.upToNeedsGuess": "It goes with --guess. Answers are checked as far as they go.",
};

export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** Quoted for a shell where it has to be. */
function typed(flag: string, value: string): string {
  return `--${flag} ${/^[\p{L}\p{N}_.+-]+$/u.test(value) ? value : `'${value.replaceAll("'", "'\\''")}'`}`;
}

/** The flags that would settle a doubt about a program's answers, with all that each reading needs. */
function waysToSettle({ key = "", choices = [], sentences }: Problem): string[] {
  const [one = "", other] = choices;
  if (sentences[0]?.kind === "refusal.unfilledOrAnswer")
    return [`${typed(key, one)} if it is a ${key}`, `${typed(key, other ?? "")} if it was not worked out`];
  if (key !== "win" && key !== "loss") return choices.map((choice) => typed(key, choice));
  if (other === undefined) return [typed("win", one), typed("loss", one)];
  return [`${typed("win", one)} ${typed("loss", other)}`, `${typed("win", other)} ${typed("loss", one)}`];
}

/** A limit may be passed by several flags together, or by one that was not typed, so its sentence stands alone. */
function flagOf({ code, key }: Problem): string {
  if (code === "too-large" || key === undefined || key === "answers" || key === "n") return "";
  return `--${key === "fonts" ? "font" : key.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}: `;
}

/** What to print for an error. Only a fault of the program has a stack. */
export function explain(error: unknown): string {
  if (error instanceof Complaint) return error.message;
  const problem = refusalIn(error);
  if (!problem) return (error as Error | undefined)?.stack ?? String(error);
  const sentences = problem.sentences.filter(({ kind }) => kind !== "refusal.settleWith");
  const cause = speaking({ ...ENGLISH, messages: SENTENCES }, () => tell(...sentences));
  if (!problem.choices?.length) return flagOf(problem) + cause;
  return [cause, "Run it again with one of these:", ...waysToSettle(problem).map((way) => `  ${way}`)].join("\n");
}
