import { ATTRIBUTES } from "../model/figure/attributes.js";
import { readersLanguage } from "./languages.js";

/** Whether the reader has come for the figure that the page is pre-rendered with. */
export function isAsBuilt(): boolean {
  const query = new URLSearchParams(location.search.toLowerCase().replaceAll("&amp;", "&"));
  return !ATTRIBUTES.some((name) => query.has(name)) && readersLanguage() === "en";
}
