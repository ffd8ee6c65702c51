// Folds each English catalogue into one string, which www/words/folded.ts reads back.

import { readFileSync } from "node:fs";
import { transform } from "esbuild";
import { importSource } from "../source.js";
import { treeOf, walk } from "./syntax.js";

/** @type {(key: string) => string} */
const stemOf = (key) => key.replace(/\.[^.]*$/, "");

/** @type {(entries: [string, string][]) => string} */
function folded(entries) {
  const lines = entries.map(([key, sentence], index) => {
    const sharesStem = index > 0 && stemOf(key) === stemOf(entries[index - 1][0]);
    return `${sharesStem ? key.slice(stemOf(key).length) : key} ${sentence}`;
  });
  return lines.join("\n");
}

/** @type {(node: import("./syntax.js").Node) => [string, string][] | undefined} If it is an object of plain strings. */
function entriesOf(node) {
  if (node.type !== "ObjectExpression") return;
  const entries = node.properties.flatMap((one) =>
    one.type === "Property" && one.key.type === "Literal" && one.value.type === "Literal"
      ? [/** @type {[string, string]} */ ([one.key.value, one.value.value])]
      : [],
  );
  return entries.length === node.properties.length ? entries : undefined;
}

/** @type {import("esbuild").Plugin} A catalogue that would not read back exactly stays as it is. */
export const FOLDED_CATALOGUES = {
  name: "folded-catalogues",
  async setup(plugin) {
    const { unfolded } = await importSource("words/folded.ts");
    plugin.onLoad({ filter: /www.words.en.[\w-]+\.ts$/ }, async ({ path }) => {
      const { code } = await transform(readFileSync(path), { loader: "ts" });
      /** @type {string | undefined} */
      let contents;
      walk(treeOf(code), (node) => {
        const entries = entriesOf(node);
        if (!entries) return;
        const lines = folded(entries);
        if (JSON.stringify(Object.entries(unfolded(lines))) !== JSON.stringify(entries)) return;
        const [before, after] = [code.slice(0, node.start), code.slice(node.end)];
        contents = `import { unfolded } from "../folded.js";${before}unfolded(${JSON.stringify(lines)})${after}`;
      });
      return { contents };
    });
  },
};
