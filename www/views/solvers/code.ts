// The solver's code, with the current line marked.

import { html, nothing, type TemplateResult } from "lit-html";
import { copyOrSelect } from "../../clipboard.js";
import type { Description, Solver } from "../../engine/results.js";
import { judgeOf } from "../../listings/judges.js";
import { LANGUAGES, type Language, type Role } from "../../listings/languages.js";
import { listing } from "../../listings/listing.js";
import { digits, roughly } from "../../words.js";
import { chips, type Option } from "../controls.js";
import type { Frame } from "../frame.js";

type LanguageName = keyof typeof LANGUAGES;

const TOKENS =
  /(^(?:\/\/|# ).*)|\b(class|public|private|function|def|return|if|for|in|of|not|new|let|const|break|continue|int|bool|boolean|from|import|using|namespace)\b|\b(\d+|[Tt]rue|[Ff]alse|null)\b/;
const TOKEN_CLASSES = ["", "comment", "keyword", "literal"];
/** About as many steps as a judge's time limit allows. */
const JUDGE_STEPS = 1e8;
/** Recursion is tried from here down, on several n, since one of them may fall to its first move. */
const RECURSION_SAMPLE = { from: 10_000, count: 5 };

function highlighted(text: string): unknown[] {
  // Splitting on a pattern with three groups gives plain text and then those three, in turn.
  return text
    .split(TOKENS)
    .map((part, index) =>
      part && index % 4 > 0 ? html`<span class=${TOKEN_CLASSES[index % 4]}>${part}</span>` : part,
    );
}

/** Warnings from the solver's exact counts on inputs that the judge may give. */
function judgeWarning(frame: Frame, description: Description, solver: Solver, language: Language): unknown {
  const judge = judgeOf(description);
  if (!judge || (solver !== "recursive" && solver !== "top-down")) return nothing;
  const { from, count } = solver === "recursive" ? RECURSION_SAMPLE : { from: judge.bound, count: 1 };
  const sizes = Array.from({ length: count }, (_, index) => Math.min(judge.bound, from) - index);
  const { game, order } = description;
  const costs = sizes.flatMap((n) => {
    const cost = frame.use("cost", { game, n, solver, order }).value;
    return cost ? [{ ...cost, n }] : [];
  });
  const slow = costs.find(({ calls }) => Number(calls) > JUDGE_STEPS);
  const deep = costs.find(({ maxDepth }) => Number(maxDepth) >= language.stackDepth);
  if (!slow && !deep) return nothing;
  return html`<p class="mistake">The judge tests n up to ${digits(judge.bound)}.
    ${slow && `This would time out: n = ${digits(slow.n)} takes ${roughly(slow.calls)} calls.`}
    ${deep && `At n = ${digits(deep.n)} its calls nest ${digits(deep.maxDepth)} deep, which can overflow ${language.name}’s default stack.`}</p>`;
}

export function code(frame: Frame, description: Description, solver: Solver, roles: Role[]): TemplateResult {
  const choice = frame.session.remember("language", "", () => ({
    name: "python" as LanguageName,
    copied: "",
    notice: "",
  }));
  const language = LANGUAGES[choice.name];
  const lines = listing(solver, description, language);
  const source = `${lines.map(({ text }) => text).join("\n")}\n`;
  const current = roles.map((role) => lines.find((line) => line.roles?.includes(role))).find(Boolean);
  const copy = async ({ currentTarget }: Event): Promise<void> => {
    const shown = (currentTarget as Element).closest(".code")?.querySelector("pre") as Element;
    frame.set(choice, { notice: await copyOrSelect(source, shown), copied: source });
  };
  const languages = Object.entries(LANGUAGES).map(
    ([key, { name }]): Option<LanguageName> => [key as LanguageName, name],
  );
  return html`<div class="code" part="code">
    <div class="bar">
      ${chips("Language", languages, choice.name, (name) => frame.set(choice, { name }))}
      <button @click=${copy}>${choice.copied === source ? frame.say(choice.notice) : "Copy"}</button>
    </div>
    <pre tabindex="0" role="group" aria-label="Code"><code>${lines.map(
      (line) =>
        html`<span class="code-line" aria-current=${line === current ? "step" : nothing}>${highlighted(line.text)}${"\n"}</span>`,
    )}</code></pre>
    ${judgeWarning(frame, description, solver, language)}
  </div>`;
}
