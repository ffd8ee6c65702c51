// The page's language: that of its address, or else the reader's.

import type { site } from "../words/en/site.js";
import { languageFor, speak } from "../words/language.js";
import { fileFor, LANGUAGE_NAMES, loadLanguage, offeredFor, readersLanguage, rememberLanguage } from "./languages.js";
import { saySite } from "./words.js";

type Label = Exclude<keyof typeof site & `page.${string}`, "page.notLoaded">;

const menu = document.querySelector("#language") as HTMLSelectElement;
const trouble = document.querySelector("#trouble") as HTMLElement;
/** The last that was asked for, since an earlier one may load after it. */
let wanted = "";

/** Resolves to whether the page is now in that language. */
export async function useLanguage(stated: string | null | undefined): Promise<boolean> {
  const tag = stated ?? readersLanguage();
  wanted = tag;
  // While it loads, English is then a choice that the reader can make.
  menu.value = offeredFor(tag) ?? "en";
  const isLoaded = await loadLanguage(tag);
  if (tag !== wanted) return false;
  if (stated && isLoaded) rememberLanguage(stated);
  const root = document.documentElement;
  const language = languageFor(isLoaded ? tag : root.lang);
  speak(language);
  root.lang = language.tag;
  menu.value = offeredFor(language.tag) ?? "en";
  menu.setAttribute("aria-label", saySite("page.language"));
  for (const element of document.querySelectorAll<HTMLElement>("[data-say]"))
    element.textContent = saySite(element.dataset.say as Label);
  trouble.textContent = isLoaded ? "" : saySite("page.notLoaded", { file: fileFor(tag) ?? "" });
  if (isLoaded)
    document.querySelector("h1 a")?.setAttribute("href", `?${new URLSearchParams(stated ? { lang: stated } : {})}`);
  return isLoaded;
}

export function offerLanguages(onChosen: (code: string) => void): void {
  for (const [code, name] of Object.entries(LANGUAGE_NAMES))
    menu.append(Object.assign(new Option(name, code), { lang: code }));
  menu.addEventListener("change", async () => {
    const code = menu.value;
    if (await useLanguage(code)) onChosen(code);
  });
}
