//! The proof that a finite list's table repeats. The last `largest` values decide all later ones, so
//! once such a window occurs twice the table repeats for ever.

use super::table::STEP_BUDGET;
use crate::arithmetic::Period;
use crate::limits;
use crate::memory::make_room;
use crate::refusal::{Refusal, Result, say};

const FIRST_LOOK: usize = 256;

/// Looks for a table's period each time that it has doubled.
pub(super) struct Proof {
    window: usize,
    next_look: usize,
    look: Option<Look>,
    exhausted: bool,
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
    pub fn new(largest_move: u64) -> Self {
        let window = largest_move as usize;
        Self { window, next_look: FIRST_LOOK.max(2 * window), look: None, exhausted: false, period: None }
    }

    pub fn looks_before(&self, position: u64) -> bool {
        self.next_look as u64 <= position
    }

    /// Looks a little further, or returns the position that the table has to be filled toward first.
    pub fn advance<T: PartialEq>(
        &mut self,
        table: &[T],
        goal: u64,
        key: &'static str,
    ) -> Result<Option<u64>> {
        if self.exhausted {
            return Err(Refusal::past_limit(
                key,
                limits::TABLE,
                say::past_period_search(goal, limits::TABLE),
            ));
        }
        if let Some(look) = self.look.take() {
            self.keep_looking(table, look);
        } else if table.len() < self.next_look {
            return Ok(Some(goal.min(self.next_look as u64 - 1)));
        } else {
            let mut borders = vec![0];
            make_room(&mut borders, self.window)?;
            self.look = Some(Look { borders, matched: 0, distance: 1 });
        }
        Ok(None)
    }

    fn keep_looking<T: PartialEq>(&mut self, table: &[T], mut look: Look) {
        let back = |distance: usize| &table[table.len() - 1 - distance];
        let end = table.len().min(look.distance + 4 * STEP_BUDGET);
        for distance in look.distance..end {
            while look.matched > 0 && back(distance) != back(look.matched) {
                look.matched = look.borders[look.matched - 1] as usize;
            }
            look.matched += usize::from(back(distance) == back(look.matched));
            if distance < self.window {
                look.borders.push(look.matched as u32);
            } else if look.matched == self.window {
                let length = distance + 1 - self.window;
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
            self.exhausted = table.len() as u64 == limits::ENTRIES;
            self.next_look = (2 * table.len()).min(limits::ENTRIES as usize);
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
