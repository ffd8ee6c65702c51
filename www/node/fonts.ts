// Finds a font for each letter: among the package's own, then the caller's, then the machine's.

import { existsSync, readdirSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { type Font, openSync } from "fontkit";
import { shortened } from "../model/figure/settings.js";
import { phraseOfPicture, refusal } from "../picture/words.js";

const { WINDIR = "C:\\Windows", LOCALAPPDATA = "" } = process.env;
const FOLDERS: Partial<Record<NodeJS.Platform, string[]>> = {
  darwin: ["/System/Library/Fonts", "/Library/Fonts", join(homedir(), "Library/Fonts")],
  win32: [join(WINDIR, "Fonts"), join(LOCALAPPDATA, "Microsoft/Windows/Fonts")],
};
const UNIX_FOLDERS = [
  "/usr/share/fonts",
  "/usr/local/share/fonts",
  join(homedir(), ".local/share/fonts"),
  join(homedir(), ".fonts"),
];
/** The usual fonts for Chinese come first, which spares opening hundreds of others. */
const LIKELY = /NotoSansCJK(sc)?-Regular|NotoSansSC|Hiragino Sans GB|STHeiti Light|msyh\.|wqy|DroidSansFallback/i;
/** It has every letter, as a box. */
const PLACEHOLDER = /LastResort/i;
const LONGEST_PATH = 200;

const opened = new Map<string, Font[]>();
let installedFiles: string[] | undefined;

/** The fonts in a file, with those for Simplified Chinese first. */
function fontsIn(path: string): Font[] {
  if (!opened.has(path)) {
    const file = openSync(path);
    const fonts: Font[] = "fonts" in file ? file.fonts : [file as Font];
    opened.set(path, [...fonts.filter(({ familyName }) => / SC$/.test(familyName ?? "")), ...fonts]);
  }
  return opened.get(path) as Font[];
}

/** One of dist/fonts, by the name that scripts/build-picture.js gives it. */
export function ownFont(name: string): Font {
  return fontsIn(fileURLToPath(new URL(`../fonts/${name}.ttf`, import.meta.url)))[0] as Font;
}

export function callersFonts(path: string): Font[] {
  try {
    return fontsIn(path);
  } catch {
    const text = shortened(String(path), LONGEST_PATH);
    throw refusal("invalid-input", "fonts", phraseOfPicture("picture.badFont", { text }));
  }
}

/** A letter may be several code points. A font whose letters are bitmaps, as colour emoji are, has none to give. */
export function canDraw(font: Font, letter: string): boolean {
  const points = [...letter.replace(/\p{DI}/gu, "")].map((one) => one.codePointAt(0) as number);
  return points.every(
    (point) =>
      font.hasGlyphForCodePoint(point) &&
      (/\s/.test(letter) || Boolean(font.glyphForCodePoint(point)?.path.commands.length)),
  );
}

function filesInstalled(): string[] {
  const files = (FOLDERS[process.platform] ?? UNIX_FOLDERS)
    .filter((folder) => existsSync(folder))
    .flatMap((folder) => readdirSync(folder, { recursive: true, encoding: "utf8" }).map((name) => join(folder, name)))
    .filter((path) => /\.(ttf|otf|ttc)$/i.test(path) && !PLACEHOLDER.test(path));
  const rank = (path: string): number => (LIKELY.test(path) ? 0 : /bold|italic|oblique|serif|mono/i.test(path) ? 2 : 1);
  return files.sort().sort((one, other) => rank(one) - rank(other));
}

export function installedFontFor(letter: string): Font | undefined {
  installedFiles ??= filesInstalled();
  for (const path of installedFiles) {
    const wasOpen = opened.has(path);
    try {
      const font = fontsIn(path).find((one) => canDraw(one, letter));
      if (font) return font;
    } catch {
      // Another may have the letter.
    }
    if (!wasOpen) opened.delete(path);
  }
  return undefined;
}
