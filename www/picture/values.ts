// CSS values as plain numbers and colours, which is all that other SVG viewers understand.

import type { Style } from "./elements.js";

const INNERMOST_VARIABLE = /var\((--[\w-]+)(?:, *([^()]*))?\)/;
const FLUID_SIZE = /clamp\((\d+)px, (\d+)cqw, (\d+)px\)/;
const INNERMOST_MIX = /color-mix\(in srgb, *(#\w+) ([\d.]+)%, *(#\w+)\)/;

/** Both colours have six digits. */
export function mixed(one: string, share: number, other: string): string {
  const channels = [1, 3, 5].map((at) => {
    const [own, rest] = [one, other].map((colour) => Number.parseInt(colour.slice(at, at + 2), 16)) as [number, number];
    return Math.round(own * share + rest * (1 - share));
  });
  return `#${channels.map((channel) => channel.toString(16).padStart(2, "0")).join("")}`;
}

/** With its custom properties filled in and its colours mixed. */
export function resolved(value: string, variables: Style): string {
  if (!value.includes("(")) return value;
  const next = value
    .replace(INNERMOST_VARIABLE, (_, name: string, fallback = "") => variables[name] ?? fallback)
    .replace(FLUID_SIZE, (_, least, percent, most) => {
      return `${Math.max(least, Math.min(most, (percent * Number(variables["--figure-width"])) / 100))}px`;
    })
    .replace(INNERMOST_MIX, (_, one: string, percent: string, other: string) =>
      mixed(one, Number(percent) / 100, other),
    );
  return next === value ? value : resolved(next, variables);
}

/** 0 for anything but a length in pixels. */
export function pixels(value: string | undefined): number {
  return Number(value?.replace(/px$/, "")) || 0;
}

export function colourOf(style: Style, property: string): string | undefined {
  return style[property] === "currentColor" ? style.color : style[property];
}
