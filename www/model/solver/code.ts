// The code panel's state: the listing's language, copying it, and the warnings that go with it.

import "../../words/en/solvers.js";
import { type Copying, copyOrSelect } from "../../clipboard.js";
import type { Description, Solver } from "../../engine/results.js";
import { roughly } from "../../words/measures.js";
import { phrase, say } from "../../words/say.js";
import { done, type Request } from "../figure/requests.js";
import { problemWith, type Settings } from "../figure/settings.js";
import type { State } from "../figure/state.js";

/** Refuses a game that has no listing. */
export function listed<Shown extends { description: Description }>(shown: Shown): Request<Shown> {
  const { program, recurrence, rowGame } = shown.description;
  if (program || recurrence || rowGame) return done(shown);
  return { state: "failed", problem: problemWith("unsupported", "game", phrase("code.none")) };
}

/** Why LeetCode's judge would reject this solver's listing for a pile, if it would. */
export function codeWarning({ judge, timeout }: Description, solver: Solver): string | undefined {
  if (solver !== "recursive" || !judge || !timeout) return undefined;
  return `${say("code.slow", { n: timeout.n, calls: roughly(String(timeout.calls)) })} ${say("code.bound", { bound: judge.bound })}`;
}

export class Code {
  /** The text that was last copied, and how that went. */
  copied: { source: string; outcome: Copying } | undefined;

  constructor(private readonly state: State) {}

  choose(language: Settings["code-language"]): void {
    this.state.host.writeCodeLanguage(language);
  }

  async copy(source: string, shown: Element): Promise<void> {
    this.copied = { source, outcome: await copyOrSelect(source, shown) };
    this.state.refresh();
  }
}
