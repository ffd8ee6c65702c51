// The Embed dialog's controller: the preview, the snippets and the files all follow from the one figure.

import "../../words/en/saving.js";
import { copyOrSelect } from "../../clipboard.js";
import { download } from "../../download.js";
import type { Description } from "../../engine/results.js";
import { type Attributes, isOn } from "../../model/figure/attributes.js";
import { asksFirst, readSettings } from "../../model/figure/settings.js";
import { playerAt } from "../../model/game/record.js";
import { imageMarkup } from "../../picture/image-markup.js";
import { DEFAULT_WIDTH } from "../../picture/options.js";
import { startLabel } from "../../words/row-answers.js";
import { say, tell } from "../../words/say.js";
import { isTooLong } from "../address.js";
import { loadedFile } from "../languages.js";
import { saySite } from "../words.js";
import { source } from "./borrowed.js";
import { Draft } from "./draft.js";
import { Drawing, type Drawn, type FileChoice, prerenderIfQuick } from "./drawing.js";
import { changed, cursorOf, tidied } from "./figure.js";
import { fileName, pictureName } from "./file-names.js";
import { fittedSize, plainSize, spareHeight } from "./frame-size.js";
import { HeightMeter } from "./heights.js";
import { command, fence } from "./instructions.js";
import { LivePreview } from "./live-preview.js";
import { abridged, iframe, link, scripts, standalonePage, tag, withShortRows } from "./snippets.js";

export const DESTINATIONS = ["site", "frame", "picture", "markdown"] as const;
export const MARKDOWN_FORMS = ["image", "fence", "text"] as const;
export type SnippetName = "tag" | "script" | "iframe" | "link" | "alt" | "command" | (typeof MARKDOWN_FORMS)[number];

/** Where the figure goes, and as which file. */
export interface Delivery extends FileChoice {
  destination: (typeof DESTINATIONS)[number];
  form: (typeof MARKDOWN_FORMS)[number];
  /** Whether the tag holds its first picture. */
  isPrerendered: boolean;
  /** Whether the iframe's height follows the width of the screen. */
  isFitted: boolean;
}

export const FIRST_DELIVERY: Delivery = {
  destination: "site",
  form: "image",
  kind: "png",
  width: DEFAULT_WIDTH,
  isSharp: false,
  isPrerendered: false,
  isFitted: false,
};

export class Embedding {
  readonly page = new URL(location.href);
  readonly draft: Draft;
  readonly preview: LivePreview;
  readonly drawing: Drawing;
  /** What came of the last press of a button that copies or saves. */
  outcome:
    | { of: SnippetName | "picture" | "file"; text: string; isTrouble?: boolean; isSelected?: boolean }
    | undefined;
  /** Whether a download is waiting for takeaway.js or for its figure. */
  isSaving = false;
  readonly #heights: HeightMeter;

  constructor(
    figure: Attributes,
    description: Description | undefined,
    public delivery: Delivery,
    private readonly onChange: () => void,
  ) {
    this.draft = new Draft(figure, description, this.refresh, onChange);
    this.drawing = new Drawing(onChange);
    this.#heights = new HeightMeter(onChange);
    this.preview = new LivePreview((settings) => {
      this.draft.figure = changed(this.draft.figure, settings);
      this.preview.follow(this.figure);
      this.#update();
    }, onChange);
  }

  /** As it is handed over. */
  get figure(): Attributes {
    return tidied(this.draft.figure);
  }

  /** Whether the destination runs the element, rather than show a picture. */
  get isLive(): boolean {
    return this.delivery.destination === "site" || this.delivery.destination === "frame";
  }

  /** Why the figure cannot be shown at its destination. */
  get refusal(): LivePreview["refusal"] {
    if (this.isLive) return this.preview.refusal;
    const { problem } = this.drawing;
    return problem && { key: problem.key, text: tell(...problem.sentences) };
  }

  /** Whether a field or the figure is refused, so that what would be handed over is not what the author asked for. */
  get isRefused(): boolean {
    return Boolean(this.draft.typedPosition?.problem ?? this.draft.typedPlayers?.problem ?? this.refusal);
  }

