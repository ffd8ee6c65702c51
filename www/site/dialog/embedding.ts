// The Embed dialog's controller: the preview, the snippets and the files that follow from the author's choices.

import { type Copying, copyOrSelect } from "../../clipboard.js";
import { asFileName, download } from "../../download.js";
import type { Description, Solution } from "../../engine/results.js";
import type { Attribute } from "../../model/attributes.js";
import { asksFirst, readSettings } from "../../model/settings.js";
import { playerAt } from "../../model/story.js";
import { positionLabel, writtenOut } from "../../words/numbers.js";
import { say, tell } from "../../words/say.js";
import { apply } from "../address.js";
import { internals, problemAsWritten } from "../internals.js";
import { loadedFile } from "../languages.js";
import { saySite } from "../words.js";
import type { Choices } from "./choices.js";
import { Gauge } from "./gauge.js";
import { type Figure, iframe, link, standalonePage, tag } from "./snippets.js";
import { Stills } from "./stills.js";

export type SnippetName = "tag" | "iframe" | "link" | "table";

export class Embedding {
  readonly page = new URL(location.href);
  /** Holds the preview, which is made anew for each choice so that it opens as the embed will. */
  readonly stand = document.createElement("div");
  copied: { name: SnippetName; outcome: Copying } | undefined;
  /** What went wrong with the last file. */
  trouble: string | undefined;
  typedPlayers: string | undefined;
  #preview = document.createElement("takeaway-game");
  #solution: Solution | undefined;
  #markdown: string | undefined;
  readonly #closing = new AbortController();
  readonly #gauge: Gauge;

  constructor(
    readonly choices: Choices,
    readonly description: Description | undefined,
    private readonly onChange: () => void,
  ) {
    this.#gauge = new Gauge(onChange);
    this.stand.addEventListener("takeaway-change", ({ detail }) => {
      const changes = detail.attributes.map((name) => [name as Attribute, this.#preview.getAttribute(name)]);
      choices.set(Object.fromEntries(changes));
      this.#update();
    });
    this.stand.addEventListener("takeaway-solved", ({ detail }) => {
      this.#solution = detail;
      onChange();
    });
  }

  get snippets(): Record<SnippetName, string | undefined> {
    const { attributes } = this.choices;
    return {
      tag: tag(this.page, this.#figure, this.#gauge.tag),
      iframe: iframe(this.page, attributes, this.#gauge.iframe),
      link: link(this.page, attributes),
      table: this.#markdown,
    };
  }

  get stills(): Stills {
    return new Stills(this.choices.attributes, this.#preview, this.#closing.signal);
  }

  choose(change: (choices: Choices) => void): void {
    change(this.choices);
    this.#preview = document.createElement("takeaway-game");
    // Set once it is on the page, where it would otherwise take the reader's language for the author's.
    this.stand.replaceChildren(this.#preview);
    apply(this.#preview, this.choices.attributes);
    this.#update();
  }

  readonly typePlayers = (text: string): void => {
    this.typedPlayers = text;
    if (readSettings({ players: text }).problem) this.onChange();
    else this.choose((choices) => choices.set({ players: text.trim() || null }));
  };

  async copy(name: SnippetName): Promise<void> {
    const shown = this.stand.closest("dialog")?.querySelector(`#snippet-${name}`) as Element;
    this.copied = { name, outcome: await copyOrSelect(this.snippets[name] ?? "", shown) };
    this.onChange();
  }

  readonly saveScript = (): void => this.#save("takeaway.js", "text/javascript", internals.source());

  /** The file that the figure's language needs beside takeaway.js, if it needs one. */
  get languageFile(): { name: string; save(): void } | undefined {
    const file = loadedFile(this.choices.attributes.lang);
    const name = `${file?.code}.js`;
    return file && { name, save: () => this.#save(name, "text/javascript", file.source?.() ?? "") };
  }

  readonly savePage = async (): Promise<void> =>
    this.#save(
      await this.#fileName("figure.html"),
      "text/html",
      standalonePage(this.#figure, this.#gauge.tag, internals.source()),
    );

  savePicture(kind: "animated" | "picture"): Promise<void> {
    return this.#attempt(async () => {
      const text = await this.stills[kind]();
      if (text)
        this.#save(
          await this.#fileName(`${this.stills.subjectOf(kind)}${kind === "animated" ? "-animated" : ""}.svg`),
          "image/svg+xml",
          text,
        );
      else this.trouble = saySite("files.notDrawn");
    });
  }

  readonly copyMarkdown = (): Promise<void> =>
    this.#attempt(async () => {
      const markdown = await this.stills.markdown();
      if (typeof markdown !== "string") {
        this.trouble = tell(...markdown.sentences);
        return;
      }
      this.#markdown = markdown;
      this.onChange();
      await this.copy("table");
    });

  stop(): void {
    this.#closing.abort();
    this.#gauge.stop();
  }

  get #figure(): Figure {
    const { attributes, cursor } = this.choices;
    const settings = readSettings(attributes);
    const solution = cursor === "game" ? this.#solution : undefined;
    const read = this.description?.position ?? 0;
    const position = (writtenOut(read) && (attributes.piles ?? attributes.n)) || positionLabel(read);
    if (asksFirst(settings) || cursor === "play")
      return { attributes, fallback: saySite("fallback.question", { position }) };
    if (!solution) return { attributes, fallback: saySite("fallback.figure", { position }) };
    return {
      attributes,
      fallback: saySite("fallback.winner", {
        position,
        player: playerAt(settings.players, solution.firstPlayerWins ? 0 : 1),
      }),
    };
  }

  /** Asked anew, since the preview may have changed the question. */
  async #fileName(ending: string): Promise<string> {
    const now = await this.stills.describe().catch(() => undefined);
    const about = [now?.game, now?.position].join("-");
    return `${asFileName(about)}-${ending}`;
  }

  #update(): void {
    this.copied = this.trouble = this.#markdown = undefined;
    this.#gauge.show(this.choices.attributes);
    this.onChange();
  }

  #save(name: string, type: string, text: string): void {
    this.trouble = download(name, new Blob([text], { type })) ? undefined : say("download.framed");
    this.onChange();
  }

  async #attempt(work: () => Promise<void>): Promise<void> {
    try {
      await work();
    } catch (error) {
      this.trouble = tell(...problemAsWritten(error).sentences);
    }
    this.onChange();
    if (this.trouble) this.stand.closest("dialog")?.querySelector(".problem")?.scrollIntoView({ block: "nearest" });
  }
}
