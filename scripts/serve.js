// A static server on loopback.

import { once } from "node:events";
import { createServer } from "node:http";
import sirv from "sirv";

/**
 * Serves a folder at `port`, or at any free port if that one is taken.
 * @param {string} folder
 * @param {number} [port]
 * @returns {Promise<{ address: string, close(): void }>}
 */
export async function serve(folder, port = 0) {
  const server = createServer(sirv(folder, { dev: true }));
  try {
    await once(server.listen(port, "127.0.0.1"), "listening");
  } catch (error) {
    if (port === 0) throw error;
    return serve(folder);
  }
  const bound = /** @type {import("node:net").AddressInfo} */ (server.address());
  return { address: `http://127.0.0.1:${bound.port}`, close: () => server.close().closeAllConnections() };
}
