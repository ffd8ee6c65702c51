//! Stone Game VI by a sort. Taking a stone scores your value and denies the other's, so both players take the stone
//! with the largest sum of the two.

use super::{BestPlay, Judge, Scores, visit};
use crate::game::Score;
use crate::position::{Move, Row, RowMove, Stones};
use crate::solvers::step::Step;
use std::sync::Arc;

pub(super) struct Sorted {
    stones: Arc<Stones>,
    /// Each stone after the opposite of its sum, ascending.
    order: Vec<(Score, usize)>,
}

impl Sorted {
    pub fn new(stones: Arc<Stones>) -> Self {
        let key = |stone| (-stones.value_to(0, stone) - stones.value_to(1, stone), stone);
        let mut order: Vec<_> = (0..stones.values.len()).map(key).collect();
        order.sort_unstable();
        Self { stones, order }
    }

    /// The stones that are left as best play takes them, each with how many moves come before it.
    fn taken(&self, from: &Row) -> Vec<(usize, usize)> {
        self.order.iter().map(|entry| entry.1).filter(|&stone| !from.is_gone(stone)).enumerate().collect()
    }

    /// What a stone adds to the score of the player to move, if it is taken after this many moves.
    fn gain(&self, from: &Row, moves: usize, stone: usize) -> Score {
        self.stones.value_to((from.state.picked + moves) % 2, stone) * if moves % 2 == 1 { -1 } else { 1 }
    }
}

impl Scores for Sorted {
    fn score(&self, at: &Row) -> Score {
        self.taken(at).into_iter().map(|(moves, stone)| self.gain(at, moves, stone)).sum()
    }

    fn best_play(&self, from: &Row) -> Option<BestPlay<'_>> {
        let picked = from.state.picked;
        Some(Box::new(self.taken(from).into_iter().map(move |(moves, stone)| {
            (Move::OnRow(RowMove::Stone(stone)), self.stones.value_to((picked + moves) % 2, stone))
        })))
    }

    /// Taking a stone out of its turn makes each one before it go a move later.
    fn judge(&self, from: &Row) -> Option<Judge<'_>> {
        let (mut worths, mut others) = (vec![0; self.order.len()], self.score(from));
        for (moves, stone) in self.taken(from) {
            others -= self.gain(from, moves, stone);
            worths[stone] = others + self.gain(from, 0, stone);
            others += self.gain(from, moves + 1, stone);
        }
        Some(Box::new(move |played| worths[played.stone()]))
    }

    fn explain(&self, start: &Row, see: &mut dyn FnMut(Step)) {
        let mut lead = 0;
        for (moves, stone) in self.taken(start) {
            lead += self.gain(start, moves, stone);
            see(visit(stone, moves % 2, self.stones.value_to(moves % 2, stone), lead));
        }
    }
}
