// The page: its address is the element's attributes.

import { INTERNALS, type Internals } from "../internals.js";
import { type Attributes, attributesFrom, readSettings } from "../state/settings.js";
import { apply, fromQuery, toQuery } from "./address.js";
import { openEmbedDialog } from "./dialog.js";

const game = document.querySelector("takeaway-game");
const internals = Reflect.get(globalThis, INTERNALS) as Internals;

/** The game plays by itself here, unless the address says otherwise or points at one step. */
function follow(element: Element): void {
  const attributes = fromQuery(location.search);
  const { theme, view } = readSettings(attributes);
  apply(element, {
    ...attributes,
    autoplay: attributes.autoplay ?? (attributes.step === null && view === "watch" ? "" : null),
  });
  document.documentElement.dataset.theme = theme;
}

function stated(element: Element): Attributes {
  return { ...attributesFrom((name) => element.getAttribute(name)), autoplay: fromQuery(location.search).autoplay };
}

if (game) {
  follow(game);
  addEventListener("popstate", () => {
    document.querySelector("dialog")?.close();
    follow(game);
  });
  game.addEventListener("takeaway-change", () => {
    const attributes = stated(game);
    // Only the watch view plays unasked.
    if (attributes.autoplay === null && readSettings(attributes).view !== "watch") game.removeAttribute("autoplay");
    try {
      history.pushState(null, "", toQuery(attributes));
    } catch {
      // A sandboxed frame has no history, and the page works without it.
    }
  });
  document
    .querySelector("#embed")
    ?.addEventListener("click", () => openEmbedDialog(stated(game), game.step, internals));
}
