//! Can I Win by a table over the sets of used numbers, each set a bit mask. A move sets a bit, so the table fills
//! from the full mask down.

use super::Scores;
use crate::game::{LOSS, Score, WIN};
use crate::memory::make_room;
use crate::position::{Row, Stones};
use crate::refusal::Result;
use crate::solvers::table::STEP_BUDGET;
use std::sync::Arc;

pub(super) struct Masks {
    stones: Arc<Stones>,
    wins: Vec<bool>,
    /// The lowest mask that is filled, and the sum of its numbers.
    mask: usize,
    total: i64,
}

impl Masks {
    pub fn new(stones: Arc<Stones>) -> Result<Self> {
        let (length, mut wins) = (stones.values.len(), Vec::new());
        make_room(&mut wins, 1 << length)?;
        wins.resize(1 << length, false);
        Ok(Self { mask: wins.len() - 1, total: stones.sum(0..length), stones, wins })
    }
}

impl Scores for Masks {
    fn advance(&mut self) -> Option<(u64, u64)> {
        let (full, target) = (self.wins.len() - 1, self.stones.target? as i64);
        for _ in 0..self.mask.min(STEP_BUDGET / 4) {
            // Counting down clears the lowest bit, and sets all those below it.
            let lowest = self.mask.trailing_zeros() as usize;
            self.total += self.stones.sum(0..lowest) - self.stones.values[lowest];
            self.mask -= 1;
            let mut unused = if self.total < target { full & !self.mask } else { 0 };
            while unused != 0 && self.wins[self.mask | 1 << unused.ilog2()] {
                unused ^= 1 << unused.ilog2();
            }
            self.wins[self.mask] = unused != 0;
        }
        (self.mask > 0).then_some(((full - self.mask) as u64, full as u64))
    }

    fn score(&self, at: &Row) -> Score {
        if self.wins[at.mask() as usize] { WIN } else { LOSS }
    }
}
