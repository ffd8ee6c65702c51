// Lets other threads draw the next frames of a GIF while this one encodes the last.

const AHEAD = 2;

/** Each item's index and result, in order. The work on the next few has begun by the time that one is given. */
export function* startedEarly<Item, Result>(
  items: Item[],
  start: (item: Item) => Promise<Result>,
): Generator<[index: number, result: Promise<Result>]> {
  const begun: Promise<Result>[] = [];
  for (let index = 0; index < items.length; index++) {
    for (const item of items.slice(index + begun.length, index + 1 + AHEAD)) {
      const result = start(item);
      // A caller that stops at one failure never awaits the others.
      result.catch(() => undefined);
      begun.push(result);
    }
    yield [index, begun.shift() as Promise<Result>];
  }
}
