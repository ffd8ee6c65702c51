// A table's columns, and the cells of its rows.

import { descendantsOf, type Element, isElement } from "../elements.js";
import { type Content, type Engine, sum } from "./items.js";

interface Cell {
  element: Element;
  from: number;
  to: number;
}

function cellsOf(row: Element): Cell[] {
  let to = 0;
  return row.children.filter(isElement).map((element) => {
    const from = to;
    to += Number(element.attributes.colSpan ?? 1);
    return { element, from, to };
  });
}

/** The width that each column needs for its cells not to wrap. A cell that spans several is left to wrap. */
export function columnsOf(table: Element, engine: Engine): number[] {
  const cells = descendantsOf(table).flatMap((element) => (element.name === "tr" ? cellsOf(element) : []));
  const widths: number[] = Array(Math.max(...cells.map(({ to }) => to))).fill(0);
  for (const { element, from, to } of cells)
    if (to === from + 1) widths[from] = Math.max(widths[from] as number, engine.widthOf(element));
  return widths;
}

/** Spare room is shared out. A shortage falls on a column that is wider than all the rest, so that short labels stay whole. */
function fitted(columns: number[], width: number): number[] {
  const [needed, widest] = [sum(columns), Math.max(...columns)];
  const left = width - (needed - widest);
  if (needed > width && left > width / 2) return columns.map((own) => (own === widest ? left : own));
  return columns.map((own) => (own * width) / needed);
}

export function tableRow(row: Element, columns: number[], width: number, engine: Engine): Content {
  const widths = fitted(columns, width);
  const edge = (index: number): number => sum(widths.slice(0, index));
  const children = cellsOf(row).map(({ element, from, to }) => ({
    ...engine.layOut(element, edge(to) - edge(from)),
    x: edge(from),
  }));
  return { children, height: Math.max(...children.map(({ height }) => height)) };
}
