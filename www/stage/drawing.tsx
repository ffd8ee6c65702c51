// Marks and labels as SVG, for the live stage and the exported file alike. A mark is drawn in a unit square.

import type { VNode } from "preact";
import { lengthOf } from "../words/text-size.js";
import type { Box } from "./figures.js";
import { CHARACTER } from "./layout.js";
import type { Grain, Label, Mark } from "./marks.js";
import type { Scene } from "./scene.js";

/** The value of one of the palette's colours. */
export type Palette = (name: string) => string;

/** Light from the top left, laid over a stone of any colour. */
export const sheen = (): VNode => (
  <radialGradient id="sheen" cx=".36" cy=".3" r=".75">
    <stop stop-color="#fff" stop-opacity=".4" />
    <stop offset=".45" stop-color="#fff" stop-opacity=".04" />
    <stop offset=".5" stop-opacity="0" />
    <stop offset="1" stop-opacity=".24" />
  </radialGradient>
);

function texture(id: string, { width, height, origin, isStones }: Grain, block: Box, paper: string): VNode {
  const [across, down] = [1 / (width * block.width), 1 / (height * block.height)];
  return (
    <pattern
      id={id}
      x={origin}
      width={width}
      height={height}
      viewBox="0 0 1 1"
      preserveAspectRatio="none"
      patternUnits="userSpaceOnUse"
    >
      {isStones ? (
        <path d="M0 0h1v1H0zM.5 .02a.48 .48 0 1 0 .001 0z" fill={paper} fill-rule="evenodd" opacity=".6" />
      ) : (
        <path d={`M0 0H1V${down}H${across}V1H0z`} fill={paper} opacity={origin < 0 ? 0.9 : 0.25} />
      )}
    </pattern>
  );
}

export function shapeOf(mark: Mark, colour: Palette, id = mark.key): VNode {
  const { shape, width, grain, outline = "M0 0H1V1H0z" } = mark;
  if (shape === "place") {
    const line = { "stroke-width": 1.1 / width, "stroke-dasharray": 1.5 / Math.max(6, Math.round(width / 2.4)) };
    return <circle cx=".5" cy=".5" r=".4775" fill="none" stroke="currentColor" opacity=".6" {...line} />;
  }
  if (shape === "stone") {
    return (
      <>
        <circle cx=".51" cy=".55" r=".49" fill="#000" opacity=".13" />
        <circle cx=".5" cy=".5" r=".5" fill="currentColor" />
        <circle cx=".5" cy=".5" r=".5" fill="url(#sheen)" />
      </>
    );
  }
  return (
    <>
      <path d={outline} fill="currentColor" />
      {grain && texture(id, grain, mark, colour("paper"))}
      {grain && <path d={outline} fill={`url(#${id})`} />}
    </>
  );
}

export function lettering({ text, x, y, fontSize, tone, isBold, ground }: Label, colour: Palette): VNode {
  const [width, height] = [lengthOf(text) * CHARACTER * fontSize + 10, fontSize * 1.35];
  return (
    <g key={`${text}@${Math.round(x)}/${fontSize}`}>
      {ground && (
        <rect x={x - width / 2} y={y - fontSize * 1.03} width={width} height={height} rx="5" fill={colour(ground)} />
      )}
      <text x={x} y={y} font-size={fontSize} font-weight={isBold ? 600 : 400} fill={colour(tone)}>
        {text}
      </text>
    </g>
  );
}

export function furniture({ shelves, guides }: Scene, colour: Palette): VNode {
  return (
    <g>
      {shelves.map(({ tone, ...box }) => (
        <rect {...box} rx="1" fill={colour(tone)} />
      ))}
      {guides && <path d={guides} fill="none" stroke={colour("stone")} stroke-dasharray="3 3" opacity=".7" />}
    </g>
  );
}
