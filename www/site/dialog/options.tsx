// The Embed dialog's choices: the panels, and the attributes that those panels have a use for.

import type { VNode } from "preact";
import type { Solver } from "../../engine/results.js";
import { LANGUAGES } from "../../listings/languages.js";
import { type Attributes, isOn, switched } from "../../model/attributes.js";
import { SHORTEST_MAP } from "../../model/pattern.js";
import { asksFirst, CHOICES, readSettings } from "../../model/settings.js";
import { Checkbox, Chips, Complaint, Select, TextField } from "../../ui/controls.js";
import { digits } from "../../words/numbers.js";
import { say, tell } from "../../words/say.js";
import { internals } from "../internals.js";
import { saySite } from "../words.js";
import type { Embedding } from "./embedding.js";
import { PRESETS, solverFor } from "./presets.js";

export function panelPicker(embedding: Embedding): VNode {
  const { choices } = embedding;
  const panels = choices.panels ?? [];
  return (
    <>
      <Chips
        label={saySite("embed.presets")}
        options={PRESETS.map((preset) => [preset, saySite(`preset.${preset}`)])}
        chosen={choices.preset}
        choose={(preset) => embedding.choose((choices) => choices.usePreset(preset))}
      />
      <details>
        <summary>{saySite("embed.oneByOne")}</summary>
        <div class="panel-list" role="group" aria-label={saySite("embed.panels")}>
          {internals.panels.map((name) => (
            <label class="switch">
              <input
                type="checkbox"
                checked={panels.includes(name)}
                disabled={panels.join() === name}
                onChange={() => embedding.choose((choices) => choices.toggle(name, !panels.includes(name)))}
              />
              <code>{name}</code>
            </label>
          ))}
        </div>
        <p class="quiet">{saySite("embed.panelRules")}</p>
      </details>
    </>
  );
}

export function options(embedding: Embedding): VNode {
  const { choices, description } = embedding;
  const { attributes, panels, cursor, step, played } = choices;
  const settings = readSettings(attributes);
  const set = (changes: Attributes): void => embedding.choose((choices) => choices.set(changes));

  function menu<Name extends "view" | "controls" | "theme" | "code-language">(
    name: Name,
    label: (value: (typeof CHOICES)[Name][number]) => string,
    choose: (value: string | null) => void = (value) => set({ [name]: value }),
  ): VNode {
    const values: readonly (typeof CHOICES)[Name][number][] = CHOICES[name];
    return (
      <Select
        id={`embed-${name}`}
        look="field"
        label={saySite(`embed.${name as "view"}`)}
        options={values.map((value) => [value, label(value)])}
        chosen={settings[name]}
        choose={(value) => choose(value === values[0] ? null : value)}
      />
    );
  }
  const toggle = (name: "autoplay" | "loop" | "hide-answer" | "quiz" | "hints"): VNode => (
    <Checkbox
      key={name}
      label={saySite(`embed.${name}`)}
      isOn={isOn(attributes[name])}
      change={(isWanted) => set({ [name]: switched(isWanted) })}
    />
  );

  // The preview names a value that cannot be read.
  const number = (name: "up-to" | "row-width", standard: number): VNode => (
    <TextField
      key={name}
      id={`embed-${name}`}
      label={say(`map.field.${name}`)}
      text={attributes[name] ?? ""}
      example={digits(standard)}
      isNumeric
      type={(text) => set({ [name]: text || null })}
    />
  );

  const players = embedding.typedPlayers ?? attributes.players ?? "";
  const { problem } = readSettings({ players });
  const refusal = problem && tell(...problem.sentences);
  const solvers: Solver[] = [
    "auto",
    ...(description?.solvers ?? []).filter((solver) => solverFor(panels ?? [], solver)),
  ];
  const canPlay = cursor === "game" || cursor === "run";
  return (
    <>
      <div class="choices">
        {!panels && menu("view", (view) => say(`view.${view}`))}
        {!panels &&
          menu(
            "controls",
            (controls) => saySite(`controls.${controls}`),
            (controls) => embedding.choose((choices) => choices.frame({ controls })),
          )}
        {panels && cursor === "run" && (
          <Select
            id="embed-solver"
            look="field"
            label={say("form.solver")}
            options={solvers.map((solver) => [solver, say(`solver.${solver}`)])}
            chosen={attributes.solver ?? "auto"}
            choose={(solver) => set({ solver: solver === "auto" ? null : solver, step: null })}
          />
        )}
        {(panels?.includes("code") ?? cursor === "run") && menu("code-language", (name) => LANGUAGES[name].name)}
        {panels?.includes("map") &&
          description && [
            number("up-to", Math.max(SHORTEST_MAP, Number(description.position) || 0)),
            number("row-width", description.rowWidth),
          ]}
        {menu("theme", (theme) => saySite(`theme.${theme}`))}
        <TextField
          id="players"
          label={saySite("embed.players")}
          text={players}
          example={readSettings({}).players.join(",")}
          isRefused={Boolean(refusal)}
          type={embedding.typePlayers}
        />
      </div>
      <Complaint id="players" text={refusal} />
      <div class="switches">
        {canPlay && [toggle("autoplay"), toggle("loop")]}
        {!panels?.includes("question") && toggle("hide-answer")}
        {cursor === "run" && toggle("quiz")}
        {cursor === "play" && settings.help && toggle("hints")}
        {(cursor === "play" || asksFirst(settings) || settings.quiz || !settings.help) && (
          <Checkbox
            label={saySite("embed.help")}
            isOn={settings.help}
            change={(isWanted) => set({ help: isWanted ? null : "false" })}
          />
        )}
        {played && (
          <Checkbox
            label={saySite("embed.played")}
            isOn={Boolean(attributes.played)}
            change={(isWanted) => set({ played: isWanted ? played : null })}
          />
        )}
        {step && (
          <Checkbox
            label={saySite("embed.step", { step })}
            isOn={Boolean(attributes.step)}
            change={(isWanted) => set({ step: isWanted ? String(step) : null })}
          />
        )}
      </div>
    </>
  );
}
