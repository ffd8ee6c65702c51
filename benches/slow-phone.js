// A slow phone, and a host that compresses what it serves: dist/, and the benchmark's own files.

import { once } from "node:events";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { launchChromium } from "../scripts/browsers.js";
import { root } from "../scripts/shell.js";

const NETWORK = { offline: false, latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 0.75e6 / 8 };
const SLOWDOWN = 4;
/** @type {Record<string, string>} */
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".png": "image/png" };

export const LIGHT = '<script type="module" src="light/takeaway.js"></script>';
export const ONE_FILE = '<script src="takeaway.js" defer></script>';

/** @type {(figure: string, script?: string) => string} */
export function article(figure, script = "") {
  const text = `<p>${"Alice and Bob take turns, and each takes a square number of stones. ".repeat(3)}</p>`;
  const head = '<!doctype html><meta charset="utf-8"><meta name="viewport" content="width=device-width">';
  return `${head}<link rel="icon" href="data:,">${script}<body style="margin:0">${text}${figure}${text.repeat(6)}`;
}

/** @param {Record<string, string | Uint8Array>} own */
export async function slowPhone(own) {
  const dist = join(root, "dist");
  const built = readdirSync(dist, { recursive: true, encoding: "utf8" }).filter((path) =>
    statSync(join(dist, path)).isFile(),
  );
  const files = new Map(
    built.map((path) => [`/${path.replaceAll("\\", "/")}`, gzipSync(readFileSync(join(dist, path)))]),
  );
  for (const [name, content] of Object.entries(own)) files.set(`/${name}`, gzipSync(content));
  /** @type {Map<string, number>} The gzipped bytes of each file that the latest page has fetched. */
  const served = new Map();
  const server = createServer(({ url = "" }, response) => {
    const [path = ""] = url.split("?");
    served.set(path, files.get(path)?.length ?? 0);
    response.writeHead(200, { "content-encoding": "gzip", "content-type": TYPES[extname(path)] ?? "application/wasm" });
    response.end(files.get(path));
  }).listen(0, "127.0.0.1");
  const [browser] = await Promise.all([launchChromium(), once(server, "listening")]);
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  return {
    served,
    /**
     * Opens a page with an empty cache. `script` runs before the page's own.
     * @type {(path: string, script: string, width?: number) => Promise<import("playwright-core").Page>}
     */
    async open(path, script, width = 390) {
      const page = await browser.newPage({ viewport: { width, height: 800 }, isMobile: true, hasTouch: true });
      const session = await page.context().newCDPSession(page);
      await session.send("Network.enable");
      await session.send("Network.emulateNetworkConditions", NETWORK);
      await session.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
      await page.addInitScript(script);
      served.clear();
      await page.goto(`http://127.0.0.1:${port}/${path}`, { waitUntil: "commit" });
      return page;
    },
    async close() {
      await browser.close();
      server.close().closeAllConnections();
    },
  };
}
