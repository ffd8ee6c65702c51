//! The closed form of a range, in which any amount below the modulus may be taken. Whatever one player
//! takes, the other can make it up to the modulus, so only the remainder matters. Nim's is past every pile.

use super::table::Table;
use crate::arithmetic::Period;
use crate::game::Variant;
use crate::limits::LARGEST_NUMBER;
use crate::refusal::Result;
use std::ops::Range;

pub(super) struct Remainder {
    modulus: u64,
    /// The first losing pile: 0, or in misère play 1.
    offset: u64,
    gives_lengths: bool,
}

impl Remainder {
    pub fn of_outcomes(variant: &Variant) -> Self {
        let modulus = variant.modulus().expect("only a range is solved by its remainder");
        Self { modulus, offset: variant.stuck_wins().into(), gives_lengths: false }
    }

    pub fn of_nim_values(variant: &Variant) -> Self {
        Self { offset: 0, ..Self::of_outcomes(variant) }
    }

    pub fn of_lengths(variant: &Variant) -> Self {
        Self { gives_lengths: true, ..Self::of_outcomes(variant) }
    }

    fn losing_below(&self, position: u64) -> u64 {
        position.saturating_sub(self.offset).div_ceil(self.modulus)
    }
}

impl Table for Remainder {
    fn settled(&self) -> u64 {
        u64::MAX
    }

    fn advance(&mut self, _goal: u64) -> Result<()> {
        Ok(())
    }

    fn value(&self, position: u64) -> u64 {
        let Some(above) = position.checked_sub(self.offset) else { return (!self.gives_lengths).into() };
        let (rounds, remainder) = (above / self.modulus, above % self.modulus);
        if self.gives_lengths { 2 * rounds + remainder.min(1) + self.offset } else { remainder }
    }

    fn seconds_left(&self, _goal: u64) -> f64 {
        0.0
    }

    fn bytes(&self) -> usize {
        0
    }

    fn losing(&self, range: Range<u64>) -> Vec<u64> {
        let ranks = self.losing_below(range.start)..self.losing_below(range.end);
        ranks.map(|rank| self.offset + rank * self.modulus).collect()
    }

    fn losing_count(&self, last: u64) -> Option<u64> {
        Some(self.losing_below(last + 1))
    }

    fn period(&self) -> Option<Period> {
        let is_nim = self.modulus > LARGEST_NUMBER;
        Some(if is_nim {
            Period { start: self.offset + 1, length: 1 }
        } else {
            Period { start: 0, length: self.modulus }
        })
    }
}
