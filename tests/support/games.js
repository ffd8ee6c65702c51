/** The keys of a question about this start. */
export function positionKeys(position) {
  if (typeof position === "number") return { n: position };
  if (Array.isArray(position)) return { piles: position };
  const { row, secondRow, target } = position;
  return { row, ...(secondRow && { secondRow }), ...(target !== undefined && { n: target }) };
}

/** Each game of the picker, as a question about its example. */
export function examples(engine) {
  return engine.ask("catalogue", {}).map(({ game, example }) => ({ game, ...positionKeys(example) }));
}

/** The subtraction games that the engine knows by name, each once. */
export function namedGames(engine) {
  const described = examples(engine).map((question) => engine.ask("describe", question));
  return [...new Set(described.flatMap(({ game, isNamed, program }) => (isNamed && program ? game : [])))];
}
