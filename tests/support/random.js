/**
 * A seeded source of choices, so that a failure can be run again.
 * @param {number} seed
 */
export function seeded(seed) {
  let state = seed;
  const below = (/** @type {number} */ bound) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * bound);
  };
  return { below, pick: (/** @type {any[]} */ items) => items[below(items.length)] };
}