  get spareHeight(): number {
    return spareHeight(this.#heights.heights);
  }

  /** One that comes from a picture is missing until that is drawn, and the iframe until it is measured. */
  snippet(name: SnippetName): string | undefined {
    const { figure, page, drawing, delivery } = this;
    const { file, text } = drawing;
    // Only the one on show is written, since reading the heights makes the browser lay the page out.
    const writers: Record<SnippetName, () => string | undefined> = {
      tag: () => (delivery.isPrerendered ? this.#prerendered : tag(figure, this.#fallback)),
      script: () => scripts(page, figure),
      iframe: () => this.#iframe,
      link: () => link(page, figure),
      alt: () => file?.picture.alt,
      command: () => file && command(file.recipe, pictureName(file)),
      image: () => file && imageMarkup(file.picture.alt, pictureName(file)),
      fence: () => fence({ ...figure, ...(!drawing.canMove && { autoplay: null }) }),
      text: () => text,
    };
    return writers[name]();
  }

  /** A pre-rendered tag or a long row is too long to read, so it is whole only where the author must copy it by hand. */
  shownSnippet(name: SnippetName): string | undefined {
    const text = this.snippet(name);
    const isSelected = this.outcome?.of === name && this.outcome.isSelected;
    if (!text || isSelected) return text;
    return withShortRows(text === this.#prerendered ? abridged(text) : text);
  }

  /** The file that the figure's language needs beside takeaway.js, if it needs one. */
  get languageFile(): { name: string; save(): void } | undefined {
    const file = loadedFile(this.figure.lang);
    const name = `${file?.code}.js`;
    return (
      file && { name, save: () => this.#save(name, new Blob([file.source?.() ?? ""], { type: "text/javascript" })) }
    );
  }

  /** Shows the figure afresh. */
  readonly refresh = (): void => {
    // The preview's place has to be on the page first.
    this.onChange();
    if (this.isLive) this.preview.show(this.figure);
    else this.preview.follow(this.figure);
    this.#update();
  };

  deliver(changes: Partial<Delivery>): void {
    this.delivery = { ...this.delivery, ...changes };
    this.refresh();
  }

  readonly keepPreview = (): Promise<void> => this.draft.adopt({ ...this.draft.figure, ...this.preview.attributes });

  async copy(name: SnippetName): Promise<void> {
    const shown = document.querySelector(`#snippet-${name}`) as Element;
    const result = await copyOrSelect(this.snippet(name) ?? "", shown);
    this.#tell({ of: name, text: say(`copy.${result}`), isSelected: result === "selected" });
  }

  async copyPicture({ blob }: Drawn): Promise<void> {
    try {
      await navigator.clipboard.write([new ClipboardItem({ [blob.type]: blob })]);
      this.#tell({ of: "picture", text: say("copy.copied") });
    } catch {
      this.#tell({ of: "picture", text: saySite("files.notCopied"), isTrouble: true });
    }
  }

  savePicture(file: Drawn): void {
    this.#save(pictureName(file), file.blob);
  }

  readonly saveScript = (): Promise<void> =>
    this.#saveWithScript("takeaway.js", (script) => new Blob([script], { type: "text/javascript" }));

  readonly savePage = (): Promise<void> => {
    const { figure } = this;
    const [plain, drawn] = [tag(figure, this.#fallback), this.#prerendered ?? prerenderIfQuick(figure)];
    return this.#saveWithScript(
      fileName(figure, ".html"),
      async (script) => new Blob([standalonePage(figure, (await drawn) ?? plain, script)], { type: "text/html" }),
    );
  };

  stop(): void {
    this.drawing.stop();
    this.#heights.stop();
  }

  get #iframe(): string | undefined {
    const size = (this.delivery.isFitted && this.spareHeight ? fittedSize : plainSize)(this.#heights.heights);
    return size.height > 0 ? iframe(this.page, this.figure, size) : undefined;
  }

  get #prerendered(): string | undefined {
    return this.delivery.destination === "site" ? this.drawing.text : undefined;
  }

  get #fallback(): string {
    const { figure, draft, preview } = this;
    const [settings, cursor] = [readSettings(figure), cursorOf(figure)];
    const position = startLabel(draft.description?.position ?? 0);
    const plain = saySite(figure.row ? "fallback.row" : "fallback.figure", { position });
    if (draft.description?.rowGame?.isSolo) return plain;
    if (asksFirst(settings) || cursor === "play") return saySite("fallback.question", { position });
    if (cursor !== "game" || preview.firstPlayerWins === undefined) return plain;
    const player = playerAt(settings.players, preview.firstPlayerWins ? 0 : 1);
    return saySite("fallback.winner", { position, player });
  }

  #update(): void {
    const { figure, delivery, drawing } = this;
    this.outcome = undefined;
    if (delivery.destination === "frame" && !isTooLong(figure)) this.#heights.show(figure);
    else this.#heights.stop();
    if (delivery.destination === "site" && delivery.isPrerendered) void drawing.startText(figure, "html");
    else if (this.isLive) drawing.stop();
    else if (delivery.destination === "picture") void drawing.start(figure, delivery);
    else if (delivery.form === "text") void drawing.startText(figure, "markdown");
    // As `takeaway markdown` would draw it.
    else void drawing.start(figure, { ...FIRST_DELIVERY, kind: isOn(figure.autoplay) ? "gif" : "png" });
    this.onChange();
  }

  async #saveWithScript(name: string, fileWith: (script: string) => Blob | Promise<Blob>): Promise<void> {
    this.isSaving = true;
    this.#tell(undefined);
    const script = await source().catch(() => undefined);
    const file = script && (await fileWith(script));
    this.isSaving = false;
    if (file) this.#save(name, file);
    else this.#tell({ of: "file", text: saySite("files.noScript"), isTrouble: true });
  }

  #save(name: string, file: Blob): void {
    this.#tell(download(name, file) ? undefined : { of: "file", text: say("download.framed"), isTrouble: true });
  }

  #tell(outcome: Embedding["outcome"]): void {
    this.outcome = outcome;
    this.onChange();
  }
}
