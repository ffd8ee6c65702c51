//! What the bytes so far suggest about the next. Any bytes will do, but those of wasm code suggest most.

use crate::CAPACITY;
use crate::clues::{CLUES, Clue, Role};
use crate::code::{Function, Instruction, LOCAL_GET, LOCAL_TEE};
use crate::layout::{Layout, Part};

const PLACE_BITS: u32 = 16;
/// A copy that has been right this many times is as good as any longer one.
const LONG_COPY: u32 = 4;

pub fn hash(one: u32, other: u32) -> u32 {
    (one.wrapping_mul(0x2F0B_4C47).rotate_left(15) ^ other).wrapping_add(1).wrapping_mul(0x9E37_79B1)
}

/// The lowest bytes of a stack of them, as one number.
fn latest(stack: u64, count: u32) -> u32 {
    let kept = stack & u64::MAX >> (64 - 8 * count);
    kept as u32 ^ ((kept >> 32) as u32).wrapping_mul(0x2F0B_4C47)
}

/// Finds an earlier copy of the latest bytes, or of the latest opcodes.
struct Repeat {
    /// By a hash, the place after its last appearance.
    places: [u32; 1 << PLACE_BITS],
    /// The place after the copy, or 0, and how many times it has been right.
    place: usize,
    length: u32,
}

impl Repeat {
    const EMPTY: Self = Self { places: [0; 1 << PLACE_BITS], place: 0, length: 0 };

    fn follow(&mut self, was_right: bool, latest: u32, here: usize) {
        let seen = &mut self.places[(hash(0, latest) >> (32 - PLACE_BITS)) as usize];
        (self.place, self.length) = if self.place > 0 && was_right {
            (self.place + 1, self.length + 1)
        } else if self.length >= LONG_COPY {
            // Copies of code often differ in only one thing.
            (self.place + 1, 0)
        } else {
            (*seen as usize, 0)
        };
        *seen = here as u32;
    }

    fn clue(&self, expected: u8) -> u32 {
        if self.place > 0 { (self.length.min(LONG_COPY) + 1) << 8 | u32::from(expected) } else { 0 }
    }
}

pub struct History {
    pub bytes: [u8; CAPACITY],
    pub length: usize,
    /// These two are stacks, with the latest in the lowest byte.
    last_bytes: u64,
    opcodes: u64,
    word: u32,
    /// Three bits for each of the latest bytes, which tell letters from digits and so on.
    classes: u32,
    layout: Layout,
    instruction: Instruction,
    /// Hashes of the last three whole instructions, the latest first.
    previous: [u32; 3],
    /// Where each instruction starts, and how many are whole.
    starts: [u32; CAPACITY],
    count: usize,
    function: Function,
    same_bytes: Repeat,
    same_opcodes: Repeat,
}

impl History {
    pub const EMPTY: Self = Self {
        bytes: [0; CAPACITY],
        length: 0,
        last_bytes: 0,
        opcodes: 0,
        word: 0,
        classes: 0,
        layout: Layout::EMPTY,
        instruction: Instruction::EMPTY,
        previous: [0; 3],
        starts: [0; CAPACITY],
        count: 0,
        function: Function::EMPTY,
        same_bytes: Repeat::EMPTY,
        same_opcodes: Repeat::EMPTY,
    };

    pub fn push(&mut self, byte: u8) {
        self.bytes[self.length % CAPACITY] = byte;
        self.length += 1;
        self.last_bytes = self.last_bytes << 8 | u64::from(byte);
        let was_right = self.bytes[self.same_bytes.place % CAPACITY] == byte;
        self.same_bytes.follow(was_right, latest(self.last_bytes, 3), self.length);
        match self.layout.part {
            Part::Body => self.push_code(byte),
            Part::GroupCount => (self.function, self.instruction) = (Function::EMPTY, Instruction::EMPTY),
            _ => self.push_text(byte),
        }
        self.layout.push(byte, self.length);
        if self.instruction.operands_left == 0 {
            self.starts[self.count % CAPACITY] = self.length as u32;
        }
    }

    fn push_text(&mut self, byte: u8) {
        let class = [1, b' ', b'!', b'0', b':', b'A', b'a'].iter().filter(|&&first| byte >= first).count();
        self.classes = self.classes << 3 | class as u32;
        self.word = if byte.is_ascii_alphabetic() { hash(self.word, (byte | b' ').into()) } else { 0 };
    }

