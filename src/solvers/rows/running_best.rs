//! Stone Game VIII in one pass. A merge is worth the same wherever it starts, so each position has the moves of the
//! next one and a single move more.

use super::{BestPlay, Judge, Scores, visit};
use crate::game::Score;
use crate::position::{Move, Row, Stones};
use crate::solvers::step::Step;
use std::sync::Arc;

pub(super) struct RunningBest {
    stones: Arc<Stones>,
    /// The score where each stone is the last that has been merged.
    scores: Vec<Score>,
}

impl RunningBest {
    pub fn new(stones: Arc<Stones>) -> Self {
        let (mut own, mut best) = (Self { scores: vec![0; stones.values.len()], stones }, Score::MIN);
        for stone in (1..own.scores.len()).rev() {
            best = best.max(own.worth(stone));
            own.scores[stone - 1] = best;
        }
        own
    }

    /// Of merging up to this stone.
    #[inline(always)]
    fn worth(&self, stone: usize) -> Score {
        self.stones.sum(0..stone + 1) - self.scores[stone]
    }
}

impl Scores for RunningBest {
    fn score(&self, at: &Row) -> Score {
        self.scores[at.state.first]
    }

    fn best_play(&self, from: &Row) -> Option<BestPlay<'_>> {
        let mut first = from.state.first;
        Some(Box::new(std::iter::from_fn(move || {
            let last =
                (first + 1..self.scores.len()).find(|&stone| self.worth(stone) == self.scores[first])?;
            let count = last + 1 - std::mem::replace(&mut first, last);
            Some((Move::Take(count as u64), self.stones.sum(0..last + 1)))
        })))
    }

    fn judge(&self, from: &Row) -> Option<Judge<'_>> {
        let first = from.state.first;
        Some(Box::new(move |played| self.worth(first + played.amount() as usize - 1)))
    }

    fn explain(&self, _start: &Row, see: &mut dyn FnMut(Step)) {
        for stone in (1..self.scores.len()).rev() {
            let best = self.scores[stone - 1];
            see(visit(stone, (self.worth(stone) == best).into(), self.stones.sum(0..stone + 1), best));
        }
    }
}
