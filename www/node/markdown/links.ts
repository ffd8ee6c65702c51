// Addresses of pictures, spelt so that no character of them means anything to Markdown or HTML.

const escaped = (character: string): string => `%${character.charCodeAt(0).toString(16).toUpperCase()}`;

/** For a relative path, in parts. */
export function linkTo(...parts: string[]): string {
  return parts.map((part) => encodeURIComponent(part).replace(/[()*!'~]/g, escaped)).join("/");
}

/** `baseUrl` is an address already, so what is encoded in it stays so. */
export function linkUnder(baseUrl: string, name: string): string {
  return baseUrl.replace(/[ ()<>\\]/g, escaped).replace(/[^/]$/, "$&/") + linkTo(name);
}
