// The first question, what to show: a few pictured presets, and every panel with what it shows.

import type { VNode } from "preact";
import type { Description } from "../../engine/results.js";
import { hasMap } from "../../model/figure/tools.js";
import { PANELS, type PublicPanel, registrationOf } from "../../panels/registry.js";
import { Button } from "../../ui/controls.js";
import { saySite } from "../words.js";
import type { Draft } from "./draft.js";
import { panelsOf, withPanel } from "./figure.js";
import { PRESETS, type Preset, presetOf } from "./presets.js";
import { sketchOf } from "./sketches.js";

const PANEL_OF_PRESET: Partial<Record<Preset, PublicPanel>> = { tree: "game-tree", map: "map" };
const GROUPS = ["game", "run", "any"] as const;

function groupOf(panel: PublicPanel): (typeof GROUPS)[number] {
  const { follows } = registrationOf(panel);
  return follows === "game" || follows === "run" ? follows : "any";
}

/** The panels that need more of a game than its moves. */
const NEEDS: Partial<Record<PublicPanel, (game: Description) => boolean>> = {
  "nim-values": (game) => game.hasNimValues || game.showsNimValues,
  myths: (game) => game.hasWrongIdeas,
  pattern: (game) => game.hasPattern,
  guess: (game) => game.hasPattern,
  statistics: (game) => game.hasPattern,
  map: hasMap,
};

/** A game is not offered the panels that it would refuse. */
function isOffered(panel: PublicPanel, { figure, description }: Draft): boolean {
  if (!figure.row && (!description || description.kind === "amounts")) return true;
  const suits = figure.row ? !registrationOf(panel).needsPiles : NEEDS[panel]?.(description as Description) !== false;
  return suits && (panel !== "game-tree" || description?.showsTree !== false);
}

export function presetPicker(draft: Draft): VNode {
  const [chosen, { piles, row }] = [presetOf(draft.figure), draft.figure];
  const lacksMap = piles && (draft.description?.kind ?? "amounts") === "amounts";
  const presets = PRESETS.filter((preset) => {
    const panel = PANEL_OF_PRESET[preset];
    return !panel || preset === chosen || isOffered(panel, draft);
  });
  return (
    <section class="what">
      <h3 id="embed-what">{saySite("embed.what")}</h3>
      <div class="presets" role="group" aria-labelledby="embed-what">
        {presets.map((preset) => (
          <Button
            key={preset}
            aria-pressed={preset === chosen}
            action={!(lacksMap && preset === "map") && (() => draft.usePreset(preset))}
          >
            {sketchOf(preset, Boolean(row))}
            {saySite(`preset.${preset}`)}
          </Button>
        ))}
      </div>
      {lacksMap && <p class="quiet">{saySite("embed.onePile")}</p>}
    </section>
  );
}

/** The list opens below the fold of the column that it is in. */
function showOpened({ currentTarget: list }: { currentTarget: HTMLDetailsElement }): void {
  if (list.open) list.scrollIntoView({ block: "nearest" });
}

export function panelPicker(draft: Draft): VNode {
  const chosen = panelsOf(draft.figure) ?? [];
  const box = (name: PublicPanel): VNode => (
    <label key={name}>
      <input
        type="checkbox"
        aria-labelledby={`panel-${name}`}
        aria-describedby={`about-${name}`}
        checked={chosen.includes(name)}
        disabled={chosen.join() === name}
        onChange={() => draft.use(withPanel(draft.figure, name, !chosen.includes(name)))}
      />
      <span id={`panel-${name}`}>{saySite(`panel.${name}`)}</span>
      <small id={`about-${name}`}>{saySite(`about.${name}`)}</small>
    </label>
  );
  return (
    <details class="panel-list" onToggle={showOpened}>
      <summary>{saySite("embed.oneByOne")}</summary>
      <p class="quiet">{saySite("embed.panelRules")}</p>
      {GROUPS.map((group) => (
        <fieldset key={group}>
          <legend>{saySite(`panels.${group}`)}</legend>
          {(Object.keys(PANELS) as PublicPanel[])
            .filter((name) => groupOf(name) === group && (chosen.includes(name) || isOffered(name, draft)))
            .map(box)}
        </fieldset>
      ))}
    </details>
  );
}
