/** The games that the engine knows by name, each once. */
export function namedGames(engine) {
  const games = engine.ask("catalogue", {}).map(({ game }) => game);
  return [...new Set(games)].filter((game) => engine.ask("describe", { game, n: 1 }).isNamed);
}
