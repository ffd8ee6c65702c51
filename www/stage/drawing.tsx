// Marks and labels as SVG, for the live stage and the exported file alike. A mark is drawn in a unit square.

import type { VNode } from "preact";
import type { Box } from "./figures.js";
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

function texture(id: string, { width, height, origin, isStones }: Grain, block: Box): VNode {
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
        <path d="M0 0h1v1H0zM.5 .04a.46 .46 0 1 0 .001 0z" fill="#000" fill-rule="evenodd" opacity=".26" />
      ) : (
        <path d={`M0 0H1V${down}H${across}V1H0z`} fill="#fff" opacity={origin < 0 ? 0.7 : 0.2} />
      )}
    </pattern>
  );
}

export function shapeOf(mark: Mark, id = mark.key): VNode {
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
      {grain && texture(id, grain, mark)}
      {grain && <path d={outline} fill={`url(#${id})`} />}
    </>
  );
}

export function lettering({ text, x, y, fontSize, tone, isBold }: Label, colour: Palette): VNode {
  return (
    <text
      key={`${text}@${Math.round(x)}`}
      x={x}
      y={y}
      font-size={fontSize}
      font-weight={isBold ? 600 : 400}
      fill={colour(tone)}
    >
      {text}
    </text>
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
