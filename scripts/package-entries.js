// The package's modules. They are built together and split, so that a program that uses several holds one engine.

/** Each file of dist/esm, without its ending, and its source. */
export const ENTRIES = {
  api: "www/api.ts",
  define: "www/define.ts",
  render: "www/render.ts",
  "render-node": "www/node/render.ts",
  command: "www/node/command/main.ts",
  remark: "www/node/remark.ts",
  "markdown-it": "www/node/markdown-it.ts",
  "markdown-it-thread": "www/node/markdown-it-thread.ts",
};

/** The declarations that the package ships, by their sources' paths within www. */
export const DECLARATIONS = [
  "api",
  "functions",
  "define",
  "render",
  "picture/interface",
  "element/interface",
  "frameworks/props",
  "model/figure/attributes",
  "model/figure/events",
  "model/figure/settings",
  "engine/query",
  "engine/results",
  "engine/rows",
  "engine/parts",
  "engine/protocol",
  "words/additions",
  "node/remark",
  "node/markdown-it",
  "node/markdown/interface",
];
