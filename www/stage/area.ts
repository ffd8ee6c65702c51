// A pile too large to count, as a square of that area. A move is cut from it to scale, and the view then zooms in.

import "../words/en/stage.js";
import type { Shape } from "../engine/results.js";
import { leavesBlock, pilesOf, sideOf, sizeAt } from "../model/game/record.js";
import type { Point } from "../point.js";
import { compact, digits } from "../words/numbers.js";
import { say } from "../words/say.js";
import { lengthOf } from "../words/text-size.js";
import type { Box } from "./figures.js";
import { CHARACTER, firstFitting, fitted, LIFT } from "./layout.js";
import type { DrawnPile, Grain, Label, Mark, StageView, Tone } from "./marks.js";

/** Anything thinner would not be seen at all. */
export const THINNEST = 1.5;
const SMALLEST_STONE = 6;
/** The smallest cell of a texture that is one stone, and that is a square of many. */
const FINEST = { stone: 2.8, many: 5 };
/** The start is shown beside the pile once the pile is less than this share of it. */
const ZOOMED_BELOW = 0.9;

interface Cut {
  pile: number;
  /** The step at which the pile had this size. */
  index: number;
  side: number;
  before: number;
  take: number;
  shape: Shape;
}

/** The width of a stone when the largest pile fills its room, and the least at which a small pile can still be counted. */
function scaleAt({ record, layout, mostStones }: StageView, step: number): { unit: number; least: number } {
  const { width, height } = layout.blocks[0] as Box;
  const side = Math.min(width, height);
  return {
    unit: side / Math.sqrt(Math.max(...pilesOf(record.line[step] ?? 0))),
    least: Math.min(SMALLEST_STONE, (0.8 * side) / Math.sqrt(mostStones)),
  };
}

/** Beside a block, stones keep to its scale, so that a smaller pile never looks the larger. */
export function unitBesideBlocks(view: StageView): number {
  const step = stepOfPiles(view);
  const hasBlock = pilesOf(view.record.line[step] ?? 0).some((size) => size > view.mostStones);
  const { unit, least } = scaleAt(view, step);
  return hasBlock ? Math.max(unit, least) : Number.POSITIVE_INFINITY;
}

function squareAt(view: StageView, step: number, pile: number): Box {
  const [room, { unit, least }] = [view.layout.blocks[pile] as Box, scaleAt(view, step)];
  const side = Math.max(unit * Math.sqrt(sizeAt(view.record, step, pile)), least * Math.sqrt(view.mostStones));
  return { x: room.x + (room.width - side) / 2, y: room.y + room.height - side, width: side, height: side };
}

/** The square of this share of another's area, in its bottom left corner. */
function shrunk({ x, y, width }: Box, share: number): Box {
  const side = Math.max(THINNEST, width * Math.sqrt(share));
  return { x, y: y + width - side, width: side, height: side };
}

/** Single stones where they can be told apart, and otherwise squares of 100, 10,000 and so on. */
function grainOf(size: number, side: number, origin: number): Grain {
  const stone = side / Math.sqrt(size);
  const cell = stone >= FINEST.stone ? 1 : 10 ** Math.ceil(Math.log10(FINEST.many / stone));
  const share = cell / Math.sqrt(size);
  return { width: share, height: share, origin, isStones: cell === 1 };
}

function block(pile: number, size: number, square: Box): Mark {
  return {
    key: `block-${pile}-${size}`,
    shape: "block",
    tone: "stone",
    ...square,
    grain: grainOf(size, square.width, 0),
  };
}

