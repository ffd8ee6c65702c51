// An npm registry on loopback that holds one package, for the real npm to publish to.

import { once } from "node:events";
import { createServer } from "node:http";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { project } from "../workshop.js";

/** `uploads` lists what was published. With `env`, npm knows this registry and none of the user's settings. */
export async function mockRegistry(t) {
  const uploads = [];
  const server = createServer(async (request, response) => {
    if (request.method === "PUT") uploads.push(await json(request));
    response.writeHead(uploads.length > 0 ? 200 : 404, { "content-type": "application/json" });
    response.end(JSON.stringify(uploads.at(-1) ?? {}));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  t.after(() => server.close());
  const address = `//127.0.0.1:${server.address().port}/`;
  const HOME = project(t, { ".npmrc": `${address}:_authToken=mock\nupdate-notifier=false\n` });
  const env = {
    PATH: process.env.PATH,
    HOME,
    npm_config_registry: `http:${address}`,
    npm_config_cache: join(HOME, "cache"),
  };
  return { uploads, env };
}
