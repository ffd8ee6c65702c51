// The page: its address is the element's attributes.

import { EMBED_DIALOG, type EmbedDialog, FORGET_TYPING, type Internals, PROGRESS, USE_TYPING } from "../internals.js";
import type { Attributes } from "../model/figure/attributes.js";
import { readSettings } from "../model/figure/settings.js";
import {
  addressable,
  apply,
  attributesOf,
  fromQuery,
  isTooLong,
  misspeltIn,
  playsUnasked,
  toQuery,
} from "./address.js";
import { isAsBuilt } from "./as-built.js";
import { currentEntry, record } from "./history.js";
import { fileFor, hiddenDuring } from "./languages.js";
import { loadElement } from "./load-element.js";
import { loadScript } from "./load-script.js";
import { offerLanguages, useLanguage } from "./page-language.js";
import { saySite } from "./words.js";

/** Some views have no step to tell that they are drawn. */
const LATEST_IDLE_MILLISECONDS = 3000;

const game = document.querySelector("takeaway-game");
const trouble = document.querySelector("#trouble") as Element;
const longRow = document.querySelector("#long-row") as HTMLElement;
/** While the address has any, the page has no question to remember or to embed. */
const misspelt = misspeltIn(location.search);
/** `autoplay` as the address gave it, since the page adds its own. */
let statedAutoplay: Attributes["autoplay"];

async function follow(element: Element): Promise<void> {
  const { query, wholeQuery } = currentEntry();
  const attributes = fromQuery(wholeQuery ?? query);
  longRow.hidden = !isTooLong(attributes);
  statedAutoplay = attributes.autoplay;
  apply(element, { ...attributes, autoplay: statedAutoplay ?? (playsUnasked(attributes) ? "" : null) });
  document.documentElement.dataset.theme = readSettings(attributes).theme;
  const isSpoken = await useLanguage(attributes.lang);
  // The page has said that its language stays, so the figure's does too.
  if (!isSpoken && element.getAttribute("lang") === attributes.lang) element.removeAttribute("lang");
}

function resume(element: Element): void {
  if (element.matches(":defined")) Reflect.set(element, PROGRESS, currentEntry().progress);
}

/** Once the figure has what it needs, the rest is fetched in a quiet moment, so that Solve and the tabs do not wait. */
async function start(element: Element): Promise<Internals | undefined> {
  const drawn = new Promise((resolve) => {
    element.addEventListener("takeaway-step", resolve, { once: true });
    setTimeout(resolve, LATEST_IDLE_MILLISECONDS);
  });
  const internals = await loadElement();
  resume(element);
  if (!internals) trouble.textContent = saySite("page.notStarted");
  // What fails here is tried again by the figure that needs it, which can also say so.
  const quietly = (work: Promise<void> | undefined): void => void work?.catch(() => undefined);
  if (!isAsBuilt()) quietly(internals?.startEngine());
  void drawn.then(() => (globalThis.requestIdleCallback ?? setTimeout)(() => quietly(internals?.loadEverything())));
  return internals;
}

function stated(element: Element): Attributes {
  return { ...attributesOf(element), autoplay: statedAutoplay };
}

function remember(element: Element, changed: string[]): void {
  if (misspelt.length > 0) return;
  const attributes = stated(element);
  const wholeQuery = isTooLong(attributes) ? toQuery(attributes) : undefined;
  longRow.hidden = !wholeQuery;
  record({ query: toQuery(addressable(attributes)), progress: Reflect.get(element, PROGRESS), wholeQuery }, changed);
}

/** The dialog holds the renderer, so only those who press Embed load it. */
async function embed(element: Element, button: Element, starting: Promise<Internals | undefined>): Promise<void> {
  // An author who has typed an n means that one, with or without Solve.
  if (button.hasAttribute("aria-busy") || (await Reflect.get(element, USE_TYPING)?.call(element)) === false) return;
  button.setAttribute("aria-busy", "true");
  const internals = await starting;
  // Its preview may show any panel, and it measures them as soon as they are drawn.
  const [parts] = await Promise.allSettled([
    internals?.loadEverything(),
    internals && !(EMBED_DIALOG in globalThis) && loadScript("dialog.js"),
  ]);
  const open: EmbedDialog | undefined =
    parts.status === "fulfilled" ? Reflect.get(globalThis, EMBED_DIALOG) : undefined;
  trouble.textContent = open ? "" : saySite("embed.notLoaded");
  // The browser's language goes with the figure, since its readers' browsers have no say in it.
  const { lang } = document.documentElement;
  await open?.(() => ({
    ...stated(element),
    lang: fileFor(lang) || lang === element.getAttribute("lang") ? lang : null,
  }));
  button.removeAttribute("aria-busy");
}

if (game) {
  offerLanguages((code) => {
    game.lang = code;
    remember(game, ["lang"]);
  });
  for (const name of misspelt) game.toggleAttribute(name, true);
  void hiddenDuring(follow(game));
  // Only now, with the attributes of the address, may the element draw.
  const starting = start(game);
  addEventListener("popstate", () => {
    document.querySelector("dialog")?.close();
    const hadStep = game.hasAttribute("step");
    void follow(game);
    resume(game);
    Reflect.get(game, FORGET_TYPING)?.call(game);
    if (hadStep && !game.hasAttribute("step") && game.view !== "play") game.restart();
  });
  game.addEventListener("takeaway-change", ({ detail }) => {
    if (statedAutoplay === null && readSettings(stated(game)).view !== "watch") game.removeAttribute("autoplay");
    remember(game, detail.attributes);
  });
  // An answer during playback changes no attribute.
  game.addEventListener("takeaway-answer", () => remember(game, []));
  const button = document.querySelector("#embed") as HTMLButtonElement;
  button.addEventListener("click", () => embed(game, button, starting));
  button.disabled = false;
  button.hidden = misspelt.length > 0;
}
