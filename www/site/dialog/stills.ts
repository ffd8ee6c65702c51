// The figure for places that run no script: an SVG or Markdown. Neither gives a hidden answer away.

import type { Operation, Operations, Problem } from "../../engine/protocol.js";
import type { Description, Story } from "../../engine/results.js";
import { LANGUAGES } from "../../listings/languages.js";
import { listing } from "../../listings/listing.js";
import { about, solverShown } from "../../model/asking.js";
import { type Attributes, questionOf, spell } from "../../model/attributes.js";
import { codeWarning, objectionToCode } from "../../model/code.js";
import { asksFirst, readSettings, type Settings } from "../../model/settings.js";
import { unplayed } from "../../model/story.js";
import { askAsWritten } from "../internals.js";
import { graphFooting } from "./graph-footing.js";
import { linePicture } from "./line-picture.js";
import { costTable, fenced, MOST_ROWS, outcomeTable, storyTable } from "./markdown.js";
import { panelPicture } from "./panel-picture.js";
import { animatedPicture, type Look, stillPicture } from "./stage-picture.js";
import { MOST_MOVES } from "./svg-file.js";

export type Form = "picture" | "animated" | "markdown";

const GAME = ["stage", "line", "caption", "moves", "verdict"];
/** The panels that each form can hold, the one that it prefers first. */
const SUBJECTS: Record<Form, string[]> = {
  animated: ["stage"],
  picture: ["stage", "game-tree", "graph", "call-tree", "table", "map", "chart", "statistics", "line"],
  markdown: ["code", "table", "map", "compare", ...GAME, "graph", "game-tree"],
};
const PANELS_OF_VIEW = { watch: ["stage"], play: ["stage"], solvers: ["call-tree", "code"], pattern: ["map"] };

export class Stills {
  readonly #settings: Settings;

  constructor(
    private readonly attributes: Attributes,
    private readonly preview: HTMLElementTagNameMap["takeaway-game"],
    private readonly signal: AbortSignal,
  ) {
    const settings = readSettings(attributes);
    this.#settings = { ...settings, hideAnswer: asksFirst(settings) };
  }

  /** The panel that a file of this form would hold. */
  subjectOf(form: Form): string | undefined {
    const { show, view } = this.#settings;
    return SUBJECTS[form].find((name) => (show ?? PANELS_OF_VIEW[view]).includes(name));
  }

  /** Why a form cannot be had, if it cannot. Of a game, the start can always be shown. */
  obstacleTo(form: Form): Form | "secret" | undefined {
    const subject = this.subjectOf(form);
    if (!subject) return form;
    return this.#settings.hideAnswer && !GAME.includes(subject) ? "secret" : undefined;
  }

  async animated(): Promise<string> {
    const [story, look] = [await this.#story(), { ...this.#look, speed: await this.#speed() }];
    // The reader's own game cannot be stepped through.
    const hasGraph = !this.#settings.hideAnswer && this.#settings.view !== "play";
    const steps = Math.min(MOST_MOVES, story.turns.length);
    return animatedPicture(story, look, hasGraph ? await graphFooting(this.preview, look.colour, steps) : undefined);
  }

  async picture(): Promise<string | undefined> {
    const [subject, { preview }, { colour }] = [this.subjectOf("picture"), this, this.#look];
    if (subject === "stage") {
      const footing = this.#settings.hideAnswer ? undefined : await graphFooting(preview, colour);
      return stillPicture(await this.#story(), preview.step, this.#look, footing);
    }
    if (subject === "line") return linePicture(await this.#story(), colour);
    // A run that has not begun is an empty picture, so the finished one is taken instead.
    const isEmpty = (subject === "call-tree" || subject === "table") && preview.step === 0;
    if (isEmpty) preview.goTo(Number.MAX_SAFE_INTEGER);
    await Promise.resolve();
    const picture = panelPicture(preview.shadowRoot?.querySelector(`[part=${subject}]`), colour);
    if (isEmpty) preview.goTo(0);
    return picture;
  }

  async markdown(): Promise<string | Problem> {
    const { players } = this.#settings;
    const [subject, description] = [this.subjectOf("markdown"), await this.describe()];
    if (subject === "code") return objectionToCode(description) ?? this.#code(description);
    if (subject === "compare") return this.#costs(description);
    if (subject === "table" || subject === "map") return this.#outcomes(description, subject === "map");
    return storyTable(await this.#story(), players, this.#look.isJudged);
  }

  /** A spelling such as `0,5` needs the engine. */
  async #speed(): Promise<number> {
    const { speed, isPending } = this.#settings;
    return isPending && this.attributes.speed
      ? this.#ask("decimal", { text: this.attributes.speed }).catch(() => speed)
      : speed;
  }

  get #look(): Look {
    const { players, speed, hideAnswer, view, hints } = this.#settings;
    const palette = getComputedStyle(this.preview.shadowRoot?.querySelector(".frame") as Element);
    const isJudged = !hideAnswer && (view !== "play" || hints);
    return { players, speed, isJudged, colour: (name) => palette.getPropertyValue(`--${name}`).trim() };
  }

  #ask<Name extends Operation>(operation: Name, question: object): Promise<Operations[Name]> {
    return askAsWritten(operation, question, { signal: this.signal });
  }

  describe(): Promise<Description> {
    return this.#ask("describe", questionOf(this.attributes));
  }

  #code(description: Description): string {
    const { "code-language": language, show } = this.#settings;
    const solver = solverShown(description, show);
    const warning = codeWarning(description, solver);
    return fenced(language, listing(solver, description, LANGUAGES[language])) + (warning ? `\n${warning}\n` : "");
  }

  /** A solver that cannot reach n is left out, unless none can. */
  async #costs(description: Description): Promise<string> {
    const { solvers, order } = description;
    const costs = solvers.map((solver) => this.#ask("cost", about(description, { solver, order })));
    const counted = (await Promise.allSettled(costs)).flatMap((result) =>
      result.status === "fulfilled" ? result.value : [],
    );
    return costTable(counted.length > 0 ? counted : await Promise.all(costs));
  }

  async #outcomes({ game, misere, position, smallestPile }: Description, isMap: boolean): Promise<string> {
    const text = this.attributes["up-to"];
    const last = isMap ? (text ? await this.#ask("number", { text }) : Number.POSITIVE_INFINITY) : Number(position);
    const sequence = (of: string): Promise<Float64Array> =>
      this.#ask("sequence", { game, misere, upTo: MOST_ROWS, of });
    const colourBy = isMap ? this.#settings["colour-by"] : "outcome";
    const values = colourBy === "outcome" ? undefined : await sequence(colourBy);
    return outcomeTable({ colourBy, first: smallestPile, last, losing: await sequence("losing"), values });
  }

  async #story(): Promise<Story> {
    const { view, step, hideAnswer } = this.#settings;
    const description = await this.describe();
    const { opening, position } = description;
    if (view === "play") {
      const moves = spell([...opening.slice(0, step ?? undefined), this.attributes.played ?? ""]);
      return (await this.#ask("play", { ...about(description), opening: moves })).story;
    }
    return hideAnswer ? unplayed(position) : (await this.#ask("watch", { ...about(description), opening })).story;
  }
}
