// Importing this defines <takeaway-game>, wherever there is a page to define it in.

import { GameElement } from "./element/element.js";
import { OLD_BROWSER } from "./engine/instance.js";

export type { TakeawayGame } from "./element/interface.js";
export type { TakeawayEvents } from "./state/events.js";

const TAG = "takeaway-game";

function apology(): CustomElementConstructor {
  return class extends HTMLElement {
    constructor() {
      super();
      this.attachShadow({ mode: "open" }).append(OLD_BROWSER.message, " ", document.createElement("slot"));
    }
  };
}

if (typeof customElements === "object" && !customElements.get(TAG)) {
  customElements.define(TAG, "adoptedStyleSheets" in document ? GameElement : apology());
}
