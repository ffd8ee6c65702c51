// One moment of a game as marks with fixed keys. The live stage and the exported SVG both
// animate by moving marks of the same key from one scene to the next.

import type { Story, Turn } from "../engine/results.js";
import type { Phase } from "../model/playback.js";
import type { Players } from "../model/settings.js";
import { pilesOf } from "../model/story.js";
import { digits } from "../words/numbers.js";
import {
  type Arrangement,
  type Box,
  equalRows,
  figureOf,
  type Point,
  pyramid,
  shelve,
  stand,
  unitToFit,
} from "./figures.js";
import { fitted, type Label, type Layout, layoutOf } from "./layout.js";

/** `gone` marks the place in the pile that a stone has left. */
export type Owner = "pile" | "gone" | "first" | "second";

/** A stone, or a block that stands for more stones than can be drawn. */
export interface Mark extends Box {
  key: string;
  shape: "stone" | "block";
  owner: Owner;
}

export interface Scene {
  marks: Mark[];
  labels: Label[];
  floors: Box[];
}

const MOST_STONES = { onePile: 150, several: 45 };
const LARGEST_UNIT = 44;
const LARGEST_SIDE_UNIT = 30;
const STONE_SHARE = 0.92;
const BAR = { height: 26, shortest: 6, widthOfTaken: 4 };
const OWNERS = ["first", "second"] as const;

/** A turn, with the pile that it took from. */
interface Taking extends Turn {
  index: number;
  before: number;
  isDrawn: boolean;
}

function ownerOf({ index }: Taking): Owner {
  return OWNERS[index % 2] as Owner;
}

function mostStones(pileCount: number): number {
  return pileCount > 1 ? MOST_STONES.several : MOST_STONES.onePile;
}

function stones(pile: number, from: number, points: Point[], unit: number, owner: Owner): Mark[] {
  const width = unit * STONE_SHARE;
  return points.map(({ x, y }, index) => {
    const key = `${owner === "gone" ? "-" : ""}${pile}-${String(from + index).padStart(3, "0")}`;
    return { key, shape: "stone", owner, x: x - width / 2, y: y - width / 2, width, height: width };
  });
}

/** A block that stands in the middle of a box's floor. */
function blockOn(box: Box, width: number, height: number, key: string, owner: Owner): Mark {
  return {
    key,
    shape: "block",
    owner,
    x: box.x + (box.width - width) / 2,
    y: box.y + box.height - height,
    width,
    height,
  };
}

function shapeOf({ figure, take, isDrawn }: Taking): Arrangement {
  if (isDrawn) return figureOf(figure, take);
  return { width: BAR.widthOfTaken, height: figure.shape === "square" ? BAR.widthOfTaken : 1.5, points: [] };
}

function taken(taking: Taking, box: Box, unit: number): Mark[] {
  const [shape, owner] = [shapeOf(taking), ownerOf(taking)];
  if (taking.isDrawn) return stones(taking.pile, taking.before - taking.take, stand(shape, box, unit), unit, owner);
  return [blockOn(box, shape.width * unit, shape.height * unit, `turn-${taking.index}`, owner)];
}

/** Everything that a player holds after `step` moves. Of the blocks, only the latest is kept. */
function holdings(takings: Taking[], step: number, box: Box): Mark[] {
  const blocks = takings.filter(({ isDrawn }) => !isDrawn);
  const block = blocks.findLast(({ index }) => index < step) ?? blocks[0];
  // Later turns have their room already, so that nothing shifts as the line plays.
  const kept = takings.filter((taking) => taking.isDrawn || taking === block);
  const { unit, boxes } = shelve(kept.map(shapeOf), box, Math.min(LARGEST_SIDE_UNIT, box.width / 4));
  return kept.flatMap((taking, place) => (taking.index < step ? taken(taking, boxes[place] as Box, unit) : []));
}

