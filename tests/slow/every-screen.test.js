// What is in view on every screen and in every language.

import test from "node:test";
import { LANGUAGES, SCREENS, showsTheGameAtOnce, showsWhatEachActionChanges } from "../support/in-view.js";

for (const viewport of SCREENS)
  for (const lang of LANGUAGES) {
    const where = `at ${viewport.width} px in ${lang}`;
    test(`${where}, the first screen has the game`, (t) => showsTheGameAtOnce(t, viewport, lang));
    test(`${where}, what an action changes is in view`, (t) => showsWhatEachActionChanges(t, viewport, lang));
  }
