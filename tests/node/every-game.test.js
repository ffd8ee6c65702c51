// What every game must pass. The games come from the picker, so registering one is enough to have it tested.

import assert from "node:assert/strict";
import test from "node:test";
import { render } from "takeaway-games/render";
import { freshInstance } from "../../benches/instance.js";
import { importSource } from "../../scripts/source.js";
import { examples, positionKeys } from "../support/games.js";
import { PUBLIC_PANELS } from "../support/samples.js";

const engine = await freshInstance();
const { spell: tokenOf } = await importSource("model/figure/attributes.ts");
const textOf = (position) => JSON.stringify(position);

/** Plain minimax. It asks the engine only which moves are legal, and where they lead. */
function bruteForce(question) {
  const [known, { misere }] = [new Map(), question];
  // A position is reached by its moves, since one that remembers the last move cannot be a start.
  function judge(position, opening = []) {
    const key = textOf(position);
    if (known.has(key)) return known.get(key);
    const { options } = engine.ask("play", { ...question, opening });
    const moves = options.moves.map(({ move, to }) => ({ move, to, next: judge(to, [...opening, move]) }));
    const winning = moves.filter(({ next }) => !next.wins);
    const wins = moves.length === 0 ? misere : winning.length > 0;
    const rests = (wins ? winning : moves).map(({ next }) => next.length);
    const length = moves.length === 0 ? 0 : 1 + (wins ? Math.min(...rests) : Math.max(...rests));
    return known.set(key, { position, moves, winning, wins, length }).get(key);
  }
  return { judge, known };
}

function isSupported(question) {
  try {
    return Boolean(engine.ask("describe", question));
  } catch (error) {
    assert.match(error.message, /^Misère play with several piles/);
    return false;
  }
}

function solversAgree(question, { known }) {
  for (const { position, wins, winning } of known.values()) {
    if (position.most !== undefined) continue;
    const asked = { ...question, n: undefined, piles: undefined, ...positionKeys(position) };
    for (const solver of ["auto", ...engine.ask("describe", asked).solvers]) {
      const { firstPlayerWins, winningMoves } = engine.ask("solve", { ...asked, solver });
      const where = `${solver} at ${position}`;
      assert.deepEqual([firstPlayerWins, winningMoves], [wins, winning.map(({ move }) => move)], where);
      if (solver !== "auto") assert.equal(engine.ask("cost", { ...asked, solver }).firstPlayerWins, wins, where);
    }
  }
}

function lineIsLegalAndOptimal(question, { judge }) {
  const { record, decision } = engine.ask("watch", question);
  const [{ line }, { lineIsOptimal, length }] = [record, decision];
  for (const [step, position] of line.slice(1).entries()) {
    const from = judge(line[step]);
    const made = from.moves.find(({ to }) => textOf(to) === textOf(position));
    assert.ok(made && !(from.wins && made.next.wins), `move ${step + 1}`);
    if (lineIsOptimal) assert.deepEqual([length - step, made.next.length], [from.length, from.length - 1]);
  }
  assert.deepEqual(judge(line.at(-1)).moves, []);
}

function tokensReadBack(question, { judge }) {
  for (const { move, to } of judge(question.n ?? question.piles).moves) {
    const { record } = engine.ask("watch", { ...question, opening: tokenOf(move) });
    assert.deepEqual([record.turns[0].move, record.line[1]], [move, to]);
    const opening = record.turns.map((turn) => tokenOf(turn.move)).join();
    assert.deepEqual(engine.ask("play", { ...question, opening }).record.line, record.line);
  }
}

function surveyHasEveryMove(question, { known }) {
  const nodes = engine.ask("survey", question);
  for (const { position, wins, moves } of known.values()) {
    const node = nodes.find((one) => textOf(one.position) === textOf(position));
    assert.deepEqual(
      [node.wins, node.moves, node.to.map((index) => nodes[index].position)],
      [wins, moves.map(({ move }) => move), moves.map(({ to }) => to)],
    );
  }
}

