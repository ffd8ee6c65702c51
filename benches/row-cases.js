// The questions of the benchmark for rows: each game at its judge's bound, and either end at 10^6.

/** @type {(length: number, least: number, most: number, seed?: number) => number[]} */
function seededRow(length, least, most, seed = 1) {
  let state = seed;
  return Array.from({ length }, () => {
    state = (state * 48_271) % 2_147_483_647;
    return least + (state % (most - least + 1));
  });
}

/** @type {(() => { game: string, row: number[], secondRow?: number[], n?: number })[]} */
export const ROW_CASES = [
  () => ({ game: "removal-game", row: seededRow(5_000, -1e9, 1e9) }),
  () => ({ game: "removal-game", row: seededRow(1e6, -1e9, 1e9) }),
  () => ({ game: "stone-game-ii", row: seededRow(100, 1, 1e4) }),
  () => ({ game: "stone-game-iii", row: seededRow(50_000, -1_000, 1_000) }),
  () => ({ game: "stone-game-v", row: seededRow(500, 1, 1e6) }),
  () => ({ game: "stone-game-vi", row: seededRow(1e5, 1, 100), secondRow: seededRow(1e5, 1, 100, 2) }),
  () => ({ game: "stone-game-vii", row: seededRow(1_000, 1, 1_000) }),
  () => ({ game: "stone-game-viii", row: seededRow(1e5, -1e4, 1e4) }),
  () => ({ game: "stone-game-ix", row: seededRow(1e5, 1, 1e4) }),
  () => ({ game: "can-i-win", row: Array.from({ length: 20 }, (_, index) => index + 1), n: 200 }),
];