    fn push_code(&mut self, byte: u8) {
        let Some(operand) = self.instruction.push(byte) else { return };
        let opcode = self.instruction.opcode;
        self.opcodes = self.opcodes << 8 | u64::from(opcode);
        self.previous = [self.instruction.hash, self.previous[0], self.previous[1]];
        self.count += 1;
        self.same_opcodes.follow(self.in_copy(0) == opcode, latest(self.opcodes, 8), self.count);
        self.function.run(self.opcodes, operand);
    }

    /// A byte of the instruction that came after the same opcodes before.
    fn in_copy(&self, index: usize) -> u8 {
        self.bytes[(self.starts[self.same_opcodes.place % CAPACITY] as usize + index) % CAPACITY]
    }

    /// What the next byte is for, how many bytes of its number have come (up to 2), and a hash of those and of
    /// which number it is.
    pub fn role(&self) -> (Role, u32, u32) {
        let (role, number, index) = match self.layout.part {
            Part::Data => return (Role::Data, 0, 0),
            Part::Body => match self.instruction.role() {
                Role::Opcode => return (Role::Opcode, 0, 0),
                role => (role, &self.instruction.number, self.instruction.operands_read.min(3)),
            },
            part => (Role::Other, &self.layout.number, 4 + part as u32),
        };
        (role, number.length.min(2), hash(number.so_far, index))
    }

    pub fn clues(&self) -> [u32; CLUES] {
        let Self { opcodes, last_bytes, previous, instruction, function, .. } = self;
        let local = |stack: u64| function.locals[usize::from(stack as u8)];
        let index = self.length - self.starts[self.count % CAPACITY] as usize;
        let opcode = if index > 0 { instruction.opcode } else { 0 };
        let base = function.origins >> if instruction.is_store() { 8 } else { 0 };
        let is_local = matches!(*opcodes as u8, LOCAL_GET | LOCAL_TEE);
        let used = local(function.locals_used);
        let is_alike = index == 0 || self.in_copy(0) == opcode;
        let mut clues = [0; CLUES];
        for (clue, value) in [
            (Clue::Opcode, opcode.into()),
            (Clue::Opcodes1, latest(*opcodes, 1)),
            (Clue::Opcodes2, latest(*opcodes, 2)),
            (Clue::Opcodes3, latest(*opcodes, 3)),
            (Clue::Opcodes4, latest(*opcodes, 4)),
            (Clue::Opcodes6, latest(*opcodes, 6)),
            (Clue::Last, previous[0]),
            (Clue::LastTwo, hash(previous[0], previous[1])),
            (Clue::ThirdLast, previous[2]),
            (Clue::Function, self.layout.function_end as u32),
            (Clue::BytesLeft, self.layout.function_end.wrapping_sub(self.length).min(8) as u32),
            (Clue::Makers, function.makers as u32),
            (Clue::Types, function.types as u32),
            (Clue::Base, latest(base, 1)),
            (Clue::Offset, local(base).offset),
            (Clue::Block, function.blocks[usize::from(function.nesting)].into()),
            (Clue::Nesting, function.nesting.into()),
            (Clue::Local, latest(function.locals_used, 1)),
            (Clue::LocalBefore, latest(function.locals_used >> 8, 1)),
            (Clue::Unread, latest(function.unread, 1)),
            (Clue::Highest, function.highest_local.into()),
            (Clue::Source, if is_local { used.source.into() } else { 0 }),
            (Clue::Sequel, if is_local { used.sequel.into() } else { 0 }),
            (Clue::SameBytes, self.same_bytes.clue(self.bytes[self.same_bytes.place % CAPACITY])),
            (Clue::SameOpcodes, if is_alike { self.same_opcodes.clue(self.in_copy(index)) } else { 0 }),
            (Clue::Bytes1, latest(*last_bytes, 1)),
            (Clue::Bytes2, latest(*last_bytes, 2)),
            (Clue::Bytes3, latest(*last_bytes, 3)),
            (Clue::Bytes5, latest(*last_bytes, 5)),
            (Clue::FourthByte, latest(*last_bytes >> 24, 1)),
            (Clue::Word, self.word),
            (Clue::Classes, self.classes % (1 << 12)),
        ] {
            clues[clue as usize] = value;
        }
        clues
    }
}
