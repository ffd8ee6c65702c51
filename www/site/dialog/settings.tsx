// The fields and switches for the attributes that the chosen panels have a use for.

import "../../words/en/form.js";
import "../../words/en/pattern.js";
import "../../words/en/playback.js";
import "../../words/en/solvers.js";
import { type ComponentChildren, type ComponentProps, Fragment, type VNode } from "preact";
import { LANGUAGES } from "../../listings/languages.js";
import { solverShown } from "../../model/figure/asking.js";
import { type Attribute, isOn, switched } from "../../model/figure/attributes.js";
import { asksFirst, CHOICES, readSettings } from "../../model/figure/settings.js";
import { hasMap } from "../../model/figure/tools.js";
import { fieldAt } from "../../model/form/row-texts.js";
import { colouringsOf, SHORTEST_MAP, usualColouring } from "../../model/pattern/pattern.js";
import { solverName } from "../../model/solver/solver-names.js";
import { pasteWithBreaks } from "../../panels/form/fields.js";
import { RowField } from "../../panels/form/row-field.js";
import { speedOptions } from "../../panels/playback/transport.js";
import { Checkbox, Complaint, type Option, Select, TextField } from "../../ui/controls.js";
import { digits } from "../../words/numbers.js";
import { say, tell } from "../../words/say.js";
import { saySite } from "../words.js";
import type { Draft, Typing } from "./draft.js";
import type { Embedding } from "./embedding.js";
import { cursorOf, panelsOf, withSolver } from "./figure.js";

type Menu = "view" | "controls" | "theme" | "code-language" | "colour-by";

function select(
  name: Attribute,
  label: string,
  options: Option<string>[],
  chosen: string,
  choose: (value: string) => void,
): VNode {
  return <Select key={name} id={`embed-${name}`} look="field" {...{ label, options, chosen, choose }} />;
}

function menu<Name extends Menu>(
  draft: Draft,
  name: Name,
  textOf: (value: (typeof CHOICES)[Name][number]) => string,
): VNode {
  const values: readonly (typeof CHOICES)[Name][number][] = CHOICES[name];
  const { figure, description } = draft;
  const lacksPattern = figure.row || (description && !hasMap(description));
  const options = values
    .filter((value) => !(lacksPattern && value === "pattern"))
    .filter((value) => name !== "colour-by" || colouringsOf(description).some((one) => one === value))
    .map((value): Option<string> => [value, textOf(value)]);
  const label = name === "colour-by" ? say("map.colourBy") : saySite(`embed.${name as "view"}`);
  const usual = name === "colour-by" ? usualColouring(description, panelsOf(figure)?.includes("guess")) : values[0];
  return select(name, label, options, figure[name] ? readSettings(figure)[name] : String(usual), (value) =>
    draft.set({ [name]: value === usual ? null : value }),
  );
}

/** The figure's own refusal, where it is about this attribute. */
function blameOn({ refusal }: Embedding, name: Attribute): string | undefined {
  return fieldAt(refusal?.key) === name ? refusal?.text : undefined;
}

/** A field, and under its row the reason why it is refused. */
function checked(field: ComponentProps<typeof TextField>, refusal: string | undefined, Field = TextField): VNode {
  return (
    <Fragment key={field.id}>
      <Field {...field} isRefused={Boolean(refusal)} />
      <Complaint id={field.id} text={refusal} />
    </Fragment>
  );
}

function field(embedding: Embedding, name: Attribute, label: string, example: string, isNumeric = true): VNode {
  const { draft } = embedding;
  const type = (text: string): void => draft.set({ [name]: text || null });
  return checked(
    { id: `embed-${name}`, text: draft.figure[name] ?? "", label, example, isNumeric, type },
    blameOn(embedding, name),
  );
}

function refusalOf(typing: Typing<unknown> | undefined): string | undefined {
  return typing?.problem && tell(...typing.problem.sentences);
}

