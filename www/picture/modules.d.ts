// Modules that scripts/build-picture.js supplies, and a library that brings no types.

declare module "build:picture-rules" {
  export interface Rule {
    selector: string;
    /** A class with its dot, or a name, that the element must have. Empty if there is neither. */
    subject: string;
    pseudo?: string;
    /** The widths of figure that it holds for. */
    minWidth?: number;
    maxWidth?: number;
    /** With no shorthand among them. */
    declarations: Record<string, string>;
  }
  /** From the weakest to the strongest. */
  const rules: Rule[];
  export default rules;
}

declare module "build:picture-advances" {
  /** For `sans`, `serif` and their `-bold`, each letter's width in font sizes. */
  const advances: Record<string, Record<string, number>>;
  export default advances;
}

declare module "gifenc" {
  interface FrameOptions {
    palette: number[][];
    delay: number;
    transparent: boolean;
    transparentIndex: number;
    dispose: number;
  }
  export function GIFEncoder(): {
    writeFrame(indexed: Uint8Array, width: number, height: number, options: FrameOptions): void;
    finish(): void;
    bytes(): Uint8Array<ArrayBuffer>;
  };
}
