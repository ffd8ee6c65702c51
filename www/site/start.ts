// Runs before the page is first painted, and hides the picture that it was built with from those who came for another.

import { ATTRIBUTES } from "../model/attributes.js";
import { browsersLanguage } from "./languages.js";

const query = new URLSearchParams(location.search);
const isOther = ATTRIBUTES.some((name) => query.has(name)) || browsersLanguage() !== "en";
document.documentElement.classList.toggle("other-figure", isOther);
