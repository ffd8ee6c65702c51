// What pictures need from the build: the style rules, the letters' widths, and the fonts for Node.

import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { openSync } from "fontkit";
import { pictureRules } from "./picture-rules.js";
import { root } from "./shell.js";

/** Each file of dist/fonts, and where it is among the packages. They are copied unchanged, as their licences ask. */
const FONTS = {
  "sans.ttf": "@expo-google-fonts/arimo/400Regular/Arimo_400Regular.ttf",
  "sans-bold.ttf": "@expo-google-fonts/arimo/700Bold/Arimo_700Bold.ttf",
  "serif.ttf": "@expo-google-fonts/charis-sil/400Regular/CharisSIL_400Regular.ttf",
  "serif-bold.ttf": "@expo-google-fonts/charis-sil/700Bold/CharisSIL_700Bold.ttf",
  "mono.ttf": "dejavu-fonts-ttf/ttf/DejaVuSansMono.ttf",
  "mono-bold.ttf": "dejavu-fonts-ttf/ttf/DejaVuSansMono-Bold.ttf",
  "symbols.ttf": "dejavu-fonts-ttf/ttf/DejaVuSans.ttf",
  "licence-arimo.txt": "@expo-google-fonts/arimo/LICENSE_FONT",
  "licence-charis-sil.txt": "@expo-google-fonts/charis-sil/LICENSE_FONT",
  "licence-dejavu.txt": "dejavu-fonts-ttf/LICENSE",
};
/** Latin, Greek, Cyrillic, punctuation, raised digits, arrows and signs. */
const MEASURED = /[ -\u017f\u0391-\u03c9\u0400-\u045f\u2000-\u2079\u2190-\u2193\u2212-\u2265]/;
const SHEETS = ["picture/defaults.css", "styles/element.css", "picture/picture.css"];

const installed = (/** @type {string} */ path) => join(root, "node_modules", path);

/** @param {"sans" | "sans-bold" | "serif" | "serif-bold"} face */
function advancesOf(face) {
  const font = /** @type {import("fontkit").Font} */ (openSync(installed(FONTS[`${face}.ttf`])));
  const letters = font.characterSet.filter((point) => MEASURED.test(String.fromCodePoint(point)) && point < 0x10000);
  const widthOf = (/** @type {number} */ point) => (font.glyphForCodePoint(point)?.advanceWidth ?? 0) / font.unitsPerEm;
  return Object.fromEntries(letters.map((point) => [String.fromCodePoint(point), Number(widthOf(point).toFixed(3))]));
}

/** @param {string} sheet */
function withImports(sheet) {
  const path = join(root, "www", sheet);
  return readFileSync(path, "utf8").replace(/@import "(.+)";/g, (_, file) =>
    readFileSync(join(path, "..", file), "utf8"),
  );
}

/**
 * Supplies the modules that www/picture/modules.d.ts declares.
 * @returns {import("esbuild").Plugin}
 */
export function pictureFiles() {
  const faces = /** @type {const} */ (["sans", "sans-bold", "serif", "serif-bold"]);
  /** @type {Record<string, object>} */
  const data = {
    "build:picture-rules": pictureRules(SHEETS.map(withImports)),
    "build:picture-advances": Object.fromEntries(faces.map((face) => [face, advancesOf(face)])),
  };
  return {
    name: "picture-files",
    setup(plugin) {
      plugin.onResolve({ filter: /^build:picture-/ }, ({ path }) => ({ path, namespace: "picture" }));
      plugin.onLoad({ filter: /./, namespace: "picture" }, ({ path }) => ({
        contents: `export default JSON.parse(${JSON.stringify(JSON.stringify(data[path]))})`,
      }));
    },
  };
}

export function writeFonts() {
  for (const [name, path] of Object.entries(FONTS)) cpSync(installed(path), join(root, "dist", "fonts", name));
}
