// The question: game and n, with the other rules behind a disclosure.

import type { VNode } from "preact";
import type { Solver } from "../engine/results.js";
import { switched } from "../model/attributes.js";
import type { Fields, Form } from "../model/form.js";
import { done } from "../model/requests.js";
import { Button, Checkbox, Chips, Complaint, type Option, Select, TextField } from "../ui/controls.js";
import { positionText } from "../words/numbers.js";
import { phrase, say, tell } from "../words/say.js";
import type { Panel } from "./panel.js";

function messageOf({ problem, kept }: Fields): string | undefined {
  if (!problem) return undefined;
  const still = typeof kept?.position === "number" ? "form.stillPile" : "form.stillPiles";
  return tell(...problem.sentences, ...(kept ? [phrase(still, { position: positionText(kept.position) })] : []));
}

function gamesOf({ rules }: Fields, isMain: boolean): Option<string>[] {
  return (rules?.games ?? []).filter((one) => one.isMain === isMain).map(({ game, title }) => [game, tell(title)]);
}

function OtherRules({ fields, form, complaint }: { fields: Fields; form: Form; complaint: string | undefined }): VNode {
  const submitMoves = (): void => form.submitMoves(fields.moves);
  return (
    <details class="rules" part="rules">
      <summary>{say("form.rules")}</summary>
      <div class="stack">
        <Chips
          label={say("form.otherGames")}
          options={gamesOf(fields, false)}
          chosen={fields.rules?.game}
          choose={(game) => form.submit({ game })}
        />
        <div class="row ends">
          <TextField
            id="moves"
            label={say("form.moves")}
            text={fields.moves}
            example={say("form.movesExample")}
            isRefused={Boolean(complaint)}
            type={(text) => form.type("moves", text)}
            enter={submitMoves}
          />
          <Button action={submitMoves}>{say("form.useMoves")}</Button>
        </div>
        <Complaint id="moves" text={complaint} />
        <div class="row">
          <Checkbox
            label={say("form.misere")}
            isOn={fields.isMisere}
            change={(isOn) => form.submit({ misere: switched(isOn) })}
          />
          <Checkbox label={say("form.several")} isOn={fields.key === "piles"} change={form.useSeveralPiles} />
        </div>
      </div>
    </details>
  );
}

export const form: Panel<Fields> = {
  // It is drawn at once, and so needs no room kept for it.
  height: () => 0,
  ask: ({ form }) => done(form.fields()),
  draw(fields, { form }, { has }) {
    const { rules, key, problem, kept } = fields;
    const message = messageOf(fields);
    const isAboutMoves = problem?.key === "game" && kept;
    const games = gamesOf(fields, true);
    if (rules && !games.some(([game]) => game === rules.game)) games.push([rules.game, tell(rules.title)]);
    // With tabs, the Solvers tab is the one place for that choice.
    const hasSolver = !has("tabs");
    const solvers: Solver[] = ["auto", ...(key === "n" && rules ? rules.solvers : [])];
    return (
      <>
        <div class={hasSolver ? "question with-solver" : "question"}>
          <Select
            id="game"
            look="field"
            label={say("form.game")}
            options={games}
            chosen={rules?.game}
            choose={(game) => form.submit({ game })}
          />
          <TextField
            id="stones"
            label={say(`form.${key}`)}
            text={fields.stones}
            isNumeric={key === "n"}
            isRefused={problem?.key === key}
            type={(text) => form.type("stones", text)}
            enter={() => form.submit()}
          />
          {hasSolver && (
            <Select
              id="solver"
              look="field"
              label={say("form.solver")}
              options={solvers.map((solver) => [solver, say(`solver.${solver}`)])}
              chosen={solvers.find((solver) => solver === rules?.solver) ?? "auto"}
              choose={(solver) => form.submit({ solver })}
            />
          )}
          <Button class="primary" action={() => form.submit()}>
            {say("form.solve")}
          </Button>
        </div>
        <Complaint id="stones" text={isAboutMoves ? undefined : message} />
        <OtherRules fields={fields} form={form} complaint={isAboutMoves ? message : undefined} />
      </>
    );
  },
};
