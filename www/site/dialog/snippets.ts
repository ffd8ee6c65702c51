// What an author copies or downloads to show a live figure elsewhere.

import { type Attributes, isOn } from "../../model/attributes.js";
import { language } from "../../words/language.js";
import { playsUnasked, present, toQuery } from "../address.js";
import { fileFor, loadedFile } from "../languages.js";
import { saySite } from "../words.js";
import type { Heights } from "./heights.js";

const LOCAL_HOSTS = /^(localhost|.*\.localhost|127(\.\d+){3}|\[::1\]|0\.0\.0\.0)$/;
/** In a window narrower than this, an article's column gives a figure its phone layout. */
const NARROW_WINDOW = 680;
const SMALL_PHONE = 388;

export function escaped(text: string): string {
  // XML has no way to write a control character.
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`).replace(/\p{Cc}/gu, " ");
}

/** Whether other people could not reach the page at this address. */
export function isLocal({ protocol, hostname }: URL): boolean {
  return !protocol.startsWith("http") || LOCAL_HOSTS.test(hostname);
}

function beside(page: URL, file: string): string {
  return isLocal(page) ? file : new URL(file, page).href;
}

/** A style attribute has no media queries, so a steep slope switches to `narrow` in a window below `width`. */
function below(width: number, wide: number, narrow: number): string {
  if (wide === narrow) return `${wide}px`;
  const slope = wide < narrow ? `${width}px - 100vw` : `100vw - ${width}px`;
  return `clamp(${Math.min(wide, narrow)}px,(${slope})*999,${Math.max(wide, narrow)}px)`;
}

export interface Figure {
  attributes: Attributes;
  /** What stands in its place until the script has loaded. */
  fallback: string;
}

/** The fallback is a span, since Markdown puts the tag in a paragraph, which a div would end. */
function element({ attributes, fallback }: Figure, heights: Heights): string {
  const written = present(attributes).map(([name, value]) => (value ? ` ${name}="${escaped(value)}"` : ` ${name}`));
  const room = `<span style="display:block;min-height:${below(NARROW_WINDOW, heights.wide, heights.narrow)}">${escaped(fallback)}</span>`;
  return `<takeaway-game${written.join("")}>\n  ${room}\n</takeaway-game>`;
}

export function link(page: URL, attributes: Attributes): string {
  const autoplay = !isOn(attributes.autoplay) && playsUnasked(attributes) ? "false" : attributes.autoplay;
  return new URL(toQuery({ ...attributes, autoplay }), page).href;
}

export function tag(page: URL, figure: Figure, heights: Heights): string {
  // The language goes first, so that the figure is never drawn in English.
  const files = [fileFor(figure.attributes.lang) ?? [], "takeaway.js"].flat();
  const scripts = files.map((file) => `<script src="${escaped(beside(page, file))}" defer></script>\n`);
  return scripts.join("") + element(figure, heights);
}

export function iframe(page: URL, attributes: Attributes, heights: Heights): string {
  const source = (beside(page, "embed.html") + toQuery(attributes)).replaceAll("&", "&amp;");
  const { wide, narrow, narrowest = 0 } = heights;
  const steps = [
    narrow > wide && below(NARROW_WINDOW, 0, narrow),
    narrowest > Math.max(wide, narrow) && below(SMALL_PHONE, 0, narrowest),
  ].filter(Boolean);
  // A minimum, so that a host which follows the posted height can still make the frame taller.
  const phone = steps.length > 0 ? ` style="min-height:${steps.length > 1 ? `max(${steps})` : steps}"` : "";
  return `<iframe src="${source}" title="${escaped(saySite("snippet.name"))}" width="100%" height="${heights.wide}"${phone} frameborder="0" loading="lazy" allow="clipboard-write"></iframe>`;
}

export function standalonePage(figure: Figure, heights: Heights, script: string): string {
  const { lang } = figure.attributes;
  // Neither may appear inside a script element, and the scripts have them only within strings.
  const inline = ((loadedFile(lang)?.source?.() ?? "") + script)
    .replace(/<\/script/gi, "<\\/script")
    .replaceAll("<!--", "<\\x21--");
  return `<!doctype html>
<html lang="${language().tag}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>${escaped(saySite("snippet.name"))}</title>
<style>main { max-width: ${figure.attributes.show ? 680 : 960}px; margin: 24px auto; padding: 0 8px; }</style>
<main>${element(figure, heights)}</main>
<script>${inline}</script>
</html>
`;
}