function pileMarks(story: Story, pile: number, step: number, { piles, air }: Layout, gathering?: Taking): Mark[] {
  const box = piles[pile] as Box;
  const sizeAt = (index: number): number => pilesOf(story.line[index] ?? 0)[pile] ?? 0;
  const most = mostStones(piles.length);
  const heap = pyramid(Math.min(most, sizeAt(story.line.findIndex((_, index) => sizeAt(index) <= most))));
  const unit = Math.min(LARGEST_UNIT, unitToFit(heap, box));
  const left = sizeAt(step);

  if (gathering?.isDrawn && gathering.figure.shape === "rows") {
    const room = piles.length > 1 ? box : { ...air, height: box.y + box.height - air.y };
    const rows = equalRows(gathering.before, gathering.take, room, unit);
    const rowUnit = Math.min(unit, unitToFit(rows, room));
    const points = stand(rows, room, rowUnit);
    const leaving = stones(pile, left, points.slice(left), rowUnit, ownerOf(gathering));
    return [...stones(pile, 0, points.slice(0, left), rowUnit, "pile"), ...leaving];
  }
  const barOf = (size: number, floor: Box, key: string, owner: Owner): Mark => {
    const width = Math.max(BAR.shortest, (box.width * size) / sizeAt(0));
    return blockOn(floor, width, Math.min(BAR.height, box.height), key, owner);
  };
  const lift = (taking: Taking): Mark[] => {
    const isPieceOfBar = !taking.isDrawn && taking.figure.shape !== "square";
    if (isPieceOfBar) return [barOf(taking.take, air, `turn-${taking.index}`, ownerOf(taking))];
    return taken(taking, air, Math.min(taking.isDrawn ? unit : LARGEST_UNIT, unitToFit(shapeOf(taking), air)));
  };
  const lifted = gathering ? lift(gathering) : [];
  if (left > most) return [barOf(left, box, `bar-${pile}`, "pile"), ...lifted];
  const places = stand(heap, box, unit);
  const gone = stones(pile, left, places.slice(left), unit, "gone");
  return [...gone, ...stones(pile, 0, places.slice(0, left), unit, "pile"), ...lifted];
}

export function sceneOf(story: Story, step: number, phase: Phase, players: Players, width: number): Scene {
  const piles = pilesOf(story.line[step] ?? 0);
  const layout = layoutOf(width, piles.length);
  const most = mostStones(piles.length);
  const takings = story.turns.map((turn, index): Taking => {
    const before = pilesOf(story.line[index] ?? 0)[turn.pile] ?? 0;
    return { ...turn, index, before, isDrawn: before <= most };
  });
  const gathering = phase === "gather" ? takings[step - 1] : undefined;
  const settled = gathering ? step - 1 : step;
  const marks: Mark[] = [];
  const labels: Label[] = [];

  layout.sides.forEach((box, side) => {
    const own = takings.filter(({ index }) => index % 2 === side);
    const total = own.reduce((sum, { index, take }) => (index < settled ? sum + take : sum), 0);
    marks.push(...holdings(own, settled, box));
    labels.push(fitted(players[side] ?? "", box, "name", OWNERS[side]));
    if (total > 0) labels.push(fitted(total, box, "note"));
  });
  layout.piles.forEach((box, pile) => {
    marks.push(...pileMarks(story, pile, step, layout, gathering?.pile === pile ? gathering : undefined));
    labels.push(fitted(piles[pile] ?? 0, box, piles.length > 1 ? "count" : "total"));
  });
  if (gathering && !gathering.isDrawn) {
    const { shape, size } = gathering.figure;
    const text = shape === "square" ? `${digits(size)} × ${digits(size)}` : gathering.take;
    labels.push(fitted(text, layout.air, "count"));
  }
  // A fixed order, since moving a node in the document would cut its transition short.
  marks.sort((one, other) => (one.key < other.key ? -1 : 1));
  const floors = [...layout.sides, ...layout.piles].map((box) => ({ ...box, y: box.y + box.height + 2, height: 1 }));
  return { marks, labels, floors };
}
