/** The first of the items that are least far away. None unless it is nearer than `limit`. */
export function nearest<Item>(
  items: Item[],
  distanceOf: (item: Item) => number,
  limit = Number.POSITIVE_INFINITY,
): Item | undefined {
  let [best, least]: [Item | undefined, number] = [undefined, limit];
  for (const item of items) {
    const distance = distanceOf(item);
    if (distance < least) [best, least] = [item, distance];
  }
  return best;
}
