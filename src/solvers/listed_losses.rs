//! The winners of a game whose losing positions are few enough to list.

use super::table::Table;
use crate::refusal::Result;
use std::ops::Range;

/// Ascending.
pub(super) struct ListedLosses(pub Vec<u64>);

impl ListedLosses {
    fn below(&self, position: u64) -> usize {
        self.0.partition_point(|&losing| losing < position)
    }
}

impl Table for ListedLosses {
    fn settled(&self) -> u64 {
        u64::MAX
    }

    fn advance(&mut self, _goal: u64) -> Result<()> {
        Ok(())
    }

    fn value(&self, position: u64) -> u64 {
        (self.below(position) == self.below(position + 1)).into()
    }

    fn seconds_left(&self, _goal: u64) -> f64 {
        0.0
    }

    fn bytes(&self) -> usize {
        0
    }

    fn losing(&self, range: Range<u64>) -> Vec<u64> {
        self.0[self.below(range.start)..self.below(range.end)].to_vec()
    }

    fn losing_count(&self, last: u64) -> Option<u64> {
        Some(self.below(last + 1) as u64)
    }
}
