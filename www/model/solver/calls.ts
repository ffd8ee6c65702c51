// A search's whole call tree. It may have 10^1000 calls, so each is made only when something looks at it.

import type { Calls } from "../../engine/results.js";
import { once } from "../../once.js";

export interface Call {
  /** The position's number, which for one pile is its size. A call asks only about lower numbers. */
  position: number;
  parent: Call | undefined;
  depth: number;
  /** The step that makes it. Past 2^53 it is only roughly right. */
  openedAt: number;
  /** `repeat` is worked out all over again, and `memo` is answered at once. */
  kind: "first" | "repeat" | "memo";
}

/** The logarithm of a count that may be too large for a number. */
export function magnitude(count: string): number {
  return Math.log10(Number(count.slice(0, 17))) + Math.max(0, count.length - 17);
}

/** The order of a position's entries in `Calls.facts`. */
export const FACT = { wins: 0, caller: 1, start: 2, tried: 3, skipped: 4 };
const FACTS = 5;

/** The calls made before this one. */
export function callsBefore({ openedAt, depth }: Call): number {
  return (openedAt + depth) / 2;
}

/** As much of a tree as it takes to draw its calls one by one. */
export type Branches = Pick<
  CallTree,
  "root" | "fact" | "count" | "size" | "skipped" | "take" | "returnedAt" | "children"
>;

export class CallTree {
  readonly root: Call;
  /** How many different positions are asked about. */
  readonly positions: number;
  readonly mostAsked: number;
  readonly #sizes: number[];
  readonly #magnitudes: number[];

  constructor(
    readonly calls: Calls,
    readonly hasMemo: boolean,
  ) {
    const sizes = calls.counts.filter((_, index) => index % 2).reverse();
    this.root = { position: sizes.length - 1, parent: undefined, depth: 0, openedAt: 0, kind: "first" };
    this.positions = sizes.filter((_, position) => this.asked(position) !== "0").length;
    this.mostAsked = this.mostAskedOf(0, sizes.length);
    this.#sizes = sizes.map(Number);
    this.#magnitudes = sizes.map(magnitude);
  }

  fact(position: number, which: number): number {
    return this.calls.facts[FACTS * (this.root.position - position) + which] as number;
  }

  /** For the player to move, where points are scored. */
  value(position: number): number | undefined {
    return this.calls.values[this.root.position - position];
  }

  /** How many times a position is asked about, as a decimal string. */
  asked(position: number): string {
    return this.calls.counts[2 * (this.root.position - position)] as string;
  }

  mostAskedOf(from: number, to: number): number {
    let most = from;
    for (let position = from; position < to; position++) {
      const [times, record] = [this.asked(position), this.asked(most)];
      if (times.length === record.length ? times > record : times.length > record.length) most = position;
    }
    return most;
  }

  /** The calls that this one takes, itself included, in decimal. */
  count({ kind, position }: Call): string {
    return kind === "memo" ? "1" : (this.calls.counts[2 * (this.root.position - position) + 1] as string);
  }

  /** The same as a number, which may be infinite. */
  size({ kind, position }: Call): number {
    return kind === "memo" ? 1 : (this.#sizes[position] as number);
  }

  /** This call's share of the calls that `whole` takes. */
  share({ kind, position }: Call, whole: Call): number {
    const own = kind === "memo" ? 0 : (this.#magnitudes[position] as number);
    return Math.exp(Math.LN10 * (own - (this.#magnitudes[whole.position] as number)));
  }

  /** The moves that a call leaves untried. */
  skipped({ position }: Call): number {
    return this.fact(position, FACT.skipped);
  }

  /** The amount that is taken from the position `from` to leave `to`, or in a row the move's points. */
  take(from: number, to: number): number {
    const { drops, takes } = this.calls;
    return takes[Array.prototype.indexOf.call(drops, from - to, this.fact(from, FACT.start))] ?? from - to;
  }

  /** The step at which a call returns. Each call is two steps, there and back. */
  returnedAt(call: Call): number {
    return call.openedAt + 2 * this.size(call) - 1;
  }

  /** The call that `parent` makes as its try number `rank`, which comes after `previous`. */
  child(parent: Call, rank: number, previous?: Call): Call | undefined {
    const from = parent.position;
    if (parent.kind === "memo" || rank >= this.fact(from, FACT.tried)) return undefined;
    const position = from - (this.calls.drops[this.fact(from, FACT.start) + rank] as number);
    const kind =
      parent.kind === "first" && this.fact(position, FACT.caller) === from ? "first" : this.hasMemo ? "memo" : "repeat";
    const openedAt = (previous ? this.returnedAt(previous) : parent.openedAt) + 1;
    return { position, parent, depth: parent.depth + 1, openedAt, kind };
  }

  children(parent: Call): Call[] {
    const children: Call[] = [];
    for (let child = this.child(parent, 0); child; child = this.child(parent, children.length, child))
      children.push(child);
    return children;
  }

  /** The first call on a position that is asked about. */
  firstCall(position: number): Call {
    const path: number[] = [];
    for (let at = position; at < this.root.position; at = this.fact(at, FACT.caller)) path.push(at);
    return path.reduceRight((parent, next) => {
      let child = this.child(parent, 0) as Call;
      for (let rank = 1; child.position !== next; rank++) child = this.child(parent, rank, child) as Call;
      return child;
    }, this.root);
  }
}

/** Only the calls that have been made by `step`, which belongs to `current`. Nothing in its shape depends on the rest. */
export function callsSoFar(tree: CallTree, step: number, current: Call): Branches {
  const made = Math.ceil((step + current.depth + 1) / 2);
  const size = (call: Call): number => Math.min(tree.size(call), made - callsBefore(call));
  return {
    root: tree.root,
    size,
    count: (call) => String(size(call)),
    fact: (position, which) => tree.fact(position, which),
    skipped: (call) => (tree.returnedAt(call) <= step ? tree.skipped(call) : 0),
    take: (from, to) => tree.take(from, to),
    returnedAt: (call) => tree.returnedAt(call),
    children: (parent) => tree.children(parent).filter(({ openedAt }) => openedAt <= step),
  };
}

export const treeOf = {
  recursive: once((calls: Calls) => new CallTree(calls, false)),
  "top-down": once((calls: Calls) => new CallTree(calls, true)),
};
