// The shipped languages, each loaded when a picture first asks for it.

import { shortened } from "../model/figure/settings.js";
import { add, additions, type Messages, standardCode } from "../words/additions.js";
import type { FigureAttributes } from "./interface.js";
import { readAttributes } from "./options.js";
import { phraseOfPicture, refusal } from "./words.js";

const SHIPPED: Record<string, () => Promise<{ default: Messages }>> = {
  es: () => import("../words/translations/es.json", { with: { type: "json" } }),
  ru: () => import("../words/translations/ru.json", { with: { type: "json" } }),
  zh: () => import("../words/translations/zh.json", { with: { type: "json" } }),
};

/** Unlike an element, a picture cannot wait for a language to be added, so it refuses one that nobody has. */
export async function loadLanguageOf(figure: FigureAttributes): Promise<void> {
  const tag = readAttributes(figure).lang ?? "en";
  const [code = ""] = standardCode(tag).split("-");
  const { all } = additions();
  if (Object.hasOwn(SHIPPED, code)) {
    const { default: messages } = await (SHIPPED[code] as (typeof SHIPPED)[string])();
    if (!all.some((one) => one.code === code && one.source)) add({ code, messages, source: () => "" });
  } else if (code !== "en" && !all.some((one) => one.code.split("-")[0] === code)) {
    const values = { text: shortened(tag), choices: ["en", ...Object.keys(SHIPPED)] };
    throw refusal("invalid-input", "lang", phraseOfPicture("picture.badLanguage", values));
  }
}
