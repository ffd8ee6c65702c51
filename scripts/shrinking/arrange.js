// Reorders a script's declarations for gzip, which sees only the last 32 KB. What runs, and in what order, stays the same.

import { likeBesideLike } from "./likeness.js";
import { treeOf, walk } from "./syntax.js";

/** @typedef {import("./syntax.js").Node} Node */

/** A shorter expression does not repay the variable that would let it move. */
const WORTH_MOVING = 120;

/**
 * Whether working this out reads nothing and changes nothing, so that it makes no difference when that is done.
 * @type {(node: Node | null | undefined) => boolean}
 */
function isInert(node) {
  switch (node?.type) {
    case undefined:
    case "Literal":
    case "FunctionExpression":
    case "ArrowFunctionExpression":
      return true;
    case "UnaryExpression":
      return node.argument.type === "Literal";
    case "ArrayExpression":
      return node.elements.every(isInert);
    case "ObjectExpression":
      return node.properties.every((one) => one.type === "Property" && !one.computed && isInert(one.value));
    case "ClassExpression":
      return !node.superClass && node.body.body.every((one) => "key" in one && !one.computed && !one.static);
    default:
      return false;
  }
}

/**
 * Cuts statements into inert declarations, which may come in any order, and the steps that must follow them in theirs.
 * @param {Node[]} statements
 * @param {(node: Node) => string} textOf
 */
function cut(statements, textOf) {
  const [declarations, steps] = /** @type {[string[], string[]]} */ ([[], []]);
  /** @param {string} value */
  function declared(value) {
    const name = `moved$${declarations.length}`;
    declarations.push(`var ${name}=${value};`);
    return name;
  }
  /** @type {(node: Node) => string} The same value, worked out at the same time, but with its bulk declared apart. */
  function shortened(node) {
    if (node.end - node.start < WORTH_MOVING) return textOf(node);
    if (isInert(node)) return declared(textOf(node));
    if (node.type === "CallExpression" && node.callee.type === "Identifier" && node.arguments.every(isInert))
      return `${node.callee.name}(${node.arguments.map(shortened)})`;
    return `${declared(`()=>(${textOf(node)})`)}()`;
  }
  for (const statement of statements) {
    if (statement.type === "FunctionDeclaration") declarations.push(textOf(statement));
    else if (statement.type === "VariableDeclaration") {
      for (const one of statement.declarations)
        if (!one.init || (one.id.type === "Identifier" && isInert(one.init))) declarations.push(`var ${textOf(one)};`);
        else steps.push(`var ${textOf(one.id)}=(${shortened(one.init)});`);
    } else if (statement.type === "ExpressionStatement") {
      const { expression } = statement;
      const expressions = expression.type === "SequenceExpression" ? expression.expressions : [expression];
      steps.push(...expressions.map((one) => `(${shortened(one)});`));
    } else steps.push(`${textOf(statement)};`);
  }
  return { declarations, steps };
}

/**
 * It leaves long names and needless brackets, for a minifier to clear away.
 * @param {string} script minified, and all inside one strict function, where no variable is used before it is declared
 */
export function arranged(script) {
  /** @type {Node[] | undefined} */
  let body;
  walk(treeOf(script), (node) => {
    if (node.type === "BlockStatement") body ??= node.body.filter((one) => !("directive" in one));
  });
  if (!body?.length) throw new Error("Only a script inside a function can be arranged.");
  const { declarations, steps } = cut(body, ({ start, end }) => script.slice(start, end));
  const [before, after] = [script.slice(0, body[0].start), script.slice(body[body.length - 1].end)];
  return [before, ...likeBesideLike(declarations), ...steps, after].join("");
}