function fields(embedding: Embedding): ComponentChildren {
  const { draft, isLive, drawing } = embedding;
  const { figure, description } = draft;
  const { show, view, speed } = readSettings(figure);
  const cursor = cursorOf(figure);
  // A board's map has no settings.
  const showsMap = description?.kind !== "board" && (show?.includes("map") ?? view === "pattern");
  return [
    !show && menu(draft, "view", (view) => say(`view.${view}`)),
    !show && menu(draft, "controls", (controls) => saySite(`controls.${controls}`)),
    cursor === "run" &&
      description &&
      select(
        "solver",
        say("form.solver"),
        description.solvers.map((solver) => [solver, solverName(solver, description.rowGame)]),
        figure.solver ?? solverShown({ ...description, solver: "auto" }, show),
        (solver) => draft.use(withSolver(figure, solver)),
      ),
    (show?.includes("code") ?? cursor === "run") && menu(draft, "code-language", (name) => LANGUAGES[name].name),
    description &&
      (showsMap || ["pattern", "statistics", "guess"].some((name) => show?.includes(name))) &&
      field(
        embedding,
        "up-to",
        say("map.field.up-to"),
        digits(Math.max(SHORTEST_MAP, Number(description.position) || 0)),
      ),
    description && showsMap && field(embedding, "row-width", say("map.field.row-width"), digits(description.rowWidth)),
    showsMap && menu(draft, "colour-by", (kind) => say(`map.colour.${kind}`)),
    show?.includes("guess") && field(embedding, "guess", saySite("embed.guess"), "n % 5 != 0", false),
    cursor === "play" && field(embedding, "played", saySite("embed.movesPlayed"), "", false),
    cursor === "game" && field(embedding, "opening", saySite("embed.opening"), saySite("embed.bestPlay"), false),
    (cursor === "game" || cursor === "run") && [
      field(embedding, "step", saySite("embed.startStep"), ""),
      (isLive || drawing.canMove) &&
        select("speed", say("playback.speed"), speedOptions(speed), String(speed), (value) =>
          draft.set({ speed: value === "1" ? null : value }),
        ),
    ],
    menu(draft, "theme", (theme) => saySite(`theme.${theme}`)),
  ];
}

function switches({ draft, isLive, delivery, drawing }: Embedding): ComponentChildren {
  const { figure } = draft;
  const [settings, cursor] = [readSettings(figure), cursorOf(figure)];
  const toggle = (name: "autoplay" | "loop" | "hide-answer" | "quiz" | "hints"): VNode => (
    <Checkbox
      key={name}
      label={saySite(`embed.${name}`)}
      isOn={isOn(figure[name])}
      change={(isWanted) => draft.set({ [name]: switched(isWanted) })}
    />
  );
  const steps = cursor === "game" || cursor === "run";
  const isExercise = cursor === "play" || asksFirst(settings) || settings.quiz || !settings.help;
  return [
    steps &&
      (isLive || (delivery.destination === "markdown" && delivery.form !== "text" && drawing.canMove)) &&
      toggle("autoplay"),
    steps && isLive && toggle("loop"),
    (settings.hideAnswer || !settings.show?.includes("question")) && toggle("hide-answer"),
    cursor === "run" && toggle("quiz"),
    cursor === "play" && settings.help && toggle("hints"),
    isLive && isExercise && (
      <Checkbox
        key="help"
        label={saySite("embed.help")}
        isOn={settings.help}
        change={(isWanted) => draft.set({ help: isWanted ? null : "false" })}
      />
    ),
  ];
}

function positionFields(embedding: Embedding): VNode[] {
  const { draft } = embedding;
  const { figure, positionNames, typedPosition } = draft;
  const refused = positionNames.find((name) => name === fieldAt(typedPosition?.problem?.key)) ?? positionNames[0];
  return positionNames.map((name, place) =>
    checked(
      {
        id: place === 0 ? "embed-position" : `embed-${name}`,
        label: say(name === "piles" ? "form.piles" : figure.row ? `field.${name}` : "form.n"),
        text: typedPosition?.text[name] ?? figure[name] ?? "",
        type: (text) => draft.typePosition(name, text),
      },
      (name === refused ? refusalOf(typedPosition) : undefined) ?? blameOn(embedding, name),
      name === "n" ? TextField : RowField,
    ),
  );
}

export function settings(embedding: Embedding): VNode {
  const { figure, typedPlayers, typePlayers } = embedding.draft;
  const players = {
    id: "embed-players",
    label: saySite("embed.players"),
    text: typedPlayers?.text ?? figure.players ?? "",
    example: readSettings({}).players.join(","),
    type: typePlayers,
  };
  return (
    <>
      <div class="fields" onPaste={figure.row || figure.piles ? pasteWithBreaks : undefined}>
        {positionFields(embedding)}
        {fields(embedding)}
        {checked(players, refusalOf(typedPlayers))}
      </div>
      <div class="switches">{switches(embedding)}</div>
    </>
  );
}