/** What is left of a square and the piece that leaves it, on its player's side and moved out by `lift`. */
function pieces({ pile, side, before, take, shape }: Cut, square: Box, lift: number): [Mark, Mark] {
  const isStrip = shape === "rows";
  const down = Math.max(THINNEST / square.width, isStrip ? take / before : Math.sqrt(take / before));
  const across = isStrip ? 1 : down;
  const [near, far, notch] = side ? [1, 0, 1 - across] : [0, 1, across];
  const hasStrips = isStrip && down * square.width >= FINEST.stone;
  const grain = hasStrips
    ? { width: 9, height: down, origin: -1, isStones: false }
    : grainOf(before, square.width, side);
  const piece: Mark = {
    key: `piece-${pile}-${before}`,
    shape: "block",
    tone: sideOf(side),
    x: square.x + side * (1 - across) * square.width + (side ? lift : -lift),
    y: square.y - lift,
    width: across * square.width,
    height: down * square.width,
    grain: hasStrips ? undefined : { ...grain, width: grain.width / across, height: grain.height / down },
  };
  const outline = isStrip ? `M0 ${down}H1V1H0z` : `M${near} ${down}H${notch}V0H${far}V1H${near}z`;
  return [{ ...block(pile, before, square), outline, grain }, piece];
}

/** A label in the middle of a box, if it fits there. */
function written(text: string, box: Box, ground: Tone, largest: number): Label | undefined {
  const fontSize = Math.min(largest, (box.width - 12) / (CHARACTER * lengthOf(text)), box.height / 1.4);
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2 + fontSize * 0.36];
  return fontSize < 11 ? undefined : { text, x, y, fontSize, tone: "paper", isBold: true, ground };
}

function labelsOf(square: Box, size: number, cut?: Cut, piece?: Mark): Label[] {
  const top = piece?.height ?? 0;
  const below = { ...square, x: square.x - 40, width: square.width + 80 };
  const left = size - (cut?.take ?? 0);
  const rest =
    written(digits(left), { ...square, y: square.y + top, height: square.height - top }, "stone", 26) ??
    fitted(left, below, square.y + square.height + 16, 14, "ink");
  if (!cut || !piece) return [rest];
  const text =
    cut.shape === "square" && piece.key !== "aimed"
      ? say("stage.square", { side: Math.sqrt(cut.take) })
      : digits(cut.take);
  // A piece too small to write on has its label beside it: a strip's at its outer end, and a corner's over the block.
  const [inwards, isStrip] = [cut.side ? -1 : 1, cut.shape === "rows"];
  const brief = isStrip && 8 * text.length + 5 > square.x - LIFT ? compact(cut.take) : text;
  const x = piece.x + piece.width / 2 + (isStrip ? -inwards : inwards) * (piece.width / 2 + 5 + 4 * lengthOf(brief));
  const beside: Label = { text: brief, x, y: Math.max(11, square.y - 5), fontSize: 12, tone: piece.tone, isBold: true };
  // Most of a block leaves no room beside it.
  const rounded = !isStrip && cut.take > left ? written(compact(cut.take), piece, piece.tone, 20) : undefined;
  return [rest, written(text, piece, piece.tone, 20) ?? rounded ?? beside];
}

/** The pile at the start, small, with the part of it that the view has zoomed in on. */
function overview({ record, layout }: StageView, size: number, square: Box): DrawnPile {
  const [start, shelf] = [sizeAt(record, 0, 0), layout.sides[0] as Box];
  if (size > start * ZOOMED_BELOW) return { marks: [], labels: [] };
  const floor = square.y + square.height;
  const side = Math.min(shelf.width - 16, floor - shelf.height - 48);
  // It stands next to the pile if a guide can then pass the shelf, and otherwise under the shelf.
  const isClear = square.x - shelf.x - shelf.width > 60;
  const room = { ...shelf, x: isClear ? square.x - 24 - (shelf.width + side) / 2 : shelf.x };
  const whole = { x: room.x + (room.width - side) / 2, y: floor - side, width: side, height: side };
  const part = shrunk(whole, size / start);
  const upper = isClear ? `M${part.x + part.width} ${part.y}L${square.x} ${square.y}` : "";
  return {
    marks: [{ key: "overview", shape: "block", tone: "stone", ...part }],
    labels: [
      firstFitting(
        [...[start, compact(start)].map((count) => say("stage.start", { count })), start],
        room,
        floor + 16,
        12,
      ),
    ],
    guides: `M${whole.x} ${floor}V${whole.y}h${side}V${floor}z${upper}M${whole.x + side} ${floor}H${square.x}`,
  };
}

