//! Follows a function's instructions, and roughly what they do to its stack and its locals. All of this only
//! informs guesses, so an instruction that is misread costs a few bits and does no other harm.

use crate::clues::Role;
use crate::history::hash;
use crate::layout::Number;

const BLOCK: u8 = 0x02;
const IF: u8 = 0x04;
const END: u8 = 0x0B;
const BR: u8 = 0x0C;
const BR_IF: u8 = 0x0D;
const BR_TABLE: u8 = 0x0E;
const CALL: u8 = 0x10;
const CALL_INDIRECT: u8 = 0x11;
const SELECT: u8 = 0x1B;
pub const LOCAL_GET: u8 = 0x20;
const LOCAL_SET: u8 = 0x21;
pub const LOCAL_TEE: u8 = 0x22;
const FIRST_LOAD: u8 = 0x28;
const LAST_STORE: u8 = 0x3E;
const I32_CONST: u8 = 0x41;
const I64_CONST: u8 = 0x42;
const F64_CONST: u8 = 0x44;
const I32_ADD: u8 = 0x6A;
const BULK: u8 = 0xFC;
const VECTOR: u8 = 0xFD;
/// The type of a block that leaves no value.
const NO_RESULT: u32 = 0x40;

/// How many values an instruction takes from the stack, and the type of the one that it leaves: 1 for `i32`, 2 for
/// `i64`, 3 for the rest and 0 for none. A call or a jump is taken to empty the stack.
fn effect_of(opcode: u8) -> (u8, u8) {
    match opcode {
        LOCAL_GET | 0x23 | I32_CONST => (0, 1),
        I64_CONST => (0, 2),
        F64_CONST => (0, 3),
        BR_IF | LOCAL_SET | 0x24 => (1, 0),
        LOCAL_TEE | 0x28 | 0x2C..=0x2F | 0x45 | 0x50 | 0x67..=0x69 | 0xA7 => (1, 1),
        0x29 | 0x30..=0x35 | 0x79..=0x7B | 0xAC | 0xAD => (1, 2),
        0x2B | 0xB7..=0xBA => (1, 3),
        0x36..=LAST_STORE => (2, 0),
        0x46..=0x78 => (2, 1),
        0x7C..=0x8A => (2, 2),
        0xA0..=0xA6 => (2, 3),
        SELECT => (3, 1),
        _ => (u8::MAX, 0),
    }
}

/// How many operands follow an opcode, or for some how many follow the first, which is `number`.
fn operands_of(opcode: u8, number: Option<u32>) -> u32 {
    match (opcode, number) {
        (BLOCK..=IF | BR..=BR_TABLE | CALL | LOCAL_GET..=0x26 | 0x3F..=I64_CONST | BULK | VECTOR, None) => 1,
        (CALL_INDIRECT | FIRST_LOAD..=LAST_STORE, None) | (BULK, Some(10)) | (VECTOR, Some(0..=11)) => 2,
        (F64_CONST, None) => 8,
        (BR_TABLE, Some(labels)) => labels.saturating_add(1),
        (BULK, Some(11)) | (VECTOR, Some(21..=34)) => 1,
        (VECTOR, Some(12 | 13)) => 16,
        _ => 0,
    }
}

/// The instruction that is being read.
pub struct Instruction {
    pub opcode: u8,
    pub operands_read: u32,
    pub operands_left: u32,
    pub number: Number,
    /// Whether each operand is one byte of any value.
    is_raw: bool,
    pub hash: u32,
}

impl Instruction {
    pub const EMPTY: Self =
        Self { opcode: 0, operands_read: 0, operands_left: 0, number: Number::EMPTY, is_raw: false, hash: 0 };

    /// Gives the last operand, or 0, once the instruction is whole.
    pub fn push(&mut self, byte: u8) -> Option<u32> {
        if self.operands_left == 0 {
            let (operands_left, is_raw) = (operands_of(byte, None), byte == F64_CONST);
            *self = Self { opcode: byte, operands_left, is_raw, hash: byte.into(), ..Self::EMPTY };
            return (operands_left == 0).then_some(0);
        }
        self.hash = hash(self.hash, byte.into());
        let number = if self.is_raw { 0 } else { self.number.push(byte)? };
        self.operands_left -= 1;
        self.operands_read += 1;
        if self.operands_read == 1 && matches!(self.opcode, BR_TABLE | BULK | VECTOR) {
            self.operands_left = operands_of(self.opcode, Some(number));
            self.is_raw = self.opcode == VECTOR && number > 11;
        }
        (self.operands_left == 0).then_some(number)
    }

