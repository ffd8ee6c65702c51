// The solver's code, with the line of the step marked.

import "../../styles/code.css";
import "../../words/en/solvers.js";
import "../../words/en/saving.js";
import type { VNode } from "preact";
import type { Loop, Solver } from "../../engine/results.js";
import { LANGUAGES, type Line } from "../../listings/languages.js";
import { listing } from "../../listings/listing.js";
import { markedLine, markedMoveLine } from "../../listings/marks.js";
import type { Subject } from "../../listings/moves.js";
import { lacksTable } from "../../listings/piles.js";
import { markedRowLine } from "../../listings/rows/marks.js";
import { shownListing } from "../../listings/shown.js";
import { isOn } from "../../model/figure/attributes.js";
import { andThen } from "../../model/figure/requests.js";
import { CHOICES } from "../../model/figure/settings.js";
import { Code, listed } from "../../model/solver/code.js";
import { Run, type RunStep, type SolverChoice } from "../../model/solver/run.js";
import { solverName } from "../../model/solver/solver-names.js";
import { Button, Chips } from "../../ui/controls.js";
import { follow } from "../../ui/scrolling.js";
import { say } from "../../words/say.js";
import { sizeForAll } from "../../words/text-size.js";
import { likelySolver, linesOf, NARROW, type Outline, type Panel } from "../panel.js";
import { tallest } from "../run-heights.js";

