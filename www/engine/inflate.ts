// Unpacks the wasm for every script but dist/takeaway.js, and that one's decoder. This takes a few milliseconds.

import { fromBase64 } from "./base64.js";

export async function unpack(packed: string): Promise<Uint8Array<ArrayBuffer>> {
  // Not through a Blob, which WebKit cannot read in a worker without an origin.
  const inflater = new DecompressionStream("deflate");
  const writer = inflater.writable.getWriter();
  const [inflated] = await Promise.all([
    new Response(inflater.readable).arrayBuffer(),
    writer.write(fromBase64(packed)),
    writer.close(),
  ]);
  return new Uint8Array(inflated);
}
