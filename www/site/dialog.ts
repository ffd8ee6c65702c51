// The Embed dialog: a live preview, its options, and every way to take it away.

import { html, nothing, render, type TemplateResult } from "lit-html";
import { copyOrSelect } from "../clipboard.js";
import { download } from "../download.js";
import type { Story } from "../engine/results.js";
import type { Internals } from "../internals.js";
import { type Attribute, type Attributes, CHOICES, isOn, questionOf, readSettings } from "../state/settings.js";
import { checkbox, type Option, problem, select, textField } from "../views/controls.js";
import { capitalise } from "../words.js";
import { apply } from "./address.js";
import { HeightGauge } from "./height-gauge.js";
import { animatedPicture, type Look, stillPicture } from "./picture.js";
import { iframe, isLocal, link, markdownTable, standalonePage, tag } from "./snippets.js";

const SWITCHES: [Attribute, string][] = [
  ["autoplay", "Play by itself"],
  ["loop", "Loop"],
  ["hide-answer", "Hide the answer"],
];

class EmbedDialog {
  readonly #dialog = document.createElement("dialog");
  readonly #preview = document.createElement("takeaway-game");
  readonly #closing = new AbortController();
  readonly #page = new URL(location.href);
  readonly #gauge = new HeightGauge(this.#preview, () => this.#draw());
  #typedPlayers: string | undefined;
  #notice = { about: "", text: "" };
  #failure: string | undefined;
  #table = "";

