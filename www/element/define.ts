// Defines <takeaway-game>, wherever there is a page to define it in.

import { engine } from "../words/en/engine.js";
import { speak } from "../words/language.js";
import { speakerOf } from "../words/speaker.js";
import { GameElement } from "./element.js";
import { languageOf } from "./language.js";

const TAG = "takeaway-game";

function apology(): CustomElementConstructor {
  return class extends HTMLElement {
    connectedCallback(): void {
      if (this.shadowRoot) return;
      speak(languageOf(this));
      const sentence = speakerOf(engine).say("engine.oldBrowser");
      this.attachShadow({ mode: "open" }).append(sentence, " ", document.createElement("slot"));
    }
  };
}

export function defineElement(): void {
  if (typeof customElements === "object" && !customElements.get(TAG))
    customElements.define(TAG, "adoptedStyleSheets" in document ? GameElement : apology());
}
