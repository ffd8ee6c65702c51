// The catalogue against the engine: whatever the engine names, the catalogue can say.

import assert from "node:assert/strict";
import test from "node:test";
import { freshInstance } from "../../benches/instance.js";
import { solve } from "../../dist/takeaway.mjs";
import { importSource } from "../../scripts/source.js";
import { examples, namedGames } from "../support/games.js";

const { english: catalogue, say, tell, weave } = await importSource("words/say.ts", "words/en/all.ts");
const engine = await freshInstance();

test("every game's title, rule, moves and wrong ideas have a sentence, and a value for each of its gaps", () => {
  const entries = engine.ask("catalogue", {});
  const typed = ["1", "1,3,4", "1..20", "1..20,30", "powers-of-3", "1..5000", "x < n", "x < n/2"];
  const onePile = [...namedGames(engine), ...typed].flatMap((game) =>
    [false, true].map((misere) => ({ game, misere, n: 36 })),
  );
  const codes = ["4.1234567", "0.0"].map((game) => ({ game, n: 9 }));
  const phrases = [...onePile, ...codes, ...examples(engine)].flatMap((question) => {
    const { title, rule, hasWrongIdeas } = engine.ask("describe", question);
    const notes = engine.ask("watch", question).record.turns.flatMap(({ figure }) => figure.note ?? []);
    const ideas = hasWrongIdeas ? engine.ask("myths", question) : [];
    return [title, ...rule, ...notes, ...ideas.map(({ claim }) => ({ ...claim, values: { player: "Ann" } }))];
  });
  phrases.push(...entries.map(({ name }) => name));
  // The rule's panel adds this sentence, since a target belongs to the position.
  phrases.push({ kind: "rule.target", values: { target: 11 } });
  for (const { kind, values } of phrases) {
    assert.ok(kind in catalogue, kind);
    for (const [, name] of JSON.stringify(catalogue[kind]).matchAll(/\{(\w+)[:}]/g))
      assert.ok(name in values, `${kind} needs ${name}`);
  }
  const said = new Set(phrases.map(({ kind }) => kind));
  assert.deepEqual(
    Object.keys(catalogue).filter((kind) => /^(game|rule|idea)\./.test(kind) && !said.has(kind)),
    [],
  );
});

test("rules are whole sentences, with plurals, lists and grouped digits", () => {
  const rule = (game, misere) => tell(...engine.ask("describe", { game, misere, n: 1 }).rule);
  assert.equal(rule("1", false), "Take turns removing 1 stone. Whoever cannot move loses.");
  assert.equal(rule("1,3,4000", true), "Take turns removing 1, 3 or 4,000 stones. Whoever cannot move wins.");
});

test("a refusal reads the same in a figure as in the function's message, which shows nothing else of it", async () => {
  for (const question of [
    { n: "1.000" },
    { n: 2 ** 33 },
    { game: "chess", n: 1 },
    { n: 20, opening: 3 },
    { n: 100, solver: "recursive" },
  ]) {
    const job = engine.start("solve", question);
    let outcome;
    while (!outcome) outcome = job.run(8);
    job.free();
    const error = await solve(question).catch((refusal) => refusal);
    assert.equal(tell(...outcome.Err.sentences), error.message);
    assert.equal("sentences" in error, false);
  }
});

test("a value is never read as a template, and markup stays whole", () => {
  assert.equal(say("caption.over", { player: "{winner}", winner: "$&" }), "{winner} cannot move, so $& wins.");
  const markup = {};
  assert.ok(weave("verdict.wins", { player: markup }).includes(markup));
});