function cutAt({ takings, mostStones }: StageView, index: number, pile: number): Cut | undefined {
  const taking = takings[index];
  return taking?.pile === pile && taking.before > mostStones ? { ...taking, shape: taking.figure.shape } : undefined;
}

/** Whether the last move's piece still stands by its pile. It stays until the next move, or until the pile is needed whole. */
function isCutOnShow(view: StageView): boolean {
  const { record, step, phase, choice, takings } = view;
  if (phase === "gather") return cutAt(view, step - 1, takings[step - 1]?.pile ?? 0) !== undefined;
  return phase === "rest" && !choice && leavesBlock(record, step);
}

/** The step whose piles are drawn: the one before, while its cut is on show. */
export function stepOfPiles(view: StageView): number {
  return view.step - Number(isCutOnShow(view));
}

/** The move before `step` as it goes: the old block fades, its piece flies to the shelf, and `rest` is what it left. */
export function afterCut(view: StageView, step: number, pile: number): { marks: Mark[]; rest: Box | undefined } {
  const cut = cutAt(view, step - 1, pile);
  if (!cut) return { marks: [], rest: undefined };
  const [square, shelf] = [squareAt(view, cut.index, pile), view.layout.sides[cut.side] as Box];
  const [old, piece] = pieces(cut, square, 0);
  const scale = (0.6 * Math.min(shelf.width, shelf.height)) / square.width;
  const [width, height] = [piece.width * scale, piece.height * scale];
  const held = { ...piece, x: shelf.x + (shelf.width - width) / 2, y: shelf.y + shelf.height - height, width, height };
  return {
    marks: [old, held].map((mark) => ({ ...mark, isLeaving: true })),
    rest: shrunk(square, 1 - cut.take / cut.before),
  };
}

export function byArea(view: StageView, pile: number): DrawnPile {
  const { record, choice, layout } = view;
  const step = stepOfPiles(view);
  const [size, square] = [sizeAt(record, step, pile), squareAt(view, step, pile)];
  const [made, aim] = [step < view.step ? cutAt(view, step, pile) : undefined, choice?.aim];
  const isAimed = choice && aim && !made && step === view.step && (aim.pile ?? 0) === pile;
  const cut = isAimed
    ? { pile, index: step, side: view.mover, before: size, take: aim.take, shape: choice.shape }
    : made;
  const lift = Math.min(LIFT, square.width / 10) * (made ? 1 : 0.5);
  const earlier = afterCut(view, step, pile);
  const [rest, piece] = cut ? pieces(cut, square, lift) : [block(pile, size, square)];
  // An aimed piece does not travel, so that it keeps in step with its notch.
  const lifted = cut && piece && { ...piece, ...(made ? { from: pieces(cut, square, 0)[1] } : { key: "aimed" }) };
  const own = [{ ...rest, from: made ? undefined : earlier.rest }, ...(lifted ? [lifted] : [])];
  const isOne = layout.piles.length === 1;
  const beside = isOne ? overview(view, size, square) : { marks: [], labels: [] };

  const amountAt = ({ x, y }: Point): number | undefined => {
    const [right, down] = [(x - square.x) / square.width, (y - square.y) / square.width];
    if (Math.max(Math.abs(right - 0.5), Math.abs(down - 0.5)) > 0.5 + 8 / square.width) return undefined;
    const depth = Math.max(0, down, choice?.shape === "rows" ? 0 : view.mover ? 1 - right : right);
    return size * (choice?.shape === "rows" ? depth : depth ** 2);
  };
  return {
    ...beside,
    marks: [...(made ? [] : earlier.marks), ...own, ...beside.marks],
    labels: isOne ? [...labelsOf(square, size, cut, lifted), ...beside.labels] : [],
    amountAt: made ? undefined : amountAt,
  };
}
