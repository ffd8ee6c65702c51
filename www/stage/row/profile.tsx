// The whole of a long row as a strip of columns, each as high as the mean of its stones and coloured by who has them.

import type { VNode } from "preact";
import { colour } from "../moving.js";
import { PROFILE, ROW_TOP, type RowLayout } from "./layout.js";
import { extentOf } from "./pieces.js";
import { holderAt, type RowView } from "./view.js";

const NARROWEST_COLUMN = 4;
/** By holder. */
const COLOURS = ["first", "second", "rule", "stone"];

export function profile(view: RowView, layout: RowLayout): VNode {
  const { row } = view.start;
  const { left, across, closeUps, cell } = layout;
  const holderOf = holderAt(view);
  const count = Math.min(row.length, Math.floor(across / NARROWEST_COLUMN));
  const columns = Array.from({ length: count }, (_, column) => {
    const [first, end] = [column, column + 1].map((edge) => Math.floor((edge * row.length) / count)) as [
      number,
      number,
    ];
    const shares = [0, 0, 0, 0];
    let mean = 0;
    for (let stone = first; stone < end; stone++) {
      mean += (row[stone] as number) / (end - first);
      (shares[holderOf(stone)] as number) += 1 / (end - first);
    }
    return { mean, shares };
  });
  const means = columns.map(({ mean }) => mean);
  const highest = Math.max(0, ...means);
  const scale = (PROFILE.height - 2) / (highest - Math.min(0, ...means) || 1);
  const [paths, pitch] = [["", "", "", ""], across / count];
  columns.forEach(({ mean, shares }, column) => {
    let y = PROFILE.top + 2 + highest * scale;
    shares.forEach((share, holder) => {
      // Even a column of zeros shows whose it is.
      const rise = share * (mean * scale + (mean < 0 ? -2 : 2));
      if (share) paths[holder] += `M${left + column * pitch} ${y}v${-rise}h${pitch * 0.8}v${rise}z`;
      y -= rise;
    });
  });
  const xOf = (stone: number): number => left + (across * stone) / row.length;
  const lenses = closeUps.map(([first, end]) => {
    const [from, to] = extentOf([first, end], layout) ?? [];
    const { top, height } = PROFILE;
    return `M${to} ${ROW_TOP + cell - 2}H${from}L${xOf(first) - 1} ${top}v${height + 2}H${xOf(end) + 1}V${top}z`;
  });
  return (
    <g>
      <path d={lenses.join("")} fill={colour("marker")} />
      {paths.map((path, holder) => path && <path d={path} fill={colour(COLOURS[holder] as string)} />)}
    </g>
  );
}
