// Splits a long list into pages.

const PAGE = 400;

export interface Page<Item> {
  items: Item[];
  first: number;
  total: number;
  /** Each is missing at its end of the list. */
  back: (() => void) | undefined;
  forward: (() => void) | undefined;
}

/** The first few of a page, in their order, with those that matter taken before the rest. */
export function fewOf<Item>(page: Page<Item>, most: number, weightOf: (item: Item) => number): Page<Item> {
  const kept = new Set([...page.items].sort((one, other) => weightOf(other) - weightOf(one)).slice(0, most));
  return { ...page, items: page.items.filter((item) => kept.has(item)), back: undefined, forward: undefined };
}

export class Pages {
  #scope = "";
  #first = 0;

  constructor(private readonly onChange: () => void) {}

  /** When `scope` changes it opens at the page that holds `wanted`, or else at the first. */
  of<Item>(scope: string, items: Item[], wanted?: Item): Page<Item> {
    if (scope !== this.#scope) {
      const index = Math.max(0, items.indexOf(wanted as Item));
      [this.#scope, this.#first] = [scope, index - (index % PAGE)];
    }
    const first = this.#first;
    const turnTo = (next: number): (() => void) | undefined => {
      if (next < 0 || next >= items.length) return undefined;
      return () => {
        this.#first = next;
        this.onChange();
      };
    };
    const total = items.length;
    return {
      items: items.slice(first, first + PAGE),
      first,
      total,
      back: turnTo(first - PAGE),
      forward: turnTo(first + PAGE),
    };
  }
}
