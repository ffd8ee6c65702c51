//! Stone Game IX by counting. Only a stone's remainder by 3 matters, and after the first move the safe remainders are
//! forced: a 0 passes the turn, and the others must go 1, 2, 1, 2 or 2, 1, 2, 1.

use super::{BestPlay, Judge, Scores, visit};
use crate::game::{LOSS, Score, WIN};
use crate::position::{Move, Row, RowMove};
use crate::solvers::step::Step;

pub(super) struct Counting;

#[derive(Clone, Copy)]
struct Counts {
    /// How many stones are left with each remainder.
    left: [usize; 3],
    /// The remainder of the sum of those that are gone, and how many they are.
    total: usize,
    picked: usize,
}

fn remainder(value: i64) -> usize {
    value.rem_euclid(3) as usize
}

impl Counts {
    fn of(row: &Row) -> Self {
        let mut left = [0; 3];
        row.indices().for_each(|stone| left[remainder(row.value(stone))] += 1);
        Self { left, total: remainder(row.state.total), picked: row.state.picked }
    }

    fn is_lost(self) -> bool {
        self.picked > 0 && self.total == 0
    }

    fn after(mut self, remainder: usize) -> Self {
        self.left[remainder] -= 1;
        Self { total: (self.total + remainder) % 3, picked: self.picked + 1, ..self }
    }

    /// A loser puts off the end.
    fn best(self) -> Option<usize> {
        let choices = (0..3).filter(|&remainder| self.left[remainder] > 0 && !self.is_lost());
        choices.min_by_key(|&remainder| {
            self.after(remainder).score() + Score::from(self.after(remainder).is_lost())
        })
    }

    fn score(self) -> Score {
        if self.total == 0 {
            return self.best().map_or(WIN, |remainder| -self.after(remainder).score());
        }
        let (same, other) = (self.left[self.total], self.left[3 - self.total]);
        let safe = if same > other { 2 * other + 1 } else { 2 * same };
        // If the stones run out the second player wins, and otherwise whoever makes the last safe move.
        let moves = if safe == same + other { self.picked } else { safe + self.left[0] };
        if moves % 2 == 1 { WIN } else { LOSS }
    }
}

impl Scores for Counting {
    fn score(&self, at: &Row) -> Score {
        Counts::of(at).score()
    }

    fn best_play(&self, from: &Row) -> Option<BestPlay<'_>> {
        let (mut counts, mut stones) = (Counts::of(from), [Vec::new(), Vec::new(), Vec::new()]);
        from.indices().rev().for_each(|stone| stones[remainder(from.value(stone))].push(stone));
        Some(Box::new(std::iter::from_fn(move || {
            let remainder = counts.best()?;
            counts = counts.after(remainder);
            Some((Move::OnRow(RowMove::Stone(stones[remainder].pop()?)), 0))
        })))
    }

    fn judge(&self, from: &Row) -> Option<Judge<'_>> {
        let (counts, from) = (Counts::of(from), from.clone());
        Some(Box::new(move |played| -counts.after(remainder(from.value(played.stone()))).score()))
    }

    fn explain(&self, start: &Row, see: &mut dyn FnMut(Step)) {
        let mut counts = [0; 3];
        for (stone, &value) in start.stones.values.iter().enumerate() {
            counts[remainder(value)] += 1;
            see(visit(stone, remainder(value), value, counts[remainder(value)]));
        }
    }
}
