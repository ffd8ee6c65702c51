// The options that the command and the plug-ins share.

import type { FigureAttributes } from "../../picture/interface.js";

/** A fence's own lines come before `format`, `width`, `scale` and `attributes`. */
export interface MarkdownOptions {
  /** `"png"` by default, in which case a figure with `autoplay` is a GIF. `"html"` is a live figure. */
  format?: "png" | "gif" | "svg" | "html" | undefined;
  /** Of each picture, in CSS pixels. */
  width?: number | string | undefined;
  /** Pixels of a PNG or GIF to a CSS pixel. */
  scale?: number | string | undefined;
  /** Font files, for letters that the package's fonts and the system's lack. */
  fonts?: string[] | undefined;
  /** For every figure, such as `{ theme: "dark" }`. */
  attributes?: FigureAttributes | undefined;
  /** Where to write the pictures. Without it, each is inside the page, as a `data:` URL. */
  folder?: string | undefined;
  /** The address at which `folder` is served, such as `"/figures/"`. */
  baseUrl?: string | undefined;
}
