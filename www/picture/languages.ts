// The shipped languages, each loaded when a picture first asks for it.

import { add, additions, type Messages, standardCode } from "../words/additions.js";
import type { FigureAttributes } from "./interface.js";
import { readAttributes } from "./options.js";

const SHIPPED: Record<string, () => Promise<{ default: Messages }>> = {
  es: () => import("../words/translations/es.json", { with: { type: "json" } }),
  ru: () => import("../words/translations/ru.json", { with: { type: "json" } }),
  zh: () => import("../words/translations/zh.json", { with: { type: "json" } }),
};

export async function loadLanguageOf(figure: FigureAttributes): Promise<void> {
  const [code = ""] = standardCode(readAttributes(figure).lang ?? "").split("-");
  if (!Object.hasOwn(SHIPPED, code)) return;
  const { default: messages } = await (SHIPPED[code] as (typeof SHIPPED)[string])();
  const isLoaded = additions().all.some((one) => one.code === code && one.source);
  if (!isLoaded) add({ code, messages, source: () => "" });
}
