// The question: game and n, with the other rules behind a disclosure.

import "../styles/form.css";
import "../words/en/form.js";
import "../words/en/rules.js";
import "../words/en/solvers.js";
import type { ComponentChildren, VNode } from "preact";
import type { Phrase, Preview } from "../engine/results.js";
import { isAmong, METHOD_ATTRIBUTES } from "../model/attributes.js";
import { EXAMPLES, type Fields, Form, looksLikeList, mayBePiles, OWN_MOVES, onOneLine } from "../model/form.js";
import { done } from "../model/requests.js";
import { Button, Checkbox, Chips, Complaint, type Option, Select, TextField } from "../ui/controls.js";
import { showOnce } from "../ui/scrolling.js";
import { FEW_PILES, positionText } from "../words/numbers.js";
import { wordy } from "../words/room.js";
import { phrase, say, tell } from "../words/say.js";
import type { Panel } from "./panel.js";

type Place = "stones" | "moves" | "misere";

/** The control that the message stands beside. What has none of its own goes under the first row. */
function placeOf({ problem, moves, kept }: Fields): Place {
  if (problem?.key === "misere") return "misere";
  return problem?.key === "game" && (kept || moves) ? "moves" : "stones";
}

function complaint(fields: Fields, place: Place): VNode | null {
  const { problem, kept } = fields;
  if (!problem || placeOf(fields) !== place) return null;
  const { sentences, key } = problem;
  const piles = typeof kept?.position === "object" ? kept.position.length : 0;
  const still = piles > FEW_PILES ? "form.stillMany" : piles > 0 ? "form.stillPiles" : "form.stillPile";
  const text = kept
    ? tell(...sentences, phrase(still, { position: positionText(kept.position), game: tell(kept.title) }))
    : // The form does not show a link's bad solver, so advice to choose another would puzzle.
      tell(...(isAmong(METHOD_ATTRIBUTES, key) ? [...sentences.slice(0, 1), phrase("form.goesOn")] : sentences));
  return <Complaint id={place} text={text} />;
}

function movesFrom({ pile, takes, count }: Preview): string {
  if (count > takes.length)
    return say("form.previewMany", { pile, count, takes: takes.slice(0, -1), last: takes.at(-1) ?? 0 });
  return say(count > 0 ? "form.preview" : "form.previewNone", { pile, takes });
}

/** The rule in words, what it allows from the pile, and its largest move. */
function readingOf(preview: Preview, hasPile: boolean): ComponentChildren {
  const { rule, isList, largest, takes } = preview;
  const take = largest ?? (hasPile ? takes.at(-1) : undefined);
  return [
    <span key="rule">
      {say("form.readAs")} <span class="read">{tell(rule)}</span>{" "}
    </span>,
    hasPile && !isList && `${movesFrom(preview)} `,
    take !== undefined && say(largest ? "form.largest" : "form.largestHere", { take }),
  ];
}

/** What a refusal says in red is not said again here. */
function previewOf({ preview, problem }: Fields): ComponentChildren {
  if (!preview) return say("form.formulaHint");
  const { request, hasPile } = preview;
  if (request.state !== "failed") return request.value && readingOf(request.value, hasPile);
  return request.problem.message !== problem?.message && tell(...request.problem.sentences);
}

/** A field would turn a pasted line break into a space, and a judge's line of sizes into more numbers. */
function pasteWithBreaks(event: ClipboardEvent): void {
  const pasted = event.clipboardData?.getData("text/plain").trim() ?? "";
  const [field, text] = [event.target as HTMLInputElement, onOneLine(pasted)];
  if (text === pasted || field.type !== "text") return;
  event.preventDefault();
  // Unlike `setRangeText`, this can be undone.
  field.ownerDocument.execCommand("insertText", false, text);
}

/** A judge's input starts with the number of piles, and a paste brings that along. */
function countAmongPiles({ stones, kept }: Fields): Phrase | undefined {
  const [count = 0, ...piles] = [kept?.position ?? []].flat();
  const isLikely = count > 1 && count === piles.length && stones.trim().startsWith(`${count} `);
  return isLikely ? phrase("form.countAsPile", { count }) : undefined;
}

function pilesAsOne({ stones, isSeveral, kept }: Fields): Phrase | undefined {
  const isShown = !isSeveral && kept && stones.replace(/\D/g, "") === String(kept.position);
  return isShown && mayBePiles(stones, kept)
    ? phrase("form.onePile", { position: positionText(kept.position) })
    : undefined;
}

function caution(...words: (Phrase | undefined)[]): VNode | null {
  const sentences = words.flatMap((one) => one ?? []);
  return sentences.length > 0 ? (
    <p class="caution" data-spoken="">
      {tell(...sentences)}
    </p>
  ) : null;
}

