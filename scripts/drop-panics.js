// In the wasm a panic is a bare trap: nothing prints its message or its place. So the code and data that would make
// them are dropped, and every check stays. Nightly Rust has `panic = "immediate-abort"` for this.

import binaryen from "binaryen";

/** The standard library's functions that panic, and `Debug`, which only their messages use. */
const PANICS = [
  /^core::panicking::/,
  /^core::\S*::(panic_\w+|\w+_fail|\w+_failed)$/,
  /^alloc::(raw_vec::handle_error|alloc::handle_alloc_error)$/,
  /^<core::fmt::builders::| as core::fmt::Debug>::fmt/,
];

/**
 * Zeroes each `core::panic::Location` and the path that it names. It is four words: the path's address and length,
 * a line and a column. The path ends in `.rs` and a zero byte.
 * @param {Buffer} data
 * @param {number} address where `data` starts in memory
 */
function erasePlaces(data, address) {
  const original = Buffer.from(data);
  for (let at = 0; at + 16 <= data.length; at += 4) {
    const start = original.readUInt32LE(at) - address;
    const end = start + original.readUInt32LE(at + 4);
    const path = start >= 0 && original[end] === 0 ? original.toString("latin1", start, end) : "";
    if (/^[ -~]+\.rs$/.test(path)) data.fill(0, start, end).fill(0, at, at + 16);
  }
}

/** @type {(wasm: Buffer) => Buffer} The wasm must still have the names of its functions and data. */
export function withoutPanicMessages(wasm) {
  const module = binaryen.readBinary(wasm);
  for (let index = 0; index < module.getNumFunctions(); index++) {
    const one = module.getFunctionByIndex(index);
    const name = binaryen.getFunctionInfo(one).name.replace(/\[\w+\]/g, "");
    if (!PANICS.some((pattern) => pattern.test(name))) continue;
    // @ts-expect-error Binaryen's types put `Function` on the module.
    binaryen.Function.setBody(one, module.unreachable());
  }
  // @ts-expect-error Binaryen's types still have this method's old name.
  const { data, offset } = module.getDataSegmentInfo(module.getDataSegment(".rodata"));
  binaryen.setDebugInfo(true);
  const written = Buffer.from(module.emitBinary());
  const start = written.indexOf(Buffer.from(data));
  erasePlaces(written.subarray(start, start + data.byteLength), offset);
  return written;
}
