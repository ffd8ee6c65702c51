// The steps of the map's legend.

import assert from "node:assert/strict";
import test from "node:test";
import { importSource } from "../../scripts/source.js";
import { seeded } from "../support/random.js";

const { stepsOf } = await importSource("panels/map/scale.ts");
const written = (values, areWhole) =>
  stepsOf(values, areWhole)
    .map(({ low, high }) => `${low}–${high}`)
    .join(" ");

test("steps are round: equal where the values are spread, and growing where most are small", () => {
  assert.equal(written([2.4, 11.1, 22.7, 28.2, 43.3], false), "0–10 10–20 20–30 30–40 40–50");
  assert.equal(written([0.02, 0.2, 0.4, 2, 3.59, 19], false), "0–0.5 0.5–1 1–2 2–5 5–10 10–20");
  assert.equal(written([0.3, 0.5, 0.6], false), "0.3–0.4 0.4–0.5 0.5–0.6");
  assert.equal(written([0, 1, 3, 5, 7, 9, 11], true), "0–1 2–3 4–5 6–7 8–9 10–11");
  assert.equal(written([1, 3, 5, 9, 12, 15, 18, 22], true), "1–4 5–9 10–14 15–19 20–24");
  assert.equal(written([3, 1, 2, 1], true), "1–1 2–2 3–3");
  assert.equal(written([], true), "");
});

test("every value lies in one of at most six steps", () => {
  const { below } = seeded(29);
  for (let round = 0; round < 1_000; round++) {
    const [areWhole, least, span] = [round % 2 === 0, below(10 ** below(8)), 1 + below(10 ** below(8))];
    const values = Array.from({ length: 1 + below(30) }, () => (least + below(1 + below(span))) / (areWhole ? 1 : 10));
    const steps = stepsOf(values, areWhole);
    assert.ok(steps.length <= 6, String(values));
    for (const value of values)
      assert.ok(steps.findLast(({ low }) => low <= value)?.high >= value, `${value} of ${values}`);
  }
});
