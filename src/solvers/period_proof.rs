//! The proof that a table repeats for ever: a long enough window of its last values has occurred before.

use super::table::STEP_BUDGET;
use crate::arithmetic::Period;
use crate::game::splitting::Splitting;
use crate::limits;
use crate::memory::make_room;
use crate::refusal::{Refusal, Result, say};

const FIRST_LOOK: usize = 256;

/// Why a window of some length is enough.
#[derive(Clone, Copy)]
pub(super) enum Theorem {
    /// With a finite list of moves, the last values, as many as the largest move, decide all later ones.
    List { largest_move: usize },
    /// Guy and Smith: with t the largest take, if g(n + p) = g(n) for every n from s ≥ 1 to 2s + p + t, that holds for
    /// ever. So the window has to start at s + p, before the middle of the table.
    Splits(Splitting),
}

impl Theorem {
    fn window(self, length: usize) -> usize {
        match self {
            Self::List { largest_move } => largest_move,
            // Where the parts must differ, a split needs room to be moved by a period without becoming equal.
            Self::Splits(game) => {
                length + 1 - (length - 1 - game.largest_take) / if game.is_unequal { 4 } else { 2 }
            }
        }
    }

    /// The last position that is filled.
    pub fn last(self) -> u64 {
        if let Self::List { .. } = self { limits::TABLE } else { limits::SPLIT_TABLE }
    }
}

/// Looks for a table's period each time that it has grown by some share.
pub(super) struct Proof {
    pub theorem: Theorem,
    next_look: usize,
    look: Option<Look>,
    /// The last position at the latest look that has ended.
    pub searched: u64,
    pub period: Option<Period>,
}

/// Knuth–Morris–Pratt, backwards from the newest value, for an earlier copy of the last window.
/// The first it meets is the nearest, so the distance is the smallest period.
struct Look {
    borders: Vec<u32>,
    matched: usize,
    distance: usize,
}

impl Proof {
    pub fn new(theorem: Theorem) -> Self {
        let next_look =
            FIRST_LOOK.max(if let Theorem::List { largest_move } = theorem { 2 * largest_move } else { 0 });
        Self { theorem, next_look, look: None, searched: 0, period: None }
    }

    /// Whether the work toward `position` is a search. Most games that split piles fill their whole table.
    pub fn is_search(&self, position: u64) -> bool {
        match self.theorem {
            Theorem::List { .. } => self.next_look as u64 <= position,
            Theorem::Splits(_) => position > self.theorem.last(),
        }
    }

    /// Looks a little further, or returns the position that the table has to be filled toward first.
    pub fn advance<T: PartialEq>(
        &mut self,
        table: &[T],
        goal: u64,
        key: &'static str,
    ) -> Result<Option<u64>> {
        if self.searched == self.theorem.last() {
            let cause = if let Theorem::List { .. } = self.theorem {
                say::past_period_search
            } else {
                say::past_split_search
            };
            return Err(Refusal::past_limit(key, self.theorem.last(), cause(goal, self.theorem.last())));
        }
        if let Some(look) = self.look.take() {
            self.keep_looking(table, look);
        } else if table.len() < self.next_look {
            return Ok(Some(goal.min(self.next_look as u64 - 1)));
        } else {
            let mut borders = vec![0];
            make_room(&mut borders, self.theorem.window(table.len()))?;
            self.look = Some(Look { borders, matched: 0, distance: 1 });
        }
        Ok(None)
    }

    fn keep_looking<T: PartialEq>(&mut self, table: &[T], mut look: Look) {
        let back = |distance: usize| &table[table.len() - 1 - distance];
        let window = self.theorem.window(table.len());
        let end = table.len().min(look.distance + 4 * STEP_BUDGET);
        for distance in look.distance..end {
            while look.matched > 0 && back(distance) != back(look.matched) {
                look.matched = look.borders[look.matched - 1] as usize;
            }
            look.matched += usize::from(back(distance) == back(look.matched));
            if distance < window {
                look.borders.push(look.matched as u32);
            } else if look.matched == window {
                let length = distance + 1 - window;
                let mut start = table.len() - length;
                while start > 0 && table[start - 1] == table[start - 1 + length] {
                    start -= 1;
                }
                self.period = Some(Period { start: start as u64, length: length as u64 });
                return;
            }
        }
        if end < table.len() {
            self.look = Some(Look { distance: end, ..look });
        } else {
            // A look costs little beside a table of splits, so that is looked at more often.
            let growth = table.len() / if let Theorem::List { .. } = self.theorem { 1 } else { 8 };
            self.searched = table.len() as u64 - 1;
            self.next_look = (table.len() + growth).min(self.theorem.last() as usize + 1);
        }
    }

    /// The filled position with the same value, and how many periods lie between them.
    #[inline(always)]
    pub fn fold(&self, position: u64) -> (u64, u64) {
        match self.period {
            Some(Period { start, length }) if position >= start => {
                (start + (position - start) % length, (position - start) / length)
            }
            _ => (position, 0),
        }
    }
}
