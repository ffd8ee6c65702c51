//! Short rows for a game: drawn from a seed, or all of them in order.

use super::{RowGame, Scoring};
use crate::arithmetic::Random;
use crate::position::Row;

impl RowGame {
    /// A row whose values are at most `bound` in size. `draw` gives each number, from the least to the most that it is told.
    pub fn row_of(self, length: usize, bound: i64, draw: &mut dyn FnMut(i64, i64) -> i64) -> Row {
        if self.facts.has_target() {
            let row = Row::new((1..=length as i64).collect());
            let total = draw(1, row.stones.sum(0..length));
            return row.target(total as u64);
        }
        let least = if bound < 0 { bound } else { 1 };
        let mut values = || (0..length).map(|_| draw(least, bound.abs())).collect();
        let row = Row::new(values());
        if self.facts.scoring == Scoring::OwnValues { row.second_row(values()) } else { row }
    }

    /// A row with values of one digit, which are also negative where the judge's are.
    pub fn random_row(self, length: usize, random: &mut Random) -> Row {
        let bound = if self.problem.values.0 < 0 { -9 } else { 9 };
        self.row_of(length, bound, &mut |least, most| least + random.below((most - least + 1) as u64) as i64)
    }

    /// The row at `place` among all those of this length with values from 1 to `bound`, or from a negative `bound`
    /// to its opposite.
    pub fn nth_row(self, length: usize, bound: i64, mut place: i64) -> Option<Row> {
        let row = self.row_of(length, bound, &mut |least, most| {
            let digit = place % (most - least + 1);
            place /= most - least + 1;
            least + digit
        });
        (place == 0).then_some(row)
    }
}
