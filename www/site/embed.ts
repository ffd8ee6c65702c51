// The bare element for iframes. It tells its host how tall it wants to be, and passes on the element's events.

import type { TakeawayEvents } from "../model/figure/events.js";
import { languageFor } from "../words/language.js";
import { apply, fromQuery, misspeltIn } from "./address.js";
import { allowForGrowth } from "./growth.js";
import { fileFor, hiddenDuring, loadLanguage } from "./languages.js";

const EVENTS: Record<keyof TakeawayEvents, true> = {
  "takeaway-solved": true,
  "takeaway-step": true,
  "takeaway-gameover": true,
  "takeaway-answer": true,
  "takeaway-help": true,
  "takeaway-error": true,
  "takeaway-change": true,
};

const game = document.querySelector("takeaway-game");
const attributes = fromQuery(location.search);

async function translate(): Promise<void> {
  await loadLanguage(attributes.lang);
  const { tag, messages } = languageFor(attributes.lang ?? "");
  document.documentElement.lang = tag;
  document.title = String(messages["site.snippet.name"] ?? document.title);
}

if (game) {
  apply(game, attributes);
  for (const name of misspeltIn(location.search)) game.toggleAttribute(name, true);
  if (fileFor(attributes.lang)) void hiddenDuring(translate());
  for (const type of Object.keys(EVENTS) as (keyof TakeawayEvents)[])
    game.addEventListener(type, ({ detail }) => parent.postMessage({ type, detail }, "*"));
  // The frame part keeps the figure's full height, even where the figure is shrunk to fit.
  void customElements.whenDefined(game.localName).then(() =>
    setTimeout(() => {
      const frame = game.shadowRoot?.querySelector<HTMLElement>("[part=frame]") ?? game;
      const report = (): void => parent.postMessage({ type: "takeaway-height", height: frame.offsetHeight }, "*");
      new ResizeObserver(report).observe(frame);
      allowForGrowth(game, frame);
    }),
  );
}
