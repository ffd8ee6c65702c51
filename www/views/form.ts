// The question: game, n and solver, with the other rules behind a disclosure.

import { html, nothing, type TemplateResult } from "lit-html";
import type { Failure } from "../engine/protocol.js";
import type { Description } from "../engine/results.js";
import { type Attributes, POSITION_ATTRIBUTES, QUESTION_ATTRIBUTES, questionOf } from "../state/settings.js";
import { digits, gameName, positionText, SOLVER_NAMES } from "../words.js";
import { checkbox, chips, type Option, problem, select, textField } from "./controls.js";
import type { Frame } from "./frame.js";

const MAIN_GAMES = ["square", "divisor"];
/** The pile that joins n when the reader asks for several. */
const SECOND_PILE = 12;

/** What has been typed and not yet accepted. */
interface Draft {
  stones?: string;
  moves?: string;
}

interface Form {
  frame: Frame;
  shown: Description | undefined;
  draft: Draft;
  /** Why the typed moves were refused. */
  movesProblem: string | undefined;
  submit(changes?: Attributes): Promise<void>;
}

function otherRules({ frame, shown, draft, movesProblem, submit }: Form): TemplateResult {
  const { misere, piles } = questionOf(frame.session.attributes);
  const others = (shown?.games ?? []).filter((game) => !MAIN_GAMES.includes(game));
  const isTyped = shown && !shown.games.includes(shown.game);
  const moves = draft.moves ?? (isTyped ? shown.game.replaceAll(",", ", ") : "");
  const useMoves = (): unknown => submit({ game: draft.moves ?? moves });
  const usePiles = async (several: boolean): Promise<void> => {
    // The typed text is read first, since commas mean one thing in a number and another in a list.
    await submit();
    const { session } = frame;
    const [first] = (session.attributes.piles ?? session.attributes.n ?? "").split(",");
    if (!session.refusal)
      await session.commit(several ? { n: null, piles: `${first},${SECOND_PILE}` } : { n: first, piles: null });
  };
  return html`<details class="rules" part="rules">
    <summary>Change the rules</summary>
    <div class="stack">
      ${chips(
        "Other moves",
        others.map((game) => [game, gameName(game)]),
        shown?.game ?? "",
        (game) => submit({ game }),
      )}
      <div class="row ends">
        ${textField({
          id: "moves",
          label: "Your own moves",
          text: moves,
          example: "1, 3, 4 or powers-of-3",
          isRefused: Boolean(movesProblem),
          type: (text) => frame.set(draft, { moves: text }),
          enter: useMoves,
        })}
        <button @click=${useMoves}>Use these moves</button>
      </div>
      ${problem(movesProblem, "moves")}
      <div class="row">
        ${checkbox("Whoever cannot move wins (misère)", misere === true, (isMisere) => submit({ misere: isMisere ? "" : null }))}
        ${checkbox("Several piles", piles !== undefined, usePiles)}
      </div>
    </div>
  </details>`;
}

/** As much of an unreadable question as makes sense, to fill the menus. */
function rulesAlone(frame: Frame): Description | undefined {
  const { game, misere } = questionOf(frame.session.attributes);
  const request = frame.use("describe", { game, misere, n: 1 });
  return request.state === "failed" ? frame.use("describe", { misere, n: 1 }).value : request.value;
}

/** `unreadable` is why the attributes themselves were refused, as in a mistyped link. */
export function form(frame: Frame, unreadable: Failure | undefined): TemplateResult {
  const { session } = frame;
  const { attributes } = session;
  const asked = questionOf(attributes);
  const shown = unreadable ? rulesAlone(frame) : session.lastGood;
  const draft = session.remember<Draft>("draft", session.writtenKey, () => ({}));
  const key = "piles" in asked ? "piles" : "n";
  const written = String(asked[key]);
  const stones = draft.stones ?? (key === "n" && /^\d{1,20}$/.test(written) ? digits(written) : written);

  // What made the link unreadable gives way to what the form shows.
  const culprit = QUESTION_ATTRIBUTES.find((name) => name === unreadable?.key);
  const submit = (changes?: Attributes): Promise<void> => {
    const keepsGame = draft.stones === undefined && !POSITION_ATTRIBUTES.some((name) => name in (changes ?? {}));
    const cleared = {
      ...(keepsGame && { opening: attributes.opening }),
      ...(culprit && { [culprit]: null }),
      n: null,
      piles: null,
    };
    return session.commit(
      { ...cleared, [key]: draft.stones ?? stones, ...changes },
      { thenPlay: frame.settings.view === "watch" },
    );
  };

  const failure = session.refusal ?? unreadable;
  if (failure) frame.emit("takeaway-error", failure.message, failure);
  const kept =
    !unreadable && shown
      ? ` Still showing ${typeof shown.position === "number" ? "n = " : ""}${positionText(shown.position)}.`
      : "";
  const message = failure && `${failure.message}${kept}`;
  const isAboutMoves = failure?.key === "game" && !unreadable;
  const game = shown?.game ?? "square";
  const games = [...new Set([...MAIN_GAMES, game])].map((name): Option<string> => [name, gameName(name)]);
  const solvers = ["auto" as const, ...(key === "n" ? (shown?.solvers ?? []) : [])];

  return html`<div class="form" part="form">
    <div class="question">
      ${select("Game", games, game, (chosen) => submit({ game: chosen }), "field game")}
      ${textField({
        id: "stones",
        label: key === "n" ? "Stones (n)" : "Piles",
        text: stones,
        isNumeric: key === "n",
        isRefused: failure?.key === key,
        type: (text) => frame.set(draft, { stones: text }),
        enter: () => submit(),
      })}
      ${select(
        "Solver",
        solvers.map((solver) => [solver, SOLVER_NAMES[solver]]),
        shown?.solver ?? "auto",
        (solver) => submit({ solver }),
        "field solver",
      )}
      <button class="primary" @click=${() => submit()}>Solve</button>
    </div>
    ${isAboutMoves ? nothing : problem(message, "stones")}
    <p class="rule" part="rule">${shown?.rule}</p>
    ${otherRules({ frame, shown, draft, submit, movesProblem: isAboutMoves ? message : undefined })}
  </div>`;
}
