// Items one under another, side by side, and in a grid.

import type { Style } from "../elements.js";
import { pixels } from "../values.js";
import { type Block, boxStyle, type Content, type Engine, type Item, sum } from "./items.js";

/** The share of the spare room that goes before an item. */
export function shareBefore(alignment: string | undefined): number {
  return alignment === "center" ? 0.5 : alignment === "end" ? 1 : 0;
}

function baselineOf({ lines, children: [first] }: Block): number {
  return lines?.[0]?.baseline ?? (first ? first.y + baselineOf(first) : 0);
}

function stacked(rows: Block[][], style: Style): Content {
  const gap = pixels(style["row-gap"]);
  let top = 0;
  for (const row of rows) {
    const [alignment, baseline] = [style["align-items"], Math.max(...row.map(baselineOf))];
    if (alignment === "baseline") for (const block of row) block.y = baseline - baselineOf(block);
    const height = Math.max(...row.map((block) => block.y + block.height));
    for (const block of row) {
      block.y += top + (height - block.height) * shareBefore(alignment);
      if (!alignment) block.height = height;
    }
    top += height + gap;
  }
  return { children: rows.flat(), height: Math.max(0, top - gap) };
}

export function column(items: Item[], style: Style, width: number, engine: Engine): Content {
  const alignment = style.display === "flex" ? style["align-items"] : undefined;
  const blocks = items.map((item) => {
    const shrinks = alignment !== undefined || boxStyle(item).width === "max-content";
    const block = engine.layOut(item, shrinks ? Math.min(width, engine.widthOf(item)) : width);
    return [{ ...block, x: (width - block.width) * shareBefore(alignment) }];
  });
  return stacked(blocks, style);
}

/** A picture cannot scroll, so a row always wraps. */
export function row(items: Item[], style: Style, width: number, engine: Engine): Content {
  const gap = pixels(style["column-gap"]);
  const widthOf = (blocks: Block[]): number => sum(blocks.map((block) => block.width + gap)) - gap;
  const rows: Block[][] = [];
  for (const item of items) {
    const isWhole = boxStyle(item)["flex-basis"] === "100%";
    const block = engine.layOut(item, isWhole ? width : Math.min(width, engine.widthOf(item)));
    const last = rows.at(-1);
    if (last && widthOf([...last, block]) <= width + 0.01) last.push(block);
    else rows.push([block]);
  }
  for (const blocks of rows) {
    const [spare, justification] = [width - widthOf(blocks), style["justify-content"]];
    let left = spare * shareBefore(justification);
    for (const block of blocks) {
      block.x = left;
      left += block.width + gap + (justification === "space-between" ? spare / (blocks.length - 1) : 0);
    }
  }
  return stacked(rows, style);
}

function columnWidths(style: Style, count: number, width: number): number[] {
  const [template = "1fr", gap] = [style["grid-template-columns"], pixels(style["column-gap"])];
  const equal = (columns: number): number[] => Array(columns).fill((width + gap) / columns - gap);
  if (style["grid-auto-flow"] === "column") return equal(count);
  const [, repeats, least] = template.match(/^repeat\(([\w-]+),\D*(\d+)/) ?? [];
  if (repeats) {
    const fitting = Math.max(1, Math.floor((width + gap) / (Number(least) + gap)));
    return equal(Number(repeats) || (repeats === "auto-fit" ? Math.min(count, fitting) : fitting));
  }
  const tracks = template.match(/\d+(fr|px)/g) ?? [];
  const shares = tracks.map((track) => (track.endsWith("fr") ? Number.parseInt(track, 10) : 0));
  const spare = width - sum(tracks.map(pixels)) - gap * (tracks.length - 1);
  return tracks.map((track, index) => pixels(track) + (spare * (shares[index] ?? 0)) / sum(shares));
}

export function grid(items: Item[], style: Style, width: number, engine: Engine): Content {
  const widths = columnWidths(style, items.length, width);
  const rows: Block[][] = [];
  items.forEach((item, index) => {
    const place = index % widths.length;
    if (place === 0) rows.push([]);
    const x = sum(widths.slice(0, place)) + place * pixels(style["column-gap"]);
    rows.at(-1)?.push({ ...engine.layOut(item, widths[place] as number), x });
  });
  return stacked(rows, style);
}
