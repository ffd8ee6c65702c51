// Why the solver could not run at all. The worker and the functions bundle this file alone, and so does the loader.

export const engine = {
  "engine.oldBrowser":
    "This browser cannot run the solver. It needs WebAssembly with SIMD: Safari 16.4, Chrome 111, Firefox 113 or newer.",
  "engine.blocked":
    "This page's Content Security Policy blocks WebAssembly. Add 'wasm-unsafe-eval' to its script-src directive.",
  "engine.noMemory": "There is not enough free memory to start the solver.",
  "engine.loading": "Loading…",
  "engine.notLoaded": "A file that this figure needs could not be loaded.",
  "status.retry": "Try again",
  "engine.stopped": "The solver stopped unexpectedly. Ask again to restart it.",
} as const;
