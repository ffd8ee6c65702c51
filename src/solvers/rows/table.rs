//! The table of a game's recurrence, filled in the textbook's order.

use super::Scores;
use crate::game::{
    Score,
    rows::{CellFunction, Layout},
};
use crate::memory::make_room;
use crate::position::{Row, State, Stones};
use crate::refusal::Result;
use crate::solvers::table::STEP_BUDGET;
use std::sync::Arc;

pub(super) struct Cells {
    stones: Arc<Stones>,
    layout: Layout,
    cell: CellFunction,
    scores: Vec<Score>,
    next: Option<State>,
}

impl Cells {
    pub fn new(stones: Arc<Stones>, layout: Layout, cell: CellFunction) -> Result<Self> {
        let (length, mut scores) = (stones.values.len(), Vec::new());
        let size = layout.slot(length, State { reach: length, ..State::stretch(length, length) }) + 1;
        make_room(&mut scores, size)?;
        scores.resize(size, 0);
        Ok(Self { next: Some(layout.first_cell(length)), stones, layout, cell, scores })
    }
}

impl Scores for Cells {
    fn advance(&mut self) -> Option<(u64, u64)> {
        let length = self.stones.values.len();
        // No cell has more than a few hundred moves on average.
        for _ in 0..STEP_BUDGET / 32 {
            let state = self.next?;
            self.scores[self.layout.slot(length, state)] = (self.cell)(&self.stones, state, &self.scores);
            self.next = self.layout.next_cell(length, state);
        }
        Some((self.next?.count() as u64, length as u64))
    }

    fn score(&self, at: &Row) -> Score {
        self.scores[self.layout.slot(self.stones.values.len(), at.state)]
    }
}