const TOKENS =
  /(^ *(?:\/\/|# ).*)|\b(class|public|private|function|def|return|if|for|while|in|of|not|and|or|new|let|const|break|continue|int|long|bool|boolean|from|import|using|namespace)\b|\b(\d+[Ln]*|[Tt]rue|[Ff]alse|null)\b/;
const TOKEN_CLASSES = ["", "comment", "keyword", "literal"];
const HAS_VARIABLE = /(?:^|[^a-z])[xkn](?![a-z])/i;
const FORMULA_LOOP: Loop = { over: "counter", counter: "take", last: "n", take: null, rule: "x", stuck: null };
/** The language bar and the padding around the listing. */
const FRAME = { height: 40, width: 20 };
/** Lines spread out where they have the room, as in `styles/code.css`. */
const LINE = { tightest: 15, loosest: 20 };
/** The sizes of type there, and a letter's width in those. */
const FONT = { narrow: 11, usual: 12, letter: 0.603 };
/** A narrower panel halves the indents. */
const FULL_INDENTS_FROM = 560;
/** The rest of a line that wraps starts this many letters further in. */
const HANG = 4;
/** The warning's characters, and its measures in `styles/code.css`. */
const WARNING = { length: 94, font: 12, line: 17, padding: 10 };
/** It stands in for the name of the judge's function, before that is known. */
const LIKELY_NAME = "n".repeat(16);
/** The lines of a row's table, and how many more the other solvers have. */
const ROW_LINES = { python: 22, java: 27, cpp: 32, javascript: 24 };
const MORE_LINES: Record<string, number> = { recursive: -3, "top-down": 2, shortcut: -4 };
/** In a narrower panel, about one in six of them wraps. */
const WRAPPING = { below: 440, growth: 1.17 };

function warningHeight(width: number): number {
  const length = sizeForAll(WARNING.length, /^code.(bound|slow)/);
  return WARNING.padding + WARNING.line * linesOf(length, WARNING.font, width - FRAME.width);
}

function highlighted(text: string): (string | VNode)[] {
  // Splitting on a pattern with three groups gives plain text and then those three, in turn.
  return text
    .split(TOKENS)
    .map((part, index) => (part && index % 4 > 0 ? <span class={TOKEN_CLASSES[index % 4]}>{part}</span> : part));
}

function indentedFor(width: number, lines: Line[]): string[] {
  return lines.map(({ text }) => (width < FULL_INDENTS_FROM ? text.replace(/^( *)\1/, "$1") : text));
}

function hangOf(line: string): number {
  return line.length - line.trimStart().length + HANG;
}

/** About how many rows these lines take once the long ones have wrapped. */
function rowsOf(lines: string[], { width, figureWidth }: Outline): number {
  const letters = Math.floor((width - FRAME.width) / (FONT.letter * FONT[figureWidth > NARROW ? "usual" : "narrow"]));
  const more = (line: string): number => Math.ceil((line.length - letters) / Math.max(1, letters - hangOf(line)));
  return lines.reduce((rows, line) => rows + 1 + Math.max(0, more(line)), 0);
}

/** Code in other figures changes height with the language, and the page must not slide under the pointer. */
function holdingStill(element: Element, change: () => void): void {
  const { top } = element.getBoundingClientRect();
  const view = element.ownerDocument.defaultView;
  change();
  view?.requestAnimationFrame(() =>
    view.scrollBy({ top: element.getBoundingClientRect().top - top, behavior: "instant" }),
  );
}

function pileHeight(outline: Outline): number {
  const { width, settings } = outline;
  const hasPiles = Boolean(outline.attributes.piles);
  // Room is kept for the listing that takes a list of moves, or a formula's. Helpers may have to scroll.
  const loop = HAS_VARIABLE.test(outline.attributes.game ?? "") ? FORMULA_LOOP : null;
  const program = {
    name: LIKELY_NAME,
    loop,
    sampleMoves: [],
    isEndless: false,
    depth: hasPiles ? 0 : Number.POSITIVE_INFINITY,
    closedForm: null,
  };
  const solver = likelySolver(outline) as Solver;
  const subject: Subject = {
    program,
    position: hasPiles ? [] : 0,
    misere: isOn(outline.attributes.misere),
    order: "smallest-first",
    smallestPile: 0,
  };
  const lines = listing(solver, subject, LANGUAGES[settings["code-language"]], settings.values);
  // Where there turns out to be no warning, the lines spread into its room.
  const warning = solver === "recursive" && !hasPiles ? warningHeight(width) : 0;
  return warning + rowsOf(indentedFor(width, lines), outline) * LINE.tightest;
}

/** Only the engine has a row's recurrence, so room is kept for a usual one. Longer ones scroll. */
function rowHeight(outline: Outline): number {
  const [solver, { width, settings }] = [likelySolver(outline), outline];
  const rows = ROW_LINES[settings["code-language"]] + (MORE_LINES[solver] ?? 0);
  const wrapping = width < WRAPPING.below ? WRAPPING.growth : 1;
  const warning = solver === "recursive" || solver === "top-down" ? warningHeight(width) : 0;
  return warning + Math.round(rows * wrapping) * LINE.tightest;
}

function markOf(lines: Line[], { solver, description, trace, step, index }: RunStep): number | undefined {
  if (lacksTable(solver, description)) return undefined;
  if (trace.moves) return markedMoveLine(lines, trace, index);
  return trace.acts ? markedRowLine(lines, trace, index) : markedLine(lines, solver, step, trace.steps[index + 1]);
}

export const code: Panel<SolverChoice | RunStep> = {
  height(outline) {
    const body = outline.attributes.row ? rowHeight(outline) : pileHeight(outline);
    return Math.min(FRAME.height + body, tallest(outline).code);
  },
  ask(model) {
    const { stepper, question } = model;
    const run = model.use(Run);
    const step = stepper.isStepping || question.isSecret ? run.step() : undefined;
    // A run that is too large to follow still has its code.
    const isTooLarge = step?.state === "failed" && step.problem.code === "too-large";
    return andThen<SolverChoice, SolverChoice | RunStep>(step && !isTooLarge ? step : run.solverChoice(), listed);
  },
  draw(data, model, box) {
    const { settings, width, isPicture } = box;
    const code = model.use(Code);
    const language = settings["code-language"];
    const { lines, warning } = shownListing(data, settings);
    const source = `${lines.map(({ text }) => text).join("\n")}\n`;
    const current = "trace" in data ? markOf(lines, data) : undefined;
    const shown = indentedFor(width, lines);
    // Beside a taller diagram, the box ends with its code.
    const loosest = FRAME.height + (warning ? warningHeight(width) : 0) + rowsOf(shown, box) * LINE.loosest;
    const subject = { solver: solverName(data.solver, data.description.rowGame), language: LANGUAGES[language].name };
    const listingOf = ({ target }: Event): Element =>
      (target as Element).closest(".listing")?.lastElementChild as Element;
    return (
      <div class="listing" style={{ maxHeight: `${loosest}px` }}>
        <div class="bar">
          <Chips
            label={say("code.language")}
            options={CHOICES["code-language"].map((name) => [name, LANGUAGES[name].name])}
            chosen={language}
            choose={(name, event) => holdingStill(event.target as Element, () => code.choose(name))}
          />
          <Button action={(event) => code.copy(source, listingOf(event))}>
            {code.copied?.source === source ? (
              <span data-spoken="">{say(`copy.${code.copied.outcome}`)}</span>
            ) : (
              say("copy.copy")
            )}
          </Button>
        </div>
        {warning && <p class="warning">{warning}</p>}
        <pre
          class="scrolls"
          tabIndex={0}
          role="group"
          aria-label={isPicture ? say("code.subject", subject) : say("code.label")}
        >
          <code>
            {shown.map((text, index) => (
              <span
                class="code-line"
                style={{ "--hang": `${hangOf(text)}ch` }}
                aria-current={index === current ? "step" : undefined}
              >
                {!isPicture && <span class="closed-up">{lines[index]?.text.slice(0, -text.length)}</span>}
                {highlighted(text)}
                {"\n"}
              </span>
            ))}
          </code>
        </pre>
      </div>
    );
  },
  settle(element, data, _, { settings, width }) {
    const current = element.querySelector<HTMLElement>("[aria-current]");
    follow(
      element.querySelector("pre"),
      current,
      ["step" in data && data.step, settings["code-language"], settings.values, width],
      2 * LINE.tightest,
    );
  },
};
