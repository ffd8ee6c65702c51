// The shipped languages, whose files the two pages load when they need them.

import { type Addition, additions, standardCode } from "../words/additions.js";
import { loadScript } from "./load-script.js";

/** Each in its own words. */
export const LANGUAGE_NAMES: Record<string, string> = { en: "English", zh: "简体中文", es: "Español", ru: "Русский" };
/** A page waits this long for its language, rather than flash English first. */
const PATIENCE_MILLISECONDS = 1500;
const STORED_AS = "takeaway-language";

/** The language on offer that serves this tag, if any does. */
export function offeredFor(tag: string | null | undefined): string | undefined {
  const [code = ""] = standardCode(tag ?? "").split("-");
  return Object.hasOwn(LANGUAGE_NAMES, code) ? code : undefined;
}

/** Where its file is, from takeaway.js. English needs none. */
export function fileFor(tag: string | null | undefined): string | undefined {
  const code = offeredFor(tag) ?? "en";
  return code === "en" ? undefined : `lang/${code}.js`;
}

/** A browser that is set to store nothing throws at the very sight of its storage. */
function withStorage<Result>(use: (storage: Storage) => Result): Result | undefined {
  try {
    return use(sessionStorage);
  } catch {
    return undefined;
  }
}

/** For as long as the tab is open, so that it outlasts a visit to a lesson. */
export function rememberLanguage(tag: string): void {
  withStorage((storage) => storage.setItem(STORED_AS, tag));
}

/** The one that this tab last showed the page in by choice, or else the browser's. */
export function readersLanguage(): string {
  const tag = withStorage((storage) => storage.getItem(STORED_AS)) ?? navigator.languages.find(offeredFor);
  return tag && fileFor(tag) ? tag : "en";
}

export function loadedFile(tag: string | null | undefined): Addition | undefined {
  return additions().all.find(({ code, source }) => source && code === offeredFor(tag));
}

/** Resolves to whether the language can now be spoken. */
export async function loadLanguage(tag: string | null | undefined): Promise<boolean> {
  const file = fileFor(tag);
  if (file && !loadedFile(tag)) await loadScript(file);
  return !file || Boolean(loadedFile(tag));
}

export async function hiddenDuring(loading: Promise<unknown>): Promise<void> {
  document.body.style.opacity = "0";
  await Promise.race([loading, new Promise((resolve) => setTimeout(resolve, PATIENCE_MILLISECONDS))]);
  document.body.style.opacity = "";
}
