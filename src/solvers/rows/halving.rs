//! Stone Game V in about n² steps, where no value is negative. The parts that may be kept then end before the middle of
//! the sum or start after it, so each cell reads two running maxima in place of all its cuts.

use super::Scores;
use crate::game::Score;
use crate::memory::make_room;
use crate::position::{Row, Stones};
use crate::refusal::Result;
use std::sync::Arc;

#[derive(Clone, Copy, Default)]
struct Cell {
    score: Score,
    /// The most that comes of keeping this stretch or any start of it, and the same for any end of it.
    from_left: Score,
    from_right: Score,
}

pub(super) struct Halving {
    stones: Arc<Stones>,
    /// By a stretch's first stone and then its end.
    cells: Vec<Cell>,
    /// The stretches that start here or later are filled.
    first: usize,
}

impl Halving {
    pub fn new(stones: Arc<Stones>) -> Result<Self> {
        let (length, mut cells) = (stones.values.len(), Vec::new());
        make_room(&mut cells, (length + 1).pow(2))?;
        cells.resize((length + 1).pow(2), Cell::default());
        Ok(Self { stones, cells, first: length })
    }
}

impl Scores for Halving {
    fn advance(&mut self) -> Option<(u64, u64)> {
        self.first = self.first.checked_sub(1)?;
        let (first, length) = (self.first, self.stones.values.len());
        let at = |first: usize, end: usize| first * (length + 1) + end;
        // The longest part that may be kept on the left ends at `left`, and the one on the right starts at `right`.
        let (mut left, mut right) = (first, first + 1);
        for end in first + 1..=length {
            let sum = self.stones.sum(first..end);
            while left + 1 < end && 2 * self.stones.sum(first..left + 1) <= sum {
                left += 1;
            }
            while 2 * self.stones.sum(right..end) > sum {
                right += 1;
            }
            let score = self.cells[at(first, left)].from_left.max(self.cells[at(right, end)].from_right);
            let from_left = self.cells[at(first, end - 1)].from_left.max(sum + score);
            let from_right = self.cells[at(first + 1, end)].from_right.max(sum + score);
            self.cells[at(first, end)] = Cell { score, from_left, from_right };
        }
        Some(((length - first) as u64, length as u64))
    }

    fn score(&self, at: &Row) -> Score {
        self.cells[at.state.first * (self.stones.values.len() + 1) + at.state.end].score
    }
}
