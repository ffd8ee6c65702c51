// The figure that the author is making, and the typed text that is not part of it yet.

import { ask } from "../../engine/client.js";
import { problemOf } from "../../engine/problem.js";
import type { Problem } from "../../engine/protocol.js";
import type { Description } from "../../engine/results.js";
import { type Attributes, POSITION_ATTRIBUTES, questionOf } from "../../model/figure/attributes.js";
import { attributesOf } from "../../model/figure/current-question.js";
import { readSettings } from "../../model/figure/settings.js";
import { type RowField, writtenFields } from "../../model/form/row-texts.js";
import { language } from "../../words/language.js";
import { Reading } from "../../words/reading.js";
import { changed, picked } from "./figure.js";
import { type Preset, presetOf, withPreset } from "./presets.js";

/** A field whose text is checked first. While it is refused, the figure keeps its last good value. */
export interface Typing<Text = string> {
  text: Text;
  problem?: Problem | undefined;
}

/** Numbers are read in the page's language, as its figure reads them. */
export async function describe(figure: Attributes): Promise<{ description?: Description; problem?: Problem }> {
  const reading = Object.assign(new Reading(), { language: language() });
  const question = questionOf(figure);
  try {
    return { description: await ask("describe", reading.forEngine(question)) };
  } catch (error) {
    return { problem: reading.asWritten(problemOf(error), question) };
  }
}

export class Draft {
  /** The fields of a position are checked together, since two rows must be equally long. */
  typedPosition: Typing<Attributes> | undefined;
  typedPlayers: Typing | undefined;
  readonly #leftPresets = new Map<Preset | undefined, Attributes>();

  /** There is no description where the page's own question was refused. */
  constructor(
    public figure: Attributes,
    public description: Description | undefined,
    private readonly onFigure: () => void,
    private readonly onTyping: () => void,
  ) {}

  get positionNames(): (RowField | "piles")[] {
    const { figure } = this;
    return figure.row ? writtenFields(figure) : [figure.piles ? "piles" : "n"];
  }

  use(figure: Attributes): void {
    this.figure = figure;
    this.onFigure();
  }

  set(changes: Attributes): void {
    this.use(changed(this.figure, changes));
  }

  usePreset(preset: Preset): void {
    const { figure, description } = this;
    this.#leftPresets.set(presetOf(figure), figure);
    this.use(withPreset(figure, preset, description, this.#leftPresets.get(preset)));
  }

  /** Takes over a figure that may have another position. */
  async adopt(figure: Attributes): Promise<void> {
    this.typedPosition = undefined;
    this.description = (await describe(figure)).description;
    this.use(figure);
  }

  async typePosition(name: RowField | "piles", text: string): Promise<void> {
    const typing: Typing<Attributes> = { text: { ...this.typedPosition?.text, [name]: text } };
    this.typedPosition = typing;
    const position = { ...picked(this.figure, POSITION_ATTRIBUTES), ...typing.text };
    const { description, problem } = await describe(position);
    if (typing !== this.typedPosition) return;
    typing.problem = problem;
    if (!description) return this.onTyping();
    this.description = description;
    this.set(picked(attributesOf(description), POSITION_ATTRIBUTES));
  }

  readonly typePlayers = (text: string): void => {
    const { problem } = readSettings({ players: text });
    this.typedPlayers = { text, problem };
    if (problem) this.onTyping();
    else this.set({ players: text.trim() || null });
  };
}