async function panelsAreDrawnOrRefused(question) {
  for (const show of PUBLIC_PANELS) {
    const outcome = await render({ ...question, show }).catch((error) => error);
    if (typeof outcome === "string") assert.doesNotMatch(outcome, /\bundefined\b|NaN|\[object/, show);
    else assert.match(`${outcome.code} ${outcome.message}`, /^(unsupported|too-large) \S.* .*\.$/, show);
  }
}

/** The other languages are run in tests/slow/listings.test.js. */
async function listingsRun(question, { known }) {
  const { program, recurrence, solvers } = engine.ask("describe", question);
  const figure = { ...question, show: "code", codeLanguage: "javascript" };
  // pile-listings.test.js runs those of split and tied piles.
  if (recurrence) return assert.match(await render(figure, { format: "markdown" }), /function canWin/);
  if (!program) return assert.rejects(render(figure), { code: "unsupported" });
  for (const solver of solvers) {
    const [, code] = /```\w*\n(.*?)```/s.exec(await render({ ...figure, solver }, { format: "markdown" }));
    const { name } = solver === "closed-form" ? program.closedForm : program;
    // With several piles, nim-values give the winning move, which is empty where there is none.
    const givesMove = solver === "nim-values" && question.piles;
    const listed = new Function(`${code}\nreturn ${givesMove ? "winningMove" : name};`)();
    for (const { position, wins, winning } of known.values()) {
      const expected = givesMove ? Object.values(winning[0]?.move ?? {}) : wins;
      assert.deepEqual(listed(structuredClone(position), program.sampleMoves), expected, `${solver} at ${position}`);
    }
  }
}

const CHECKS = {
  "every solver agrees with a brute force": solversAgree,
  "the line is legal and optimal": lineIsLegalAndOptimal,
  "its moves read back from a link": tokensReadBack,
  "its tree has every move": surveyHasEveryMove,
  "each panel is drawn, or refused with a reason": panelsAreDrawnOrRefused,
  "its listings run": listingsRun,
};

/** tests/rust/rows.rs holds the engine against a minimax of its own. Here its operations must agree with each other. */
function rowSolversAgree(question, survey) {
  const { wins, margin = null } = survey.at(-1);
  for (const solver of ["auto", ...engine.ask("describe", question).solvers]) {
    const decision = engine.ask("decide", { ...question, solver });
    assert.deepEqual([decision.firstPlayerWins, decision.margin], [wins, margin], solver);
  }
}

function rowLineFollowsTree(question, survey) {
  const { record, decision } = engine.ask("watch", question);
  const scores = [0, 0];
  let node = survey.at(-1);
  for (const [step, { move, act }] of record.turns.entries()) {
    const rank = node.moves.indexOf(move);
    assert.deepEqual([rank, node.acts[rank]], [node.best, act], `move ${step + 1}`);
    scores[record.turns[step - 1]?.next ?? 0] += act.points;
    node = survey[node.to[rank]];
    assert.deepEqual(node.position.row, record.line[step + 1].row);
  }
  assert.deepEqual([node.moves, decision.lineIsOptimal, decision.scores ?? [0, 0]], [[], true, scores]);
}

function rowTokensReadBack(question) {
  for (const { move, to, margin, wins } of engine.ask("options", question).moves) {
    const { record } = engine.ask("watch", { ...question, opening: String(move) });
    assert.deepEqual([record.turns[0].move, record.line[1], record.margins[1]], [move, to, margin ?? (wins ? 1 : -1)]);
    const opening = record.turns.map((turn) => turn.move).join();
    assert.deepEqual(engine.ask("play", { ...question, opening }).record.line, record.line);
  }
}

const ROW_CHECKS = {
  "every solver agrees with its tree": rowSolversAgree,
  "the line is the tree's best, and scores what the verdict says": rowLineFollowsTree,
  "its moves read back from a link": rowTokensReadBack,
  "each panel is drawn, or refused with a reason": panelsAreDrawnOrRefused,
};

for (const question of examples(engine).filter(({ row }) => row)) {
  test(`${question.game} from ${question.row}`, async (t) => {
    const survey = engine.ask("survey", question);
    for (const [name, check] of Object.entries(ROW_CHECKS)) await t.test(name, () => check(question, survey));
  });
}

for (const example of examples(engine).filter(({ row }) => !row)) {
  for (const question of [false, true].map((misere) => ({ ...example, misere })).filter(isSupported)) {
    const start = question.n ?? question.piles;
    test(`${question.game} from ${start}${question.misere ? ", misère" : ""}`, async (t) => {
      const truth = bruteForce(question);
      truth.judge(start);
      for (const [name, check] of Object.entries(CHECKS)) await t.test(name, () => check(question, truth));
    });
  }
}
