// How tall the iframe must be, from the heights of its figure at several widths.

/** In a window narrower than this, an article's column gives a figure its phone layout. */
const NARROW_WINDOW = 680;
const SMALL_PHONE = 388;
/** Up to this much empty room under a figure reads as a margin. */
const UNNOTICED_ROOM = 8;

export interface Heights {
  wide: number;
  narrow: number;
  /** Only for a whole view, which does not shrink to fit. */
  narrowest?: number | undefined;
}

export interface FrameSize {
  height: number;
  /** In CSS. It is a minimum, so that a host can still follow the posted height. */
  minHeight?: string;
}

/** A style attribute has no media queries, so a steep slope gives `height` in a window below `width`, and else nothing. */
function below(width: number, height: number): string {
  return `min(${height}px, (${width}px - 100vw) * 999)`;
}

/** One height, which is enough on every screen. */
export function plainSize({ wide, narrow, narrowest = 0 }: Heights): FrameSize {
  return { height: Math.max(wide, narrow, narrowest) };
}

/** The pixels that one height leaves empty on a wide screen, or 0 where nobody would see them. */
export function spareHeight(heights: Heights): number {
  const spare = plainSize(heights).height - heights.wide;
  return spare > UNNOTICED_ROOM ? spare : 0;
}

/** The height that each screen needs, and no more. */
export function fittedSize({ wide, narrow, narrowest = 0 }: Heights): FrameSize {
  const steps = [
    narrow > wide && below(NARROW_WINDOW, narrow),
    narrowest > Math.max(wide, narrow) && below(SMALL_PHONE, narrowest),
  ].filter(Boolean);
  return { height: wide, minHeight: steps.length > 1 ? `max(${steps.join(", ")})` : steps.join() };
}
