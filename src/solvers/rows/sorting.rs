//! Stone Game VI by a sort. Taking a stone scores your value and denies the other's, so both players take the stone
//! with the largest sum of the two.

use super::{BestPlay, Judge, Scores, visit};
use crate::game::Score;
use crate::position::{Move, Row, RowMove, Stones};
use crate::solvers::step::Step;
use std::sync::Arc;

pub(super) struct Sorted {
    stones: Arc<Stones>,
    /// The stones from the largest sum, and of equal sums from the left.
    order: Vec<usize>,
}

/// The indices of the sums from the largest. A radix sort takes one pass for a judge's small values.
fn descending(sums: &[Score]) -> Vec<usize> {
    let (least, most) =
        sums.iter().fold((Score::MAX, Score::MIN), |(least, most), &sum| (least.min(sum), most.max(sum)));
    let mut order: Vec<usize> = (0..sums.len()).collect();
    for shift in (0..Score::BITS - (most - least).leading_zeros()).step_by(8) {
        let mut buckets = vec![Vec::new(); 256];
        for stone in order {
            buckets[usize::from(((most - sums[stone]) >> shift) as u8)].push(stone);
        }
        order = buckets.concat();
    }
    order
}

impl Sorted {
    pub fn new(stones: Arc<Stones>) -> Self {
        let sums: Vec<Score> = (0..stones.values.len())
            .map(|stone| stones.value_to(0, stone) + stones.value_to(1, stone))
            .collect();
        Self { order: descending(&sums), stones }
    }

    /// The stones that are left, in the order in which best play takes them.
    fn taken(&self, from: &Row) -> Vec<usize> {
        let mut taken = self.order.clone();
        if from.state.picked > 0 {
            taken.retain(|&stone| !from.is_gone(stone));
        }
        taken
    }

    /// What a stone adds to the score of the player to move, if it is taken after this many moves.
    #[inline(always)]
    fn gain(&self, from: &Row, moves: usize, stone: usize) -> Score {
        self.stones.value_to((from.state.picked + moves) % 2, stone) * if moves % 2 == 1 { -1 } else { 1 }
    }
}

impl Scores for Sorted {
    fn score(&self, at: &Row) -> Score {
        self.taken(at).into_iter().enumerate().map(|(moves, stone)| self.gain(at, moves, stone)).sum()
    }

    fn best_play(&self, from: &Row) -> Option<BestPlay<'_>> {
        let picked = from.state.picked;
        Some(Box::new(self.taken(from).into_iter().enumerate().map(move |(moves, stone)| {
            (Move::OnRow(RowMove::Stone(stone)), self.stones.value_to((picked + moves) % 2, stone))
        })))
    }

    /// Taking a stone out of its turn makes each one before it go a move later.
    fn judge(&self, from: &Row) -> Option<Judge<'_>> {
        let (mut worths, mut others) = (vec![0; self.order.len()], self.score(from));
        for (moves, stone) in self.taken(from).into_iter().enumerate() {
            others -= self.gain(from, moves, stone);
            worths[stone] = others + self.gain(from, 0, stone);
            others += self.gain(from, moves + 1, stone);
        }
        Some(Box::new(move |played| worths[played.stone()]))
    }

    fn explain(&self, start: &Row, see: &mut dyn FnMut(Step)) {
        let mut lead = 0;
        for (moves, stone) in self.taken(start).into_iter().enumerate() {
            lead += self.gain(start, moves, stone);
            see(visit(stone, moves % 2, self.stones.value_to(moves % 2, stone), lead));
        }
    }
}