    pub fn role(&self) -> Role {
        match (self.opcode, self.operands_left) {
            (_, 0) => Role::Opcode,
            (LOCAL_GET, _) => Role::LocalRead,
            (LOCAL_SET | LOCAL_TEE, _) => Role::LocalWritten,
            (I32_CONST | I64_CONST, _) => Role::Constant,
            (FIRST_LOAD..=LAST_STORE, 1) => Role::Offset,
            (FIRST_LOAD..=LAST_STORE | 0x23 | 0x24, _) => Role::Routine,
            (BLOCK..=IF | BR..=BR_TABLE, _) => Role::Label,
            (CALL, _) => Role::Callee,
            _ => Role::Other,
        }
    }

    pub fn is_store(&self) -> bool {
        self.operands_left > 0 && matches!(self.opcode, 0x36..=LAST_STORE)
    }
}

#[derive(Clone, Copy)]
pub struct Local {
    /// The last two opcodes before it was set, and the last two that came after a use of it.
    pub source: u16,
    pub sequel: u16,
    /// The offset that was last added to it.
    pub offset: u32,
    kind: u8,
    is_unread: bool,
}

/// The fields of type `u64` are stacks of bytes, with the latest lowest.
pub struct Function {
    /// For each value on the stack: the opcode that made it, its type, and the local that it is, if any.
    pub makers: u64,
    pub types: u64,
    pub origins: u64,
    pub locals: [Local; 256],
    pub locals_used: u64,
    pub highest_local: u8,
    /// The locals that were set, less those on top that have since been read.
    pub unread: u64,
    /// The opcode of each open block, with flags for a result and for a jump to it.
    pub blocks: [u8; 256],
    pub nesting: u8,
    constant: u32,
}

impl Function {
    const HAS_RESULT: u8 = 16;
    const IS_TARGET: u8 = 32;
    pub const EMPTY: Self = Self {
        makers: 0,
        types: 0,
        origins: 0,
        locals: [Local { source: 0, sequel: 0, offset: 0, kind: 0, is_unread: false }; 256],
        locals_used: 0,
        highest_local: 0,
        unread: 0,
        blocks: [0; 256],
        nesting: 0,
        constant: 0,
    };

    /// The local in the lowest byte of a stack.
    pub fn local(&mut self, stack: u64) -> &mut Local {
        &mut self.locals[usize::from(stack as u8)]
    }

    /// `opcodes` are the latest, with this instruction's lowest.
    pub fn run(&mut self, opcodes: u64, operand: u32) {
        let [opcode, previous, ..] = opcodes.to_le_bytes();
        let (taken, mut kind) = effect_of(opcode);
        let mut origin = 0;
        if matches!(previous, LOCAL_GET | LOCAL_TEE) {
            let local = self.local(self.locals_used);
            local.sequel = local.sequel << 8 | u16::from(opcode);
        }
        let block = usize::from(self.nesting);
        match opcode {
            LOCAL_GET..=LOCAL_TEE => {
                origin = operand as u8;
                self.use_local(opcodes, origin);
                kind *= self.local(origin.into()).kind.max(1);
            }
            FIRST_LOAD..=LAST_STORE => self.local(self.origins >> (8 * (taken - 1))).offset = operand,
            I32_ADD if previous == I32_CONST => self.local(self.origins >> 8).offset = self.constant,
            I32_CONST => self.constant = operand,
            SELECT => kind = (self.types >> 8) as u8 | u8::from(self.types >> 8 == 0),
            BLOCK..=IF => {
                self.nesting = self.nesting.wrapping_add(1);
                let flag = if operand == NO_RESULT { 0 } else { Self::HAS_RESULT };
                self.blocks[usize::from(self.nesting)] = opcode | flag;
            }
            BR | BR_IF => self.blocks[block.wrapping_sub(operand as usize) % 256] |= Self::IS_TARGET,
            END => {
                kind = u8::from(self.blocks[block] & Self::HAS_RESULT != 0);
                self.nesting = self.nesting.wrapping_sub(1);
            }
            _ => {}
        }
        for (stack, top) in [(&mut self.makers, opcode), (&mut self.types, kind), (&mut self.origins, origin)]
        {
            *stack = stack.checked_shr(8 * u32::from(taken)).unwrap_or(0);
            if kind > 0 {
                *stack = *stack << 8 | u64::from(top);
            }
        }
    }

    fn use_local(&mut self, opcodes: u64, index: u8) {
        if self.locals_used as u8 != index {
            self.locals_used = self.locals_used << 8 | u64::from(index);
        }
        self.highest_local = self.highest_local.max(index);
        let local = &mut self.locals[usize::from(index)];
        local.is_unread = opcodes as u8 != LOCAL_GET;
        if local.is_unread {
            (local.source, local.sequel, local.kind) = ((opcodes >> 8) as u16, 0, self.types as u8);
            self.unread = self.unread << 8 | u64::from(index);
        }
        while self.unread > 0 && !self.local(self.unread).is_unread {
            self.unread >>= 8;
        }
    }
}
