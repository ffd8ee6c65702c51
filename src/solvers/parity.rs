//! The divisor game's formula. Every divisor of an odd pile is odd, so every move from it leaves an
//! even pile; from an even pile, taking 1 leaves an odd one; and 1 is odd and stuck.

use super::states::States;
use super::step::{Observer, Reason, Step};
use super::table::Table;
use crate::arithmetic::Period;
use crate::refusal::Result;
use std::ops::Range;

/// Cells of the alternating table that a trace shows, ending at n.
const SHOWN_CELLS: u64 = 20;

/// The nim-value of a pile is its exponent of 2, which is 0 exactly for the odd ones.
pub(crate) struct Parity;

impl Table for Parity {
    fn settled(&self) -> u64 {
        u64::MAX
    }

    fn advance(&mut self, _goal: u64) -> Result<()> {
        Ok(())
    }

    fn value(&self, position: u64) -> u64 {
        position.max(1).trailing_zeros().into()
    }

    fn seconds_left(&self, _goal: u64) -> f64 {
        0.0
    }

    fn bytes(&self) -> usize {
        0
    }

    fn losing(&self, range: Range<u64>) -> Vec<u64> {
        (range.start | 1..range.end).step_by(2).collect()
    }

    fn losing_count(&self, last: u64) -> Option<u64> {
        Some(last.div_ceil(2))
    }

    fn period(&self) -> Option<Period> {
        Some(Period { start: 1, length: 2 })
    }
}

/// Shows the alternating table, then both halves of the proof on n and the pile below it.
pub(crate) fn explain(states: &States, n: u64, observer: &mut impl Observer) {
    for position in n.saturating_sub(SHOWN_CELLS) + 1..=n {
        let reason = if position == 1 { Reason::Stuck } else { Reason::Parity };
        observer.see(Step::Fill { position, wins: Parity.value(position) != 0, reason, value: None });
    }
    for position in [n, n - 1] {
        let moves = states.moves(position);
        let shown = if Parity.value(position) == 0 { moves.last() } else { moves.first() };
        if let Some(&take) = shown {
            observer.see(Step::Proof { position, take, to: position - take, moves: moves.len() });
        }
    }
}
