// Modules that the build script supplies.

declare module "build:wasm" {
  /** The wasm file, as `build:unpack` takes it. */
  const packed: string;
  export default packed;
}

declare module "build:unpack" {
  /** That of `decode.ts` in dist/takeaway.js, and of `inflate.ts` in every other script. */
  export const unpack: typeof import("./decode.js").unpack;
}

declare module "build:worker" {
  /** `worker.ts`, bundled as a classic script. */
  const source: string;
  export default source;
}

declare module "build:glue" {
  export interface Job {
    run(
      milliseconds: number,
    ): { Part: import("./parts.js").Part } | { Ok: unknown } | { Err: import("./results.js").Refusal } | undefined;
    fraction(): number;
    secondsLeft(): number;
    searched(): number | undefined;
    free(): void;
  }

  export interface Engine {
    start(operation: string, question: unknown): Job;
  }

  /** Fresh glue for one instance of `src/binding/wasm.rs`. */
  export function bind(): {
    (source: { module_or_path: WebAssembly.Module }): Promise<{ memory: WebAssembly.Memory }>;
    Engine: new () => Engine;
  };
}

declare module "build:engine-id" {
  /** A hash of the wasm. */
  const id: string;
  export default id;
}

declare module "build:light" {
  /** The address of a file of dist/light, by its name without the build's hash. */
  export function addressOf(file: string): string;
  /** Imports such a file. After a failure, the next call fetches it again. */
  export function importFile(file: string): Promise<unknown>;
}

declare module "build:chunks" {
  /** A CommonJS module, in which `load` stands for `import()`. */
  export type Chunk = (exports: object, run: (name: string) => object, load: (name: string) => Promise<object>) => void;
  /** The chunk that holds `light.ts`, and its name. */
  export const entry: Chunk;
  export const ENTRY: string;
  /** The chunks that each one runs. */
  export const NEEDS: Record<string, string[]>;
  /** A hash of the whole light build. */
  export const STAMP: string;
}

declare module "build:languages" {
  /** The codes of the shipped languages. */
  const codes: string[];
  export default codes;
}

/** Importing a sheet of `styles/` adds it to those of `ui/styles.ts`. */
declare module "*.css";
