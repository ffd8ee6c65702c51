// The wasm travels with its operands sorted into lanes, by kind. Like then stands beside like, and deflates 11% smaller.

const OTHER_SECTIONS = 0;
const OPCODES = 1;
const READ_LOCALS = 2;
const WRITTEN_LOCALS = 3;
const OFFSETS = 4;
const CONSTANTS = 5;
const CALLS = 6;
const BRANCHES = 7;
export const LANES = 8;

/** Where the code section starts and ends, and where each lane starts, as 32-bit numbers. */
export const HEADER_BYTES = 4 * (2 + LANES);

function operandLane(opcode: number): number | undefined {
  if (opcode === 0x20) return READ_LOCALS;
  if (opcode === 0x21 || opcode === 0x22) return WRITTEN_LOCALS;
  if (opcode >= 0x28 && opcode <= 0x3e) return OFFSETS;
  if (opcode === 0x41 || opcode === 0x42) return CONSTANTS;
  if (opcode === 0x10) return CALLS;
  if (opcode === 0x0c || opcode === 0x0d) return BRANCHES;
  // Blocks and globals have an operand too, but it is nearly always the same.
  return (opcode >= 0x02 && opcode <= 0x04) || opcode === 0x23 || opcode === 0x24 ? OPCODES : undefined;
}

/**
 * Names the lane of each byte to `move`, which returns that byte. Rare instructions are misread, and no harm comes of it:
 * packing and unpacking both walk this way, and so misread alike.
 */
export function walk(
  length: number,
  [codeStart = 0, codeEnd = 0]: Iterable<number>,
  move: (lane: number, index: number) => number,
): void {
  for (let index = 0; index < length; ) {
    const isCode = index >= codeStart && index < codeEnd;
    const byte = move(isCode ? OPCODES : OTHER_SECTIONS, index++);
    const lane = isCode ? operandLane(byte) : undefined;
    // An alignment comes first, and follows from the opcode.
    if (lane === OFFSETS) move(OPCODES, index++);
    if (lane) while (move(lane, index++) >= 0x80);
  }
}

export function fromLanes(packed: ArrayBuffer): Uint8Array<ArrayBuffer> {
  const header = new Uint32Array(packed, 0, HEADER_BYTES / 4);
  const [bytes, next] = [new Uint8Array(packed), header.slice(2)];
  const wasm = new Uint8Array(bytes.length - HEADER_BYTES);
  walk(wasm.length, header, (lane, index) => {
    wasm[index] = bytes[(next[lane] as number)++] as number;
    return wasm[index];
  });
  return wasm;
}