function gamesOf({ rules }: Fields, belongs: (game: string, isMain: boolean) => boolean): Option<string>[] {
  return (rules?.games ?? [])
    .filter((one) => belongs(one.game, one.isMain))
    .map(({ game, title }) => [game, tell(title)]);
}

function menuOf(fields: Fields): Option<string>[] {
  const { rules, movesPutBy } = fields;
  const menu = gamesOf(fields, (game, isMain) => isMain || game === fields.game);
  if (rules && !menu.some(([game]) => game === rules.game)) menu.push([rules.game, tell(rules.title)]);
  return movesPutBy || fields.game === OWN_MOVES ? [...menu, [OWN_MOVES, say("form.ownMoves")]] : menu;
}

function otherRules(fields: Fields, form: Form): VNode {
  return (
    <details class="rules" part="rules">
      <summary>{say("form.rules")}</summary>
      <div class="stack">
        <Chips
          label={say("form.otherGames")}
          options={gamesOf(fields, (_, isMain) => !isMain)}
          chosen={fields.game}
          choose={form.chooseGame}
        />
        <div class="row ends" onPaste={pasteWithBreaks}>
          <TextField
            id="moves"
            label={say("form.moves")}
            text={fields.moves}
            example={say("form.movesExample")}
            isRefused={placeOf(fields) === "moves"}
            type={(text) => form.type("moves", text)}
            enter={form.useMoves}
          />
          <Button action={form.useMoves}>{say("form.useMoves")}</Button>
        </div>
        {complaint(fields, "moves")}
        <p class="quiet preview">{previewOf(fields)}</p>
        {fields.movesPutBy && fields.game !== OWN_MOVES && (
          <Button class="link put-by" action={() => form.chooseGame(OWN_MOVES)}>
            {say("form.bringBack", { moves: fields.movesPutBy })}
          </Button>
        )}
        <div class="formulas">
          <Chips
            label={say("form.examples")}
            options={EXAMPLES.map((formula) => [formula, formula])}
            chosen={fields.game === OWN_MOVES ? undefined : fields.moves}
            choose={form.chooseExample}
          />
        </div>
        <div class="row">
          <Checkbox label={say("form.misere")} isOn={fields.isMisere} change={(isMisere) => form.solve({ isMisere })} />
          <Checkbox label={say("form.several")} isOn={fields.isSeveral} change={form.useSeveralPiles} />
        </div>
        {complaint(fields, "misere")}
      </div>
    </details>
  );
}

export const form: Panel<Fields> = {
  // It is drawn at once, and so needs no room kept for it.
  height: () => 0,
  ask: (model) => done(model.use(Form).fields()),
  draw(fields, model, { has }) {
    const form = model.use(Form);
    const key = fields.problem?.key;
    // With tabs, the Solvers tab is the one place for that choice.
    const hasSolver = !has("tabs");
    const readAsOne = pilesAsOne(fields);
    const mayBeList = key ? key === "n" && looksLikeList(fields.stones) : readAsOne;
    return (
      <>
        <div
          class={`fields ${hasSolver ? "with-solver" : ""} ${wordy(/^(game.(square|divisor)|form.solve)$/)}`}
          onPaste={pasteWithBreaks}
        >
          <Select
            id="game"
            look="field"
            label={say("form.game")}
            options={menuOf(fields)}
            chosen={fields.game}
            choose={form.chooseGame}
          />
          <TextField
            id="stones"
            label={say(fields.isSeveral ? "form.piles" : "form.n")}
            text={fields.stones}
            isRefused={key === "n" || key === "piles"}
            type={(text) => form.type("stones", text)}
            enter={() => form.solve()}
          />
          {hasSolver && (
            <Select
              id="solver"
              look="field"
              label={say("form.solver")}
              options={fields.solvers.map((solver) => [solver, say(`solver.${solver}`)])}
              chosen={fields.solver}
              choose={(solver) => form.solve({ solver })}
            />
          )}
          <Button class="primary" action={() => form.solve()}>
            {say("form.solve")}
          </Button>
        </div>
        {complaint(fields, "stones")}
        {!fields.problem && caution(countAmongPiles(fields), readAsOne)}
        {mayBeList && (
          <Button class="link put-by" action={() => form.useSeveralPiles(true)}>
            {say("form.readAsPiles")}
          </Button>
        )}
        {otherRules(fields, form)}
      </>
    );
  },
  settle(element, { problem }, model) {
    // A mistyped tag far down an article must not scroll to itself.
    showOnce(problem, element.querySelector(".problem"), problem !== model.question.unreadable);
  },
};
