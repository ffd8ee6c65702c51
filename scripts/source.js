// Modules of www/ that the package does not export, for the build and the tests to run in Node.

import { join } from "node:path";
import { build } from "esbuild";
import { root } from "./shell.js";

/**
 * Everything that these files export.
 * @param {string[]} files
 */
export async function importSource(...files) {
  const contents = files.map((file) => `export * from "./${file}";`).join("");
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: join(root, "www") },
    bundle: true,
    platform: "node",
    format: "esm",
    loader: { ".css": "empty" },
    write: false,
  });
  return import(`data:text/javascript,${encodeURIComponent(outputFiles[0]?.text ?? "")}`);
}
