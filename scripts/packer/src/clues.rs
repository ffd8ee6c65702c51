//! Which clues are worth heeding, for each kind of byte.

/// What a byte is for.
#[derive(Clone, Copy)]
pub enum Role {
    Opcode,
    LocalRead,
    LocalWritten,
    Constant,
    Offset,
    Callee,
    /// A jump's target, or a block's type.
    Label,
    /// An alignment or a global, which hardly varies.
    Routine,
    Other,
    /// All that is outside the code section.
    Data,
}

pub const ROLES: usize = Role::Data as usize + 1;

/// Something that is known before a byte is read. `history.rs` works each out.
#[derive(Clone, Copy)]
pub enum Clue {
    Nothing,
    /// Of the instruction that this byte is an operand of.
    Opcode,
    /// This many opcodes before that.
    Opcodes1,
    Opcodes2,
    Opcodes3,
    Opcodes4,
    Opcodes6,
    /// Whole instructions, with their operands.
    Last,
    LastTwo,
    ThirdLast,
    /// Which function this is, and whether its end is near.
    Function,
    BytesLeft,
    /// The opcodes that made the values on the stack, and the types of those.
    Makers,
    Types,
    /// The local that an address would start from, and the offset that was last added to it.
    Base,
    Offset,
    /// The innermost block, and how many are open.
    Block,
    Nesting,
    /// The last local that was used, the one before, the last that awaits its first reading, and the highest.
    Local,
    LocalBefore,
    Unread,
    Highest,
    /// For a local that has just been used, the opcodes before it was set, and those after its earlier uses.
    Source,
    Sequel,
    /// The byte that came next after an earlier copy of the latest bytes, or of the latest opcodes.
    SameBytes,
    SameOpcodes,
    /// This many bytes before.
    Bytes1,
    Bytes2,
    Bytes3,
    Bytes5,
    /// The same byte of the entry before, in a table of 32-bit numbers.
    FourthByte,
    /// In text, the word so far, and what kinds of character came last.
    Word,
    Classes,
}

pub const CLUES: usize = Clue::Classes as usize + 1;
pub const MOST_CONTEXTS: usize = 12;

/// Clues that are taken together. The model learns what follows each set of their values.
pub type Context = [Clue; 3];

macro_rules! contexts {
    ($($($clue:ident)+),*) => { &const { [$(padded(&[$(Clue::$clue),+])),*] } };
}

const fn padded(clues: &[Clue]) -> Context {
    let mut context = [Clue::Nothing; 3];
    context.split_at_mut(clues.len()).0.copy_from_slice(clues);
    context
}

impl Role {
    /// These were found by trial: one clue was changed at a time, and kept if the engine packed smaller.
    /// Each context adds to the time that decoding takes.
    pub fn contexts(self) -> &'static [Context] {
        match self {
            Self::Opcode => contexts! {
                Opcodes1 Source, Opcodes1 Makers BytesLeft, Opcodes3 Sequel FourthByte,
                Opcodes6 Types Opcode, Opcodes4 Source, Bytes3 Types Block, SameOpcodes Opcode, SameBytes,
                Types, Bytes2 Bytes1, Sequel BytesLeft, Types BytesLeft Block
            },
            Self::LocalRead => contexts! {
                LocalBefore BytesLeft, Highest, ThirdLast Opcodes2 LocalBefore, Local Opcodes4 BytesLeft,
                Last Bytes3 Opcode, Nesting Makers, Unread Opcode Bytes1, LocalBefore Opcodes6,
                SameOpcodes Opcode, Types Function Source, LastTwo Bytes2 Unread, Types BytesLeft
            },
            Self::LocalWritten => contexts! {
                SameOpcodes Types, Function, Highest Sequel, Opcodes6 Unread, Unread Bytes1, Function Types,
                Last Opcodes1 Bytes5, Opcodes3 Local ThirdLast, Opcodes1, Nothing
            },
            Self::Constant => contexts! {
                Opcode, Function Bytes1, Opcode Opcodes1 BytesLeft, Makers Source Bytes1, Bytes1,
                Sequel Offset Bytes1, SameBytes Opcode, Opcodes6, SameOpcodes BytesLeft,
                Opcode Opcodes3 ThirdLast, BytesLeft Bytes5, Source Bytes3
            },
            Self::Offset => contexts! {
                Nothing, SameBytes, Function Base Bytes1, Bytes1, Offset Bytes2 Opcodes2,
                ThirdLast Opcode Types, SameOpcodes, Offset Opcodes6 Opcodes4, Offset, Offset Sequel Opcode,
                Bytes2 Base
            },
            Self::Callee => contexts! {
                Nothing, Types, Types ThirdLast, Makers Source, Opcodes6 Opcodes2, Function,
                SameOpcodes Types, Bytes5, Bytes2, Opcodes4 BytesLeft
            },
            Self::Label => contexts! {
                Opcodes3 Block, Sequel, Opcode Types, Bytes3 Block Opcode, Nesting, SameOpcodes Opcode,
                Opcode, Types Block Bytes1
            },
            Self::Routine => contexts! { Opcode },
            Self::Other => contexts! {
                Opcode, Bytes1 Bytes5, Bytes2, Types Bytes1, Classes Opcode, Source Types, SameBytes, Bytes1
            },
            Self::Data => contexts! {
                Nothing, Bytes1, Bytes2, Bytes3, Classes, Bytes5 Classes, Word, Word FourthByte, SameBytes,
                FourthByte Classes
            },
        }
    }

    /// The commonest bytes, each of which takes one step where any other takes three. Without them, all take two.
    pub fn shortlist(self) -> Option<&'static [u8; 15]> {
        match self {
            Self::Opcode => Some(b"\x20\x41\x28\x0B\x6A\x21\x22\x36\x10\x02\x0D\x0C\x04\x42\x6B"),
            Self::LocalRead | Self::LocalWritten | Self::Routine => {
                Some(&[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14])
            }
            Self::Label => Some(&[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 0x40, 0x7F]),
            _ => None,
        }
    }
}
