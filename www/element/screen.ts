// Puts a drawn frame into the shadow root, keeping the reader's focus and place on the page.

import styles from "build:styles";
import { render, type TemplateResult } from "lit-html";

let sheet: CSSStyleSheet | undefined;

/** Constructed, because a strict `style-src` blocks style elements in shadow roots too. */
function sharedSheet(): CSSStyleSheet {
  if (!sheet) {
    sheet = new CSSStyleSheet();
    sheet.replaceSync(styles);
  }
  return sheet;
}

export class Screen {
  readonly #root: ShadowRoot;
  readonly #voice = document.createElement("div");
  #spoken: string[] = [];
  /** A page of figures that all spoke unasked would drown its own text. */
  #isTouched = false;

  constructor(root: ShadowRoot) {
    this.#root = root;
    root.adoptedStyleSheets = [sharedSheet()];
    this.#voice.className = "unseen";
    this.#voice.setAttribute("role", "status");
    root.append(this.#voice);
    for (const type of ["pointerdown", "focusin"]) {
      root.addEventListener(type, () => {
        this.#isTouched = true;
      });
    }
  }

  show(content: TemplateResult | null, isBusy: boolean): void {
    const focused = this.#root.activeElement;
    const body = this.#root.querySelector<HTMLElement>(".body");
    // The page below would otherwise jump up and back down between two answers.
    if (body) body.style.minHeight = isBusy ? body.style.minHeight || `${body.offsetHeight}px` : "";
    render(content, this.#root);
    if (focused && (!focused.isConnected || focused.matches(".body"))) {
      const heir =
        this.#root.querySelector<HTMLElement>("[data-heir]") ?? this.#root.querySelector<HTMLElement>(".body");
      heir?.focus({ preventScroll: true });
    }
  }

  /** Tells a screen reader the sentences that the last frame did not have. */
  speak(sentences: string[]): void {
    const news = sentences.filter((sentence) => !this.#spoken.includes(sentence));
    const isStale = this.#spoken.some((sentence) => !sentences.includes(sentence));
    this.#spoken = sentences;
    if (this.#isTouched && (news.length > 0 || isStale)) this.#voice.textContent = news.join(" ");
  }
}
