// Every language has every sentence, with the same values.

import assert from "node:assert/strict";
import test from "node:test";
import { englishMessages, SHIPPED, translation } from "../../scripts/languages.js";
import { importSource } from "../../scripts/source.js";

const { GAP, faultOf } = await importSource("words/template.ts");
const english = await englishMessages();

const gapsOf = (text) => [...text.matchAll(GAP)].map(([, name, style, choices]) => ({ name, style, choices }));
const sorted = (names) => [...new Set(names)].sort();
/** A value that only chooses the words around it may go unused in a language that has no such choice. */
const shownValues = (text) =>
  sorted(
    gapsOf(text)
      .filter(({ choices }) => !choices || choices.includes("#"))
      .map(({ name, style }) => (style && style !== "named" ? `${name}:${style}` : name)),
  );

test("Chinese, Spanish and Russian are shipped", () => assert.deepEqual(SHIPPED, ["es", "ru", "zh"]));

for (const code of SHIPPED) {
  const messages = translation(code);
  const entries = Object.entries(messages).filter(([kind]) => kind in english);

  test(`${code} has every sentence, in the English order, and no other`, () => {
    assert.deepEqual(Object.keys(messages), Object.keys(english));
  });

  test(`${code} shows the values that the English does, in sentences that can be read`, () => {
    for (const [kind, text] of entries) {
      const values = Object.fromEntries(gapsOf(english[kind]).map(({ name }) => [name, 1]));
      assert.equal(faultOf(text, english[kind], values), undefined, kind);
      assert.deepEqual(shownValues(text), shownValues(english[kind]), kind);
    }
  });

  test(`${code} chooses only by its own plural forms and pronouns`, () => {
    const forms = [
      ...new Intl.PluralRules(code).resolvedOptions().pluralCategories,
      ...messages["player.pronouns"].split(",").map((word) => word.trim()),
    ];
    for (const [kind, text] of entries)
      for (const { choices } of gapsOf(text))
        for (const [, form] of choices.matchAll(/\|([^|=]*)=/g)) assert.ok(forms.includes(form), `${kind}: ${form}`);
  });

  test(`${code} leaves no English sentence`, () => {
    const hasWords = (text) => /[a-z]{3} [a-z]{3}/.test(text.replace(GAP, "#"));
    assert.deepEqual(
      entries.filter(([kind, text]) => text === english[kind] && hasWords(text)),
      [],
    );
  });
}
