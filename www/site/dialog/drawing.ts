// The figure as a file, drawn by the renderer that the command uses.

import { problemOf } from "../../engine/problem.js";
import type { Problem } from "../../engine/protocol.js";
import type { Options } from "../../engine/query.js";
import type { Attributes } from "../../model/figure/attributes.js";
import { canvasRaster } from "../../picture/canvas.js";
import type { Picture } from "../../picture/interface.js";
import { MEDIA_TYPES } from "../../picture/options.js";
import { drawPicture } from "../../picture/picture.js";
import { absent, panelsOf } from "./figure.js";

const LONGEST_WAIT_MILLISECONDS = 5000;

/** `still` is what takes an animation's place where the figure cannot move. */
export const KINDS = {
  png: { format: "png", still: "png" },
  gif: { format: "gif", still: "png" },
  svg: { format: "svg", still: "svg" },
  animated: { format: "svg", still: "svg" },
} as const;
export type Kind = keyof typeof KINDS;

export interface FileChoice {
  kind: Kind;
  width: number;
  /** Twice the pixels each way. */
  isSharp: boolean;
}

/** The two arguments of `render`. */
export interface Recipe {
  attributes: Attributes;
  options: { format: (typeof KINDS)[Kind]["format"]; width: number; scale: number };
}

export interface Drawn {
  kind: Kind;
  recipe: Recipe;
  picture: Picture;
  blob: Blob;
  url: string;
}

function recipeFor(figure: Attributes, { kind, width, isSharp }: FileChoice): Recipe {
  const { format } = KINDS[kind];
  const panels = panelsOf(figure)?.filter((name) => name !== "playback");
  const attributes = {
    ...figure,
    ...absent(["loop", "controls", "help", ...(KINDS[kind].still === kind ? (["speed"] as const) : [])]),
    autoplay: kind === "animated" ? "" : null,
    show: panels?.join(" ") || figure.show,
  };
  return { attributes, options: { format, width, scale: isSharp && format !== "svg" ? 2 : 1 } };
}

/** The figure's pre-rendered tag, unless it cannot be made or would keep a download waiting. */
export function prerenderIfQuick(figure: Attributes): Promise<string | undefined> {
  const signal = AbortSignal.timeout(LONGEST_WAIT_MILLISECONDS);
  return drawPicture(figure, { format: "html", signal }, canvasRaster).then(
    ({ data }) => data,
    () => undefined,
  );
}

export class Drawing {
  /** The last that was finished. It stays on show until the next one is. */
  last: Drawn | undefined;
  /** The figure in plain Markdown or as its pre-rendered tag, where that was asked for. */
  text: string | undefined;
  problem: Problem | undefined;
  /** The share of the work that is done, or none once all of it is. */
  progress: number | undefined;
  canMove = true;
  #work = new AbortController();

  constructor(private readonly onChange: () => void) {}

  /** The file of the figure as it is now. */
  get file(): Drawn | undefined {
    return this.progress === undefined ? this.last : undefined;
  }

  start(figure: Attributes, choice: FileChoice): Promise<void> {
    return this.#attempt(async (options) => {
      const { still } = KINDS[choice.kind];
      // The still is quick, and tells whether there is anything to animate.
      await this.#draw(figure, { ...choice, kind: still }, options);
      if (still !== choice.kind && this.canMove) await this.#draw(figure, choice, options);
    });
  }

  startText(figure: Attributes, format: "markdown" | "html"): Promise<void> {
    return this.#attempt(async (options) => {
      this.text = (await drawPicture(figure, { ...options, format }, canvasRaster)).data;
    });
  }

  stop(): void {
    this.#work.abort();
    this.#keep(undefined);
    [this.progress, this.problem, this.text] = [undefined, undefined, undefined];
  }

  async #draw(figure: Attributes, choice: FileChoice, options: Options): Promise<void> {
    const [recipe, { kind }] = [recipeFor(figure, choice), choice];
    const picture = await drawPicture(recipe.attributes, { ...recipe.options, ...options }, canvasRaster);
    const blob = new Blob([picture.data], { type: MEDIA_TYPES[recipe.options.format] });
    this.#keep({ kind, recipe, picture, blob, url: URL.createObjectURL(blob) });
    this.canMove = picture.canMove;
  }

  /** It takes the place of any work that is under way. */
  async #attempt(work: (options: Options) => Promise<void>): Promise<void> {
    this.#work.abort();
    this.#work = new AbortController();
    const { signal } = this.#work;
    const report = (progress: number | undefined): void => {
      if (signal.aborted) return;
      this.progress = progress;
      this.onChange();
    };
    [this.progress, this.problem, this.text] = [0, undefined, undefined];
    try {
      await work({ signal, onProgress: ({ fraction }) => report(fraction ?? 0) });
    } catch (error) {
      if (signal.aborted) return;
      this.problem = problemOf(error);
      this.#keep(undefined);
    }
    report(undefined);
  }

  #keep(drawn: Drawn | undefined): void {
    if (this.last) URL.revokeObjectURL(this.last.url);
    this.last = drawn;
  }
}
