// Unpacks the wasm for dist/takeaway.js, with the decoder of scripts/packer. This takes 0.2 to 0.3 s.

import { fromBase64 } from "./base64.js";
import { unpack as inflate } from "./inflate.js";
import { soon } from "./soon.js";

const SLICE_MILLISECONDS = 8;

interface Decoder {
  memory: WebAssembly.Memory;
  input(): number;
  advance(inputLength: number): number;
  output(): number;
}

/** `packed` is the deflated decoder and its input, each in base 64, with a space between. */
export async function unpack(
  packed: string,
  compile: (bytes: Uint8Array<ArrayBuffer>) => Promise<WebAssembly.Module>,
  onSlice: () => void,
): Promise<Uint8Array<ArrayBuffer>> {
  const [deflated = "", encoded = ""] = packed.split(" ");
  const [code, input] = [await inflate(deflated), fromBase64(encoded)];
  const decoder = (await WebAssembly.instantiate(await compile(code))).exports as unknown as Decoder;
  const memory = new Uint8Array(decoder.memory.buffer);
  memory.set(input, decoder.input());
  // In slices, since a page that allows no worker runs this on its main thread.
  for (;;) {
    for (const end = performance.now() + SLICE_MILLISECONDS; performance.now() < end; ) {
      const length = decoder.advance(input.length);
      if (length >= 0) return memory.slice(decoder.output(), decoder.output() + length);
    }
    onSlice();
    await new Promise<void>((resolve) => soon(resolve)());
  }
}
