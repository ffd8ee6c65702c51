// The packing half of www/engine/lanes.ts.

import { importSource } from "./source.js";

const { HEADER_BYTES, LANES, walk } = await importSource("engine/lanes.ts");

const FIRST_SECTION = 8;
const CODE_SECTION = 10;

/**
 * Where the code section starts and ends.
 * @param {Buffer} wasm
 */
function codeOf(wasm) {
  for (let index = FIRST_SECTION; index < wasm.length; ) {
    const section = wasm.readUInt8(index++);
    let size = 0;
    for (let shift = 0, byte = 0x80; byte >= 0x80; shift += 7) {
      byte = wasm.readUInt8(index++);
      size |= (byte & 0x7f) << shift;
    }
    if (section === CODE_SECTION) return [index, index + size];
    index += size;
  }
  throw new Error("The wasm has no code.");
}

/**
 * The header, and then each lane.
 * @param {Buffer} wasm
 */
export function toLanes(wasm) {
  const code = codeOf(wasm);
  /** @type {number[][]} */
  const lanes = Array.from({ length: LANES }, () => []);
  walk(wasm.length, code, (/** @type {number} */ lane, /** @type {number} */ index) => {
    lanes[lane]?.push(wasm.readUInt8(index));
    return wasm.readUInt8(index);
  });
  const starts = lanes.map((_, lane) => HEADER_BYTES + lanes.slice(0, lane).flat().length);
  return [Uint32Array.of(...code, ...starts), ...lanes.map((bytes) => Uint8Array.from(bytes))];
}
