// Rows of single stones. Each keeps its place through the whole game, so the gaps stay.

import { moverAt, pilesOf, sideOf } from "../../model/game/record.js";
import type { SplitMove } from "../../words/moves.js";
import type { Mark, Tone } from "../marks.js";
import type { SplitScene, SplitView } from "./scene.js";

const UNIT = { largest: 54, smallest: 8 };
/** In stones: the space that a cut opens, that between two starting rows, and how far a taken stone rises. */
const [CUT, APART, LIFT] = [0.6, 1.2, 1.1];
/** Under a row, for its brackets. */
const FOOT = 28;
const MOST_STONES = 250;

/** Neighbouring stones of one starting row. */
interface Run {
  row: number;
  first: number;
  size: number;
}

/** Where the position's piles lie, and each move so far. A cut is a run of no stones. */
function replayed({ record, step }: SplitView, rows: number[]): [piles: Run[], moves: Run[]] {
  const piles = rows.map((size, row) => ({ row, first: 0, size }));
  const moves = record.turns.slice(0, step).map(({ move }) => {
    const { pile, take, left, right } = move as SplitMove;
    const { row, first } = piles[pile] as Run;
    const parts = [
      { row, first, size: left },
      { row, first: first + left + take, size: right },
    ];
    piles.splice(pile, 1, ...parts.filter(({ size }) => size));
    return { row, first: first + left, size: take };
  });
  return [piles, moves];
}

/** Rows of these lengths, as many on a line as fit. Each gets its line, and where it starts from the middle. */
function packed(lengths: number[], room: number): [line: number, start: number][] {
  const ends: number[] = [];
  const starts = lengths.map((length): [number, number] => {
    const start = (ends.at(-1) ?? room) + APART;
    if (start + length > room) return [ends.push(length) - 1, 0];
    ends[ends.length - 1] = start + length;
    return [ends.length - 1, start];
  });
  return starts.map(([line, start]) => [line, start - (ends[line] as number) / 2]);
}

/** Nothing where the stones would be too small to see. `picked` is a pile and a stone of it that the reader has touched. */
export function stonesOf(view: SplitView, picked: number[] = []): SplitScene | undefined {
  const { record, step, phase, width, height, aim, aimTone } = view;
  const rows = pilesOf(record.line[0] ?? 0);
  if (rows.length > MOST_STONES || rows.reduce((sum, size) => sum + size) > MOST_STONES) return undefined;
  const [piles, moves] = replayed(view, rows);
  /** In stones from the start of its row. */
  const along = (row: number, stone: number): number =>
    stone + CUT * moves.filter((move) => move.row === row && !move.size && move.first <= stone).length;
  const lengths = rows.map((size, row) => along(row, size));
  let unit = Math.min(UNIT.largest, width / Math.max(...lengths)) + 1;
  let [starts, lines]: [[number, number][], number] = [[], 0];
  do {
    if (--unit < UNIT.smallest) return undefined;
    starts = packed(lengths, width / unit);
    lines = (starts.at(-1)?.[0] ?? 0) + 1;
  } while (lines * ((1 + LIFT) * unit + FOOT) > height);

  const spot = (row: number, stone: number, lift = 0) => {
    const [line, start] = starts[row] as [number, number];
    const y = (height * (line + 0.5)) / lines + ((LIFT - 1) * unit - FOOT) / 2 - lift * unit;
    return { x: width / 2 + (start + along(row, stone) + 0.05) * unit, y, width: 0.9 * unit, height: 0.9 * unit };
  };
  const marks = new Map<string, Mark>();
  const put = ({ row, first, size }: Run, shape: Mark["shape"], tone: Tone, lift = 0): void => {
    for (let stone = first; stone < first + size; stone++) {
      const key = [shape, row, stone].join();
      marks.set(key, { key, shape, tone, ...spot(row, stone, lift) });
    }
  };
  for (const [index, move] of moves.entries()) put(move, "place", sideOf(moverAt(record, index)));
  // In the order of the start, so that a stone keeps its node and can be seen to move.
  for (const [row, size] of rows.entries()) put({ row, first: 0, size }, "stone", "stone");
  for (const [index, move] of moves.entries()) {
    put(move, "stone", sideOf(moverAt(record, index)), LIFT);
    for (let stone = move.first; stone < move.first + move.size; stone++)
      (marks.get(["stone", move.row, stone].join()) as Mark).isLeaving = index < step - 1 || (aim && phase === "rest");
  }
  const [pile = -1, left = 0, take = 1] = aim ? [aim.pile, aim.left, aim.take] : picked;
  const chosen = piles[pile];
  if (chosen) put({ ...chosen, first: chosen.first + left, size: take }, "stone", aimTone, 0.15);
  if (chosen && !take) {
    const { x, y } = spot(chosen.row, chosen.first + left);
    const box = { x: x - 0.05 * unit - 1.5, y: y - 8, width: 3, height: 0.9 * unit + 16 };
    marks.set("aimed", { key: "aimed", shape: "block", tone: aimTone, ...box });
  }
  const spans = piles.map(({ row, first, size }, pile) => {
    const { x, y } = spot(row, first);
    return { pile, x: x - 0.05 * unit, y: y + unit, width: size * unit };
  });
  return { marks: [...marks.values()], spans: spans.filter((span) => span.width), unit };
}
