// The page: its address is the element's attributes.

import { FORGET_TYPING, TAB_PLACES } from "../internals.js";
import type { Attributes } from "../model/attributes.js";
import { readSettings } from "../model/settings.js";
import { apply, attributesOf, fromQuery, playsUnasked, toQuery } from "./address.js";
import { openEmbedDialog } from "./dialog/dialog.js";
import { record } from "./history.js";

const game = document.querySelector("takeaway-game");
/** `autoplay` as the address gave it, since the page adds its own. */
let statedAutoplay: Attributes["autoplay"];

function follow(element: Element): void {
  const attributes = fromQuery(location.search);
  statedAutoplay = attributes.autoplay;
  apply(element, { ...attributes, autoplay: statedAutoplay ?? (playsUnasked(attributes) ? "" : null) });
  Reflect.set(element, TAB_PLACES, structuredClone(history.state?.places) ?? {});
  document.documentElement.dataset.theme = readSettings(attributes).theme;
}

function stated(element: Element): Attributes {
  return { ...attributesOf(element), autoplay: statedAutoplay };
}

if (game) {
  follow(game);
  addEventListener("popstate", () => {
    document.querySelector("dialog")?.close();
    const hadStep = game.hasAttribute("step");
    follow(game);
    Reflect.get(game, FORGET_TYPING)?.call(game);
    if (hadStep && !game.hasAttribute("step") && game.view !== "play") game.restart();
  });
  game.addEventListener("takeaway-change", ({ detail }) => {
    const attributes = stated(game);
    if (statedAutoplay === null && readSettings(attributes).view !== "watch") game.removeAttribute("autoplay");
    record({ query: toQuery(attributes), places: Reflect.get(game, TAB_PLACES) }, detail.attributes);
  });
  document.querySelector("#embed")?.addEventListener("click", () => openEmbedDialog(stated(game), game.step));
}
