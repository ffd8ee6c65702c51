// Runs the encoder and the decoder of scripts/packer, which are both wasm.

import { Failure } from "./shell.js";

/** @typedef {{ memory: { buffer: ArrayBuffer }, input(): number, advance(length: number): number, output(): number }} Coder */

/** @type {(wasm: Buffer<ArrayBuffer>, input: Buffer) => Buffer} */
function convert(wasm, input) {
  const { exports } = new WebAssembly.Instance(new WebAssembly.Module(wasm));
  const coder = /** @type {Coder} */ (/** @type {unknown} */ (exports));
  const memory = Buffer.from(coder.memory.buffer);
  memory.set(input, coder.input());
  let length = -1;
  while (length < 0) length = coder.advance(input.length);
  return memory.subarray(coder.output(), coder.output() + length);
}

/** @type {(file: Buffer, encoder: Buffer<ArrayBuffer>, decoder: Buffer<ArrayBuffer>) => Buffer} */
export function pack(file, encoder, decoder) {
  const packed = convert(encoder, file);
  if (!convert(decoder, packed).equals(file)) throw new Failure("scripts/packer does not decode what it encoded.");
  return packed;
}
