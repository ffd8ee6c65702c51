// Importing this defines <takeaway-game>, wherever there is a page to define it in.

import { GameElement } from "./element/element.js";
import { languageOf } from "./element/surroundings.js";
import { speak } from "./words/language.js";
import { say } from "./words/say.js";

export type { TakeawayGame } from "./element/interface.js";
export type { TakeawayEvents } from "./model/events.js";

const TAG = "takeaway-game";

function apology(): CustomElementConstructor {
  return class extends HTMLElement {
    connectedCallback(): void {
      if (this.shadowRoot) return;
      speak(languageOf(this));
      this.attachShadow({ mode: "open" }).append(say("engine.oldBrowser"), " ", document.createElement("slot"));
    }
  };
}

if (typeof customElements === "object" && !customElements.get(TAG)) {
  customElements.define(TAG, "adoptedStyleSheets" in document ? GameElement : apology());
}
