//! What the bytes so far suggest about the next. Any bytes will do, but those of wasm code suggest most.

use crate::CAPACITY;

pub const CONTEXTS: usize = 8;
const PLACE_BITS: u32 = 16;
/// A copy that has been right for this many bytes is as good as any longer one.
const LONG_COPY: u32 = 4;
const GLOBAL_GET: u8 = 0x23;

pub fn hash(one: u32, other: u32) -> u32 {
    (one.wrapping_mul(0x2F0B_4C47).rotate_left(15) ^ other).wrapping_add(1).wrapping_mul(0x9E37_79B1)
}

/// How many numbers follow a common opcode. After a wrong guess, the reading soon falls back into step.
fn operands_of(opcode: u8) -> u8 {
    match opcode {
        0x02..=0x04 | 0x0C | 0x0D | 0x10 | 0x20..=0x26 | 0x3F..=0x42 | 0xFC | 0xFD => 1,
        0x11 | 0x28..=0x3E => 2,
        _ => 0,
    }
}

/// The bytes so far, read as instructions.
struct Code {
    /// The latest opcodes, with the last in the lowest byte.
    opcodes: u64,
    operands_left: u8,
    /// A hash of the unfinished instruction, and its length.
    current: u32,
    length: u8,
    /// Hashes of the last three whole instructions, the latest first.
    previous: [u32; 3],
    /// Stands for the function, since most begin by reading the stack pointer.
    function: u32,
}

impl Code {
    fn push(&mut self, byte: u8) {
        if self.operands_left == 0 {
            self.opcodes = self.opcodes << 8 | u64::from(byte);
            self.operands_left = operands_of(byte);
            self.function += u32::from(byte == GLOBAL_GET);
        } else if byte < 0x80 {
            self.operands_left -= 1;
        }
        (self.current, self.length) = (hash(self.current, byte.into()), self.length.saturating_add(1));
        if self.operands_left == 0 {
            self.previous = [self.current, self.previous[0], self.previous[1]];
            (self.current, self.length) = (0, 0);
        }
    }
}

pub struct History {
    pub bytes: [u8; CAPACITY],
    pub length: usize,
    last_three: u32,
    code: Code,
    /// By a hash of three bytes, the place after their last appearance.
    places: [u32; 1 << PLACE_BITS],
    /// The place after an earlier copy of the latest bytes, and for how many bytes it has been right.
    copy: usize,
    copied: u32,
}

impl History {
    pub const EMPTY: Self = Self {
        bytes: [0; CAPACITY],
        length: 0,
        last_three: 0,
        code: Code { opcodes: 0, operands_left: 0, current: 0, length: 0, previous: [0; 3], function: 0 },
        places: [0; 1 << PLACE_BITS],
        copy: 0,
        copied: 0,
    };

    pub fn push(&mut self, byte: u8) {
        self.bytes[self.length] = byte;
        self.length += 1;
        self.last_three = (self.last_three & 0xFFFF) << 8 | u32::from(byte);
        self.code.push(byte);
        let place = &mut self.places[(hash(0, self.last_three) >> (32 - PLACE_BITS)) as usize];
        (self.copy, self.copied) = if self.copy > 0 && self.bytes[self.copy] == byte {
            (self.copy + 1, self.copied + 1)
        } else if self.copied >= LONG_COPY {
            // Copies of code often differ in only one number.
            (self.copy + 1, 0)
        } else {
            (*place as usize, 0)
        };
        *place = self.length as u32;
    }

    pub fn is_at_opcode(&self) -> bool {
        self.code.operands_left == 0
    }

    /// Hashes of several views of the past. Each one more costs about a tenth of the time.
    pub fn contexts(&self) -> [u32; CONTEXTS] {
        let Code { opcodes, operands_left, current, length, previous, function } = self.code;
        let earlier = if self.is_at_opcode() { opcodes } else { opcodes >> 8 };
        let last_opcodes = |count: u32| {
            let kept = earlier << (64 - 8 * count);
            hash(hash((kept >> 32) as u32, kept as u32), current)
        };
        let opcode = if self.is_at_opcode() { 0 } else { opcodes as u8 };
        // Which byte of which kind of instruction comes next.
        let role = u32::from_le_bytes([opcode, operands_left, length, 0]);
        let copy = hash(self.copied.min(LONG_COPY), self.bytes[self.copy].into());
        [
            role,
            if self.copy > 0 { copy } else { 0 },
            self.last_three & 0xFFFF,
            last_opcodes(1),
            last_opcodes(2),
            last_opcodes(5),
            hash(last_opcodes(2), previous[2]),
            hash(function, current),
        ]
    }
}
