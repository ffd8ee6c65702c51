// Modules that the build script supplies.

declare module "build:wasm" {
  /** The wasm file, deflated, in base 64. */
  const packed: string;
  export default packed;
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

declare module "build:styles" {
  /** `styles/element.css`, bundled. */
  const text: string;
  export default text;
}
