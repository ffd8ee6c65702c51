// The position on a command line: words without a flag, and a row or piles from a file or from standard input.

import "../../api.js";
import { ask } from "../../engine/client.js";
import type { Description, RowPosition } from "../../engine/results.js";
import { keysAt } from "../../model/figure/attributes.js";
import { Complaint } from "../complaints.js";
import { refuseCountInList, refuseGroupedPiles } from "./doubts.js";
import type { Flags } from "./flags.js";
import { readText } from "./terminal.js";

const LISTS = ["row", "second-row", "piles"] as const;
const quoted = (words: string[]): string => words.map((word) => `“${word}”`).join(", ");

/** Any row of the game, if it is played on one. A game that does not exist is refused later. */
export function someRow(game: string | undefined): Promise<RowPosition | undefined> {
  return ask("random", { game, seed: 0 }).then(
    (position) => position as RowPosition,
    () => undefined,
  );
}

/** The game alone, at any position that it takes. */
export async function described({ game, misere }: Flags): Promise<Description> {
  const at = (position: object) => ask("describe", { game, misere: misere !== undefined, ...position });
  const row = await someRow(game);
  if (row) return at(keysAt(row));
  return at({ n: 1 }).catch((refusal) => at({ piles: [1, 1] }).catch(() => Promise.reject(refusal)));
}

function withN(attributes: Flags, bare: string[]): Flags {
  const all = attributes.n === undefined ? bare : [attributes.n, ...bare];
  if (all.length > 1) {
    const advice = all.every((word) => /^\d+,?$/.test(word))
      ? "For several piles, write --piles with commas and no spaces, as in --piles 3,4,5."
      : "Put quotes round a value that has spaces, --game before a game's name, and -o before a file's.";
    throw new Complaint(`There is more than one n: ${quoted(all)}. ${advice}`);
  }
  return { ...attributes, n: all[0] as string };
}

/** Words without a flag are the row where the game has one, the piles of a game that splits or ties them, and otherwise n. */
async function withBare(attributes: Flags, bare: string[]): Promise<Flags> {
  if (bare.length === 0) return attributes;
  const sample = await someRow(attributes.game);
  if (sample && attributes.row === undefined) {
    // The shell has parted these numbers, so their spaces group no digits.
    const areNumbers = bare.length > 1 && bare.every((word) => /^-?\d+$/.test(word));
    return { ...attributes, row: bare.join(areNumbers ? ", " : " ") };
  }
  if (sample && sample.target === undefined) {
    throw new Complaint(
      `There is --row, and also ${quoted(bare)}. Write the row with commas and no spaces, or put quotes round it.`,
    );
  }
  if (!sample && bare.length > 1 && attributes.n === undefined && attributes.piles === undefined) {
    const { kind } = await described(attributes);
    if (kind !== "amounts" && kind !== "zeckendorf" && bare.every((word) => /^\d+$/.test(word)))
      return { ...attributes, piles: bare.join(", ") };
  }
  return withN(attributes, bare);
}

export async function refuseDoubts(attributes: Flags): Promise<void> {
  const { n = "", piles, row = "" } = attributes;
  if (piles) refuseCountInList("piles", piles.trim());
  if (!/\d[, \t]/.test(`${n}\n${row}`)) return;
  const game = await described(attributes);
  if (!game.rowGame) refuseGroupedPiles(n.trim(), game);
  else if (game.rowGame.problem.readsInput) refuseCountInList("row", row.trim());
}

/** The attributes with their whole position. A list of `-` is standard input, and one of `@name` is that file. */
export async function withPosition(flags: Flags, bare: string[] = []): Promise<Flags> {
  const attributes = { ...(await withBare(flags, bare)) };
  if (attributes.row === "-" && attributes["second-row"] === "-")
    throw new Complaint("Only one row can come from standard input. Give the other as a file, as in --row @row.txt.");
  for (const name of LISTS) {
    const value = attributes[name];
    if (value === "-" || value?.startsWith("@")) attributes[name] = (await readText(value.replace("@", ""))).trim();
  }
  await refuseDoubts(attributes);
  return attributes;
}
