//! Follows a wasm file's sections and functions, a byte at a time. Any other bytes are misread harmlessly.

const PREAMBLE: usize = 8;
const CODE_SECTION: u32 = 10;

/// What the next byte belongs to.
#[derive(Clone, Copy, PartialEq)]
pub enum Part {
    Data,
    SectionId,
    SectionSize,
    CodeSize,
    FunctionCount,
    FunctionSize,
    GroupCount,
    /// Groups of a function's locals, each a count and a type.
    Groups,
    Body,
}

/// A number that comes seven bits to a byte, the lowest first.
pub struct Number {
    pub so_far: u32,
    pub length: u32,
}

impl Number {
    pub const EMPTY: Self = Self { so_far: 0, length: 0 };

    /// Gives the number after its last byte.
    pub fn push(&mut self, byte: u8) -> Option<u32> {
        let so_far = self.so_far ^ u32::from(byte & 0x7F).rotate_left(7 * self.length);
        *self = if byte < 0x80 { Self::EMPTY } else { Self { so_far, length: self.length + 1 } };
        (byte < 0x80).then_some(so_far)
    }
}

pub struct Layout {
    pub part: Part,
    pub number: Number,
    pub function_end: usize,
    section_end: usize,
    numbers_left: u32,
}

impl Layout {
    pub const EMPTY: Self =
        Self { part: Part::Data, number: Number::EMPTY, function_end: 0, section_end: 0, numbers_left: 0 };

    /// `place` is that of the byte after this one.
    pub fn push(&mut self, byte: u8, place: usize) {
        if place == self.section_end.max(PREAMBLE) {
            self.part = Part::SectionId;
        } else if place == self.function_end {
            self.part = Part::FunctionSize;
        } else if !matches!(self.part, Part::Data | Part::Body)
            && let Some(number) = self.number.push(byte)
        {
            self.part = self.after(number, place.wrapping_add(number as usize));
        }
    }

    fn after(&mut self, number: u32, end: usize) -> Part {
        match self.part {
            Part::SectionId if number == CODE_SECTION => Part::CodeSize,
            Part::SectionId => Part::SectionSize,
            Part::SectionSize | Part::CodeSize => {
                self.section_end = end;
                if self.part == Part::CodeSize { Part::FunctionCount } else { Part::Data }
            }
            Part::FunctionCount => Part::FunctionSize,
            Part::FunctionSize => {
                self.function_end = end;
                Part::GroupCount
            }
            part => {
                let is_first = part == Part::GroupCount;
                self.numbers_left = if is_first { number.wrapping_mul(2) } else { self.numbers_left - 1 };
                if self.numbers_left == 0 { Part::Body } else { Part::Groups }
            }
        }
    }
}
