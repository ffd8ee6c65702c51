/** The keys of a question about this position. */
export const positionKeys = (position) => (Array.isArray(position) ? { piles: position } : { n: position });

/** Each game of the picker, as a question about its example. */
export function examples(engine) {
  return engine.ask("catalogue", {}).map(({ game, example }) => ({ game, ...positionKeys(example) }));
}

/** The subtraction games that the engine knows by name, each once. */
export function namedGames(engine) {
  const described = examples(engine).map((question) => engine.ask("describe", question));
  return [...new Set(described.flatMap(({ game, isNamed, program }) => (isNamed && program ? game : [])))];
}
