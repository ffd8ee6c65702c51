// The catalogues, and the files of dist/lang that are made from them.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "./shell.js";
import { importSource } from "./source.js";

const words = join(root, "www", "words");
const translations = join(words, "translations");

/** @type {(path: string) => Record<string, string>} */
const readMessages = (path) => JSON.parse(readFileSync(path, "utf8"));

export const SHIPPED = readdirSync(translations).flatMap((file) => /^(.+)\.json$/.exec(file)?.[1] ?? []);

/** @param {string} code */
export function translation(code) {
  return readMessages(join(translations, `${code}.json`));
}

/**
 * Every sentence, under the key that a translation gives it.
 * @returns {Promise<Record<string, string>>}
 */
export async function englishMessages() {
  const { english, site, picture } = await importSource("words/en/all.ts", "words/en/site.ts", "words/en/picture.ts");
  const siteEntries = Object.entries({ ...site, ...picture }).map(([kind, text]) => [`site.${kind}`, text]);
  return { ...english, ...readMessages(join(words, "en", "refusals.json")), ...Object.fromEntries(siteEntries) };
}

/**
 * How to build a language's classic script. Inside a named function, it can hand the Embed dialog its own text.
 * @param {string} code
 * @param {string} notice
 * @returns {import("esbuild").BuildOptions}
 */
export function languageScript(code, notice) {
  const addition = `{ code: "${code.toLowerCase()}", messages, source: () => "(" + takeawayLanguage + ")();\\n" }`;
  const imports = `import { add } from "./additions.ts"; import messages from "./translations/${code}.json";`;
  return {
    stdin: { contents: `${imports} add(${addition});`, resolveDir: words },
    outfile: `dist/lang/${code}.js`,
    banner: { js: `(function takeawayLanguage(){${notice}` },
    footer: { js: "})();" },
  };
}