  constructor(
    private attributes: Attributes,
    private readonly place: { view: string; step: number },
    private readonly internals: Internals,
  ) {
    this.#dialog.setAttribute("aria-labelledby", "embed-title");
    this.#dialog.addEventListener("close", () => {
      this.#closing.abort();
      this.#gauge.stop();
      this.#dialog.remove();
    });
    this.#preview.addEventListener("takeaway-change", ({ detail }) =>
      this.#change(Object.fromEntries(detail.attributes.map((name) => [name, this.#preview.getAttribute(name)]))),
    );
  }

  open(): void {
    this.#change({});
    document.body.append(this.#dialog);
    this.#dialog.showModal();
  }

  #change(changes: Attributes): void {
    this.attributes = { ...this.attributes, ...changes };
    this.#table = "";
    this.#notice = { about: "", text: "" };
    apply(this.#preview, this.attributes);
    this.#gauge.show(this.attributes);
    this.#draw();
  }

  async #withStory(use: (story: Story, look: Look) => unknown): Promise<void> {
    const { players, speed } = readSettings(this.attributes);
    const palette = getComputedStyle(this.#preview.shadowRoot?.querySelector(".frame") as Element);
    try {
      const question = { ...questionOf(this.attributes), solver: "auto" };
      const { story } = await this.internals.ask("watch", question, { signal: this.#closing.signal });
      await use(story, { players, speed, colour: (name) => palette.getPropertyValue(`--${name}`).trim() });
      this.#failure = undefined;
    } catch (error) {
      this.#failure = (error as Error).message;
    }
    this.#draw();
  }

  async #copy(name: string, text: string): Promise<void> {
    this.#notice = {
      about: name,
      text: await copyOrSelect(text, this.#dialog.querySelector(`#snippet-${name}`) as Element),
    };
    this.#draw();
  }

  #snippet(name: string, title: string, text: string): TemplateResult {
    return html`<div class="snippet">
      <h3>${title}</h3>
      <span class="quiet" role="status">${this.#notice.about === name ? this.#notice.text : ""}</span>
      <button @click=${() => this.#copy(name, text)}>Copy the ${name}</button>
      <pre id="snippet-${name}" tabindex="0" role="group" aria-label=${title}>${text}</pre>
    </div>`;
  }

  #options(): TemplateResult {
    const { attributes } = this;
    const settings = readSettings(attributes);
    const choice = (name: keyof typeof CHOICES): TemplateResult => {
      const options = CHOICES[name].map((value): Option<string> => [value, capitalise(value)]);
      const choose = (value: string): void =>
        this.#change({ [name]: value === CHOICES[name][0] ? null : value, ...(name === "view" && { step: null }) });
      return select(capitalise(name), options, settings[name], choose, "field");
    };
    const players = this.#typedPlayers ?? attributes.players ?? "";
    const refusal = readSettings({ players }).problem?.message;
    const type = (text: string): void => {
      this.#typedPlayers = text;
      this.#change(readSettings({ players: text }).problem ? {} : { players: text || null });
    };
    const { view, step } = this.place;
    const hasStep = step > 0 && view === settings.view && view !== "play";
    const startHere = (isWanted: boolean): void => this.#change({ step: isWanted ? String(step) : null });
    return html`<div class="choices">
        ${choice("view")}${choice("controls")}${choice("theme")}
        ${textField({ id: "players", label: "Players", text: players, isRefused: Boolean(refusal), example: "Alice,Bob", type, enter: () => this.#draw() })}
      </div>
      ${problem(refusal, "players")}
      <div class="switches">
        ${SWITCHES.map(([name, label]) => checkbox(label, isOn(attributes[name]), (isWanted) => this.#change({ [name]: isWanted ? "" : null })))}
        ${hasStep ? checkbox(`Open at step ${step}`, Boolean(attributes.step), startHere) : nothing}
      </div>`;
  }

  #files(): TemplateResult {
    const save = (name: string, type: string, text: string): void => download(name, new Blob([text], { type }));
    const savePicture = (name: string, draw: (story: Story, look: Look) => string): unknown =>
      this.#withStory((story, look) => save(name, "image/svg+xml", draw(story, look)));
    const copyTable = (story: Story, { players }: Look): unknown => {
      this.#table = markdownTable(story, players);
      this.#draw();
      return this.#copy("table", this.#table);
    };
    const stillStep = (): number => (readSettings(this.attributes).view === "watch" ? this.#preview.step : 0);
    return html`<h3>Files that work offline</h3>
      <div class="switches">
        <button @click=${() => save("takeaway.js", "text/javascript", this.internals.source())}>Download takeaway.js</button>
        <button @click=${() => save("takeaway.html", "text/html", standalonePage(this.attributes, this.internals.source()))}>Download one HTML file</button>
      </div>
      <h3>For a README, a forum or slides</h3>
      <div class="switches">
        <button @click=${() => savePicture("takeaway-animated.svg", animatedPicture)}>Download animated SVG</button>
        <button @click=${() => savePicture("takeaway.svg", (story, look) => stillPicture(story, stillStep(), look))}>Download still SVG</button>
        <button @click=${() => this.#withStory(copyTable)}>Copy as Markdown</button>
      </div>
      ${problem(this.#failure)}${this.#table ? this.#snippet("table", "Markdown table", this.#table) : nothing}`;
  }

  #draw(): void {
    const { attributes } = this;
    const local = html`<p class="notice">This page is on your own computer, so the snippets use a relative <code>src</code>.
      Put takeaway.js beside your page for the tag, or the whole dist folder’s files for the iframe.</p>`;
    render(
      html`<div class="top"><h2 id="embed-title">Embed this figure</h2><button @click=${() => this.#dialog.close()}>Close</button></div>
        <div class="panes">
          <div>${this.#options()}<div class="preview">${this.#preview}</div></div>
          <div>
            ${isLocal(this.#page) ? local : nothing}
            ${this.#snippet("tag", "In your page", tag(this.#page, attributes))}
            ${this.#snippet("iframe", "Where only iframes are allowed", iframe(this.#page, attributes, this.#gauge.height))}
            ${this.#snippet("link", "As a link", link(this.#page, attributes))}
            ${this.#files()}
          </div>
        </div>`,
      this.#dialog,
    );
  }
}

export function openEmbedDialog(stated: Attributes, step: number, internals: Internals): void {
  const { game = "square", n } = questionOf(stated);
  const defaults = {
    game: String(game),
    n: n === undefined ? null : String(n),
    controls: stated.controls ?? "playback",
  };
  new EmbedDialog({ ...stated, ...defaults }, { view: readSettings(stated).view, step }, internals).open();
}
