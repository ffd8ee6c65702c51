// Chooses the one-letter names of local variables so that more of a script repeats. A minifier deals them out in turn.

import { analyze } from "eslint-scope";
import { treeOf, walk } from "./syntax.js";

/** Those that minifiers use most. */
const LETTERS = [..."etnsoiralcudhp"].map((letter) => letter.charCodeAt(0));
/** A letter is judged by how common it makes the runs of this many characters that it is in. */
const RUN = 5;
const ROUNDS = 3;

/**
 * @typedef {object} Variable
 * @property {number[]} places where its letter stands
 * @property {boolean} isFixed
 * @property {Variable[]} rivals those that may not have the same letter
 */

/** @type {(tree: import("acorn").Program) => import("eslint-scope").Scope[]} */
const scopesOf = (tree) => analyze(/** @type {any} */ (tree), { ecmaVersion: 2022, sourceType: "module" }).scopes;

/** @type {(node: { range?: [number, number] }) => number} */
const placeOf = ({ range }) => range?.[0] ?? -1;

/** @type {(scopes: import("eslint-scope").Scope[]) => string} For each use of a name, where that is declared. */
const bindingsOf = (scopes) =>
  scopes.flatMap(({ references }) => references.map(({ resolved }) => resolved?.identifiers.map(placeOf))).join(" ");

/** @type {(tree: import("acorn").Program, scopes: import("eslint-scope").Scope[]) => Variable[]} Those of one letter. */
function variablesOf(tree, scopes) {
  /** In `{ x }` the letter is also a key. */
  const keys = new Set();
  walk(tree, (node) => node.type === "Property" && node.shorthand && keys.add(node.start));
  /** @type {Map<unknown, Variable>} */
  const variables = new Map();
  for (const scope of scopes) {
    for (const variable of scope.variables.filter(({ name }) => name.length === 1)) {
      const names = [...variable.identifiers, ...variable.references.map(({ identifier }) => identifier)];
      const places = [...new Set(names.map(placeOf))];
      // A module's own names may be exported, and a class's is declared in two scopes.
      const isShared = scope.type === "module" || variable.defs.some(({ type }) => type === "ClassName");
      variables.set(variable, { places, isFixed: isShared || places.some((at) => keys.has(at)), rivals: [] });
    }
    const seen = [...scope.variables, ...scope.through.map(({ resolved }) => resolved)];
    // A block may not hide its `catch`'s parameter, nor a `var` that is declared within it.
    if (scope.upper?.type === "catch") seen.push(...scope.upper.variables);
    seen.push(...scope.variableScope.variables.filter(({ defs }) => defs.some(({ parent }) => isVar(parent))));
    const others = [...new Set(seen)].flatMap((one) => variables.get(one) ?? []);
    for (const own of scope.variables.flatMap((one) => variables.get(one) ?? []))
      for (const other of others.filter((one) => one !== own && !own.rivals.includes(one))) {
        own.rivals.push(other);
        other.rivals.push(own);
      }
  }
  return [...variables.values()];
}

/** @type {(node: object | null | undefined) => boolean} */
const isVar = (node) => !!node && "kind" in node && node.kind === "var";

/** Roughly, the bits that a run saves, by how many like it there are already. */
const SAVED = Float64Array.from({ length: 1 << 15 }, (_, count) => Math.log2(count + 0.4));

/** A text that keeps count of its runs, by their hashes, in stretches as long as gzip's window that overlap by half. */
class Runs {
  #counts;

  /** @param {string} text */
  constructor(text) {
    this.units = new Uint16Array(text.length).map((_, at) => text.charCodeAt(at));
    this.#counts = Array.from({ length: (text.length >> 14) + 2 }, () => new Uint16Array(1 << 18));
    for (let at = 0; at + RUN <= text.length; at++) this.#count(at, 1);
  }

  /** @type {(start: number, change: 1 | -1) => number} Counts a run in or out, and tells the gain. */
  #count(start, change) {
    let hash = 0;
    for (let at = start; at < start + RUN; at++) hash = Math.imul(hash ^ this.units[at], 0x9e3779b1);
    const slot = hash >>> 14;
    const one = this.#counts[start >> 14];
    const next = this.#counts[(start >> 14) + 1];
    return change > 0 ? SAVED[one[slot]++] + SAVED[next[slot]++] : -SAVED[--one[slot]] - SAVED[--next[slot]];
  }

  /** @type {(places: number[], letter: number) => number} Writes a letter, and tells the gain. */
  write(places, letter) {
    let gain = 0;
    for (const place of places) {
      const first = Math.max(0, place - RUN + 1);
      const last = Math.min(place, this.units.length - RUN);
      for (let start = first; start <= last; start++) gain += this.#count(start, -1);
      this.units[place] = letter;
      for (let start = first; start <= last; start++) gain += this.#count(start, 1);
    }
    return gain;
  }
}

/** @type {(runs: Runs, variable: Variable, letter: number) => void} Rivals that have the letter get the old one. */
function tryLetter(runs, variable, letter) {
  /** @type {(one: Variable) => number} */
  const letterOf = ({ places }) => runs.units[places[0]];
  const old = letterOf(variable);
  if (letter === old) return;
  const holders = variable.rivals.filter((one) => letterOf(one) === letter);
  /** @type {(one: Variable) => boolean} */
  const canSwap = (one) => !one.isFixed && one.rivals.every((next) => next === variable || letterOf(next) !== old);
  if (!holders.every(canSwap)) return;
  const theirs = holders.flatMap(({ places }) => places);
  if (runs.write(variable.places, letter) + runs.write(theirs, old) > 1e-6) return;
  runs.write(variable.places, old);
  runs.write(theirs, letter);
}

/**
 * The result is read afresh, and every name in it must still mean the same variable.
 * @param {string} script minified and strict, with no `eval`
 */
export function relettered(script) {
  const tree = treeOf(script);
  const scopes = scopesOf(tree);
  const [runs, free] = [new Runs(script), variablesOf(tree, scopes).filter(({ isFixed }) => !isFixed)];
  for (let round = 0; round < ROUNDS; round++)
    for (const variable of free) for (const letter of LETTERS) tryLetter(runs, variable, letter);
  const result = Array.from(runs.units, (unit) => String.fromCharCode(unit)).join("");
  if (bindingsOf(scopesOf(treeOf(result))) !== bindingsOf(scopes)) throw new Error("A new letter changed a meaning.");
  return result;
}
