// What an author copies or downloads to show a live figure elsewhere.

import { type Attributes, isOn, present } from "../../model/figure/attributes.js";
import { language } from "../../words/language.js";
import { playsUnasked, toQuery } from "../address.js";
import { fileFor, loadedFile } from "../languages.js";
import { saySite } from "../words.js";
import { asAttribute, asText } from "./escaping.js";
import type { FrameSize } from "./frame-size.js";

const LOCAL_HOSTS = /^(localhost|.*\.localhost|127(\.\d+){3}|\[::1\]|0\.0\.0\.0)$/;

/** Whether other people could not reach the page at this address. */
export function isLocal({ protocol, hostname }: URL): boolean {
  return !protocol.startsWith("http") || LOCAL_HOSTS.test(hostname);
}

function beside(page: URL, file: string): string {
  return isLocal(page) ? file : new URL(file, page).href;
}

/** One line with no style, which MDX and Vue take too. The fallback stands in until the script has loaded. */
export function tag(attributes: Attributes, fallback: string): string {
  const written = present(attributes).map(([name, value]) => (value ? ` ${name}="${asAttribute(value)}"` : ` ${name}`));
  return `<takeaway-game${written.join("")}>${asText(fallback)}</takeaway-game>`;
}

/** A pre-rendered tag, with … for each of its long parts. */
export function abridged(prerendered: string): string {
  return prerendered
    .trim()
    .replace(/ data-answers=(["']).*?\1/, " data-answers=$1…$1")
    .replace(/(<template.*?>).*<\/template>/, "$1…</template>")
    .replace(/<img .*>/, "<img …>");
}

/** A snippet with … for most of each long row, which would be slow to lay out and no use to read. */
export function withShortRows(snippet: string): string {
  return snippet.replace(/((?:-?\d+,){20})[-\d,]{2000,}/g, "$1…");
}

export function scripts(page: URL, { lang }: Attributes): string {
  // The language goes first, so that the figure is never drawn in English.
  const files = [fileFor(lang) ?? [], "takeaway.js"].flat();
  return files.map((file) => `<script src="${asAttribute(beside(page, file))}" defer></script>`).join("\n");
}

export function link(page: URL, attributes: Attributes): string {
  const autoplay = !isOn(attributes.autoplay) && playsUnasked(attributes) ? "false" : attributes.autoplay;
  return new URL(toQuery({ ...attributes, autoplay }), page).href;
}

/** It does not load lazily, since a frame that the reader has not scrolled to would then print without its figure. */
export function iframe(page: URL, attributes: Attributes, { height, minHeight }: FrameSize): string {
  const source = asAttribute(beside(page, "embed.html") + toQuery(attributes));
  const style = minHeight ? ` style="min-height: ${minHeight}"` : "";
  return `<iframe src="${source}" title="${asAttribute(saySite("snippet.name"))}" width="100%" height="${height}"${style} frameborder="0" allow="clipboard-write"></iframe>`;
}

export function standalonePage({ lang, show }: Attributes, element: string, script: string): string {
  // Neither may appear inside a script element, and the scripts have them only within strings.
  const inline = ((loadedFile(lang)?.source?.() ?? "") + script)
    .replace(/<\/script/gi, "<\\/script")
    .replaceAll("<!--", "<\\x21--");
  return `<!doctype html>
<html lang="${language().tag}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>${asAttribute(saySite("snippet.name"))}</title>
<style>main { max-width: ${show ? 680 : 960}px; margin: 24px auto; padding: 0 8px; }</style>
<main>${element}</main>
<script>${inline}</script>
</html>
`;
}
