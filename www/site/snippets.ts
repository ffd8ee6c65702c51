// What an author copies or downloads to show a figure elsewhere.

import type { Story } from "../engine/results.js";
import { moveCaption, standingCaption } from "../stage/captions.js";
import type { Attributes, Players } from "../state/settings.js";
import { present, toQuery } from "./address.js";

const LOCAL_HOSTS = /^(localhost|.*\.localhost|127(\.\d+){3}|\[::1\]|0\.0\.0\.0)$/;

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

function element(attributes: Attributes): string {
  const written = present(attributes).map(([name, value]) => (value ? ` ${name}="${escaped(value)}"` : ` ${name}`));
  return `<takeaway-game${written.join("")}></takeaway-game>`;
}

export function link(page: URL, attributes: Attributes): string {
  return new URL(toQuery({ ...attributes, controls: null }), page).href;
}

export function tag(page: URL, attributes: Attributes): string {
  return `<script src="${escaped(beside(page, "takeaway.js"))}" defer></script>\n${element(attributes)}`;
}

export function iframe(page: URL, attributes: Attributes, height: number): string {
  const source = (beside(page, "embed.html") + toQuery(attributes)).replaceAll("&", "&amp;");
  return `<iframe src="${source}" title="Take-away game" width="100%" height="${height}" frameborder="0" loading="lazy" allow="clipboard-write"></iframe>`;
}

export function standalonePage(attributes: Attributes, script: string): string {
  // Neither may appear inside a script element, and the script has them only within strings.
  const inline = script.replace(/<\/script/gi, "<\\/script").replaceAll("<!--", "<\\x21--");
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>Take-away game</title>
<style>main { max-width: 960px; margin: 24px auto; }</style>
<main>${element(attributes)}</main>
<script>${inline}</script>
</html>
`;
}

export function markdownTable(story: Story, players: Players): string {
  const literal = (name: string): string => name.replace(/[!-/:-@[-`{-~]/g, "\\$&").replace(/\s+/g, " ");
  const names = [literal(players[0]), literal(players[1])] as const;
  const rows = story.line.map(
    (_, step) => `| ${step} | ${moveCaption(story, step, names)} | ${standingCaption(story, step, names)} |`,
  );
  return ["| Step | Move | Then |", "| ---: | --- | --- |", ...rows, ""].join("\n");
}
