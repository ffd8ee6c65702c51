// The figure for places that run no script: an SVG or Markdown. Neither gives a hidden answer away.

import type { Description, Story } from "../../engine/results.js";
import type { Internals } from "../../internals.js";
import { LANGUAGES } from "../../listings/languages.js";
import { listing } from "../../listings/listing.js";
import { about, solverShown } from "../../model/asking.js";
import { type Attributes, questionOf, spell } from "../../model/attributes.js";
import { readSettings, type Settings } from "../../model/settings.js";
import { unplayed } from "../../model/story.js";
import { fenced, MOST_ROWS, outcomeTable, storyTable } from "./markdown.js";
import { panelPicture } from "./panel-picture.js";
import { animatedPicture, type Look, stillPicture } from "./stage-picture.js";

export type Obstacle = "onlyStage" | "noPicture" | "secret";

const DRAWN = ["call-tree", "table", "map", "chart", "statistics"];
const PANELS_OF_VIEW = { watch: ["stage"], play: ["stage"], solvers: ["table", "code"], pattern: ["map"] };

export class Stills {
  readonly #settings: Settings;

  constructor(
    private readonly attributes: Attributes,
    private readonly preview: HTMLElementTagNameMap["takeaway-game"],
    private readonly internals: Internals,
    readonly signal: AbortSignal,
  ) {
    this.#settings = readSettings(attributes);
  }

  /** Why each cannot be had, where it cannot. */
  get obstacles(): Record<"animated" | "picture" | "markdown", Obstacle | undefined> {
    const secret = this.#settings.hideAnswer ? "secret" : undefined;
    const isGame = this.#has("stage") || (this.#has("line", "moves") && !this.#has(...DRAWN));
    const picture = isGame ? undefined : this.#has(...DRAWN) ? secret : "noPicture";
    return {
      picture,
      animated: picture ?? (isGame ? undefined : "onlyStage"),
      markdown: this.#has("table", "map") && !this.#has("code", "stage") ? secret : undefined,
    };
  }

  async animated(): Promise<string> {
    return animatedPicture(await this.#story(), this.#look);
  }

  async picture(): Promise<string | undefined> {
    if (this.obstacles.animated) return panelPicture(this.preview.shadowRoot as ShadowRoot, this.#look.colour);
    return stillPicture(await this.#story(), this.preview.step, this.#look);
  }

  async markdown(): Promise<string> {
    const { players, "code-language": language, show } = this.#settings;
    const description = await this.#describe();
    const { game, misere, position, smallestPile } = description;
    if (this.#has("code")) {
      return fenced(language, listing(solverShown(description, show), description, LANGUAGES[language]));
    }
    if (this.#has("stage") || !this.#has("table", "map") || typeof position !== "number")
      return storyTable(await this.#story(), players, this.#look.isJudged);
    const text = this.attributes["up-to"];
    const extent = text ? await this.internals.ask("number", { text }, this) : Number.POSITIVE_INFINITY;
    const losing = await this.internals.ask("sequence", { game, misere, upTo: MOST_ROWS }, this);
    return outcomeTable(losing, smallestPile, this.#has("map") ? extent : position);
  }

  get #look(): Look {
    const { players, speed, hideAnswer, view, hints } = this.#settings;
    const palette = getComputedStyle(this.preview.shadowRoot?.querySelector(".frame") as Element);
    const isJudged = !hideAnswer && (view !== "play" || hints);
    return { players, speed, isJudged, colour: (name) => palette.getPropertyValue(`--${name}`).trim() };
  }

  #has(...panels: string[]): boolean {
    const { show, view } = this.#settings;
    return (show ?? PANELS_OF_VIEW[view]).some((name) => panels.includes(name));
  }

  #describe(): Promise<Description> {
    return this.internals.ask("describe", questionOf(this.attributes), this);
  }

  async #story(): Promise<Story> {
    const { view, step, hideAnswer } = this.#settings;
    const description = await this.#describe();
    const { opening, position } = description;
    if (view === "play") {
      const moves = spell([...opening.slice(0, step ?? undefined), this.attributes.played ?? ""]);
      return (await this.internals.ask("play", { ...about(description), opening: moves }, this)).story;
    }
    if (hideAnswer) return unplayed(position);
    return (await this.internals.ask("watch", { ...about(description), opening }, this)).story;
  }
}
