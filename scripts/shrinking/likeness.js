// Orders texts so that those with words in common lie near each other. It knows nothing of JavaScript.

/** Texts are compared by their runs of this many characters. */
const RUN = 6;
/** A run that more texts than this have is near enough wherever they go. */
const COMMON = 80;
const WINDOW = 32_768;
/** How many of its likest texts a text tries standing beside, and how many times. */
const NEIGHBOURS = 12;
const ROUNDS = 3;

/** @typedef {{ holders: number[], runs: number }} Share How many runs just these texts have, by their indices. */

/** @type {(texts: string[]) => Share[]} */
function sharesOf(texts) {
  /** @type {Map<string, number[]>} */
  const holdersOf = new Map();
  texts.forEach((text, index) => {
    for (let at = 0; at + RUN <= text.length; at++) {
      const run = text.slice(at, at + RUN);
      const holders = holdersOf.get(run);
      if (!holders) holdersOf.set(run, [index]);
      else if (holders.at(-1) !== index) holders.push(index);
    }
  });
  /** @type {Map<string, Share>} */
  const shares = new Map();
  for (const holders of holdersOf.values()) {
    if (holders.length < 2 || holders.length > COMMON) continue;
    const key = holders.join();
    shares.set(key, { holders, runs: (shares.get(key)?.runs ?? 0) + 1 });
  }
  return [...shares.values()];
}

/** @type {(count: number, shares: Share[]) => Float32Array[]} For each pair of texts. Rarer runs count for more. */
function likenessOf(count, shares) {
  const likeness = Array.from({ length: count }, () => new Float32Array(count));
  for (const { holders, runs } of shares)
    for (const one of holders)
      for (const other of holders) if (one !== other) likeness[one][other] += runs / (holders.length - 1);
  return likeness;
}

/**
 * Two rows of texts as one, each turned so that the likest ends meet.
 * @type {(one: number[], other: number[], texts: string[], likeness: Float32Array[]) => number[]}
 */
function joinedEnds(one, other, texts, likeness) {
  /** @type {(row: number[]) => { index: number, depth: number }[]} */
  function start(row) {
    let depth = 0;
    const all = row.map((index) => {
      depth += texts[index].length;
      return { index, depth: depth - texts[index].length / 2 };
    });
    return all.filter(({ depth }) => depth < WINDOW);
  }
  let [most, best] = [-1, one];
  for (const left of [one.toReversed(), one])
    for (const right of [other, other.toReversed()]) {
      let saved = 0;
      const rights = start(right);
      for (const a of start(left))
        for (const b of rights) saved += likeness[a.index][b.index] * (bitsFor(Infinity) - bitsFor(a.depth + b.depth));
      if (saved > most) [most, best] = [saved, [...left.toReversed(), ...right]];
    }
  return best;
}

/**
 * A first order: two groups that are each other's likest, for their sizes, are joined, until one is left.
 * @type {(texts: string[], likeness: Float32Array[]) => number[]}
 */
function clustered(texts, likeness) {
  const groups = texts.map(({ length }, id) => ({ id, length, members: [id], likeness: likeness[id].slice() }));
  /** @type {(one: (typeof groups)[0]) => typeof one} */
  function likestTo(one) {
    const score = (/** @type {typeof one} */ other) => (other === one ? -1 : one.likeness[other.id] / other.length);
    return groups.reduce((best, other) => (score(other) > score(best) ? other : best));
  }
  while (groups.length > 1) {
    const chain = [groups[0]];
    for (let next = likestTo(groups[0]); !chain.includes(next); next = likestTo(next)) chain.push(next);
    const [kept, joined] = chain.slice(-2).sort((one, other) => one.id - other.id);
    groups.splice(groups.indexOf(joined), 1);
    kept.members = joinedEnds(kept.members, joined.members, texts, likeness);
    kept.length += joined.length;
    for (const group of groups) group.likeness[kept.id] = kept.likeness[group.id] += joined.likeness[group.id];
  }
  return groups[0]?.members ?? [];
}

/** Roughly, gzip's bits for a repeat, by its distance in steps of 256. One that is out of sight is spelt again. */
const BITS = Float64Array.from({ length: 160 }, (_, step) => {
  const distance = 256 * (step + 2);
  return Math.log2(Math.min(distance, WINDOW)) + 8 * Math.max(0, Math.min(1, (distance - 0.8 * WINDOW) / 10_000));
});

/** @type {(distance: number) => number} */
const bitsFor = (distance) => BITS[distance < 256 * BITS.length ? distance >> 8 : BITS.length - 1];

/** @type {(shares: Share[], index: number, place: number, middles: number[]) => number} What a text would add there. */
function bitsAt(shares, index, place, middles) {
  let bits = 0;
  for (const { holders, runs } of shares) {
    let back = 2 * WINDOW;
    let on = back;
    for (const other of holders) {
      if (other === index) continue;
      if (middles[other] < place) back = Math.min(back, place - middles[other]);
      else on = Math.min(on, middles[other] - place);
    }
    bits += runs * (bitsFor(back) + bitsFor(on) - bitsFor(back + on));
  }
  return bits;
}

/** @type {(texts: string[]) => string[]} */
export function likeBesideLike(texts) {
  const shares = sharesOf(texts);
  const likeness = likenessOf(texts.length, shares);
  const order = clustered(texts, likeness);
  const sharesBy = texts.map(() => /** @type {Share[]} */ ([]));
  for (const share of shares) for (const index of share.holders) sharesBy[index].push(share);
  const likest = likeness.map((row) => [...row.keys()].sort((a, b) => row[b] - row[a]).slice(0, NEIGHBOURS));
  const middles = texts.map(() => 0);
  for (let round = 0; round < ROUNDS; round++)
    for (const index of [...order]) {
      let end = 0;
      for (const one of order) {
        middles[one] = end + texts[one].length / 2;
        end += texts[one].length;
      }
      const places = [middles[index], ...likest[index].map((other) => middles[other] + (round % 2 ? -1 : 1))];
      const bits = places.map((place) => bitsAt(sharesBy[index], index, place, middles));
      middles[index] = places[bits.indexOf(Math.min(...bits))];
      order.sort((one, other) => middles[one] - middles[other]);
    }
  return order.map((index) => texts[index]);
}
