// A result's long lists arrive ahead of it, in parts. `src/binding/handover.rs` cuts them.

/** `path` is the list's keys in the result, joined by dots, and `first` the index of these items in it. */
export type Part = [path: string, length: number, first: number, items: unknown[] | Float64Array];

export type Lists = Map<string, unknown[] | Float64Array>;

export function addPart(lists: Lists, [path, length, first, items]: Part): void {
  const list = lists.get(path) ?? (Array.isArray(items) ? [] : new Float64Array(length));
  lists.set(path, list);
  for (let index = 0; index < items.length; index++) list[first + index] = items[index];
}

export function withLists(result: unknown, lists: Lists): unknown {
  for (const [path, list] of lists) {
    if (path === "") return list;
    const keys = path.split(".");
    const key = keys.pop() as string;
    // biome-ignore lint/suspicious/noExplicitAny: the crate names the path, and the result's type has it
    keys.reduce((holder: any, one) => holder[one], result)[key] = list;
  }
  return result;
}
