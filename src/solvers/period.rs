//! The repeating pattern of a finite list of moves. The last `largest` outcomes decide all later
//! ones, so once such a window occurs twice the pattern repeats for ever.

use super::sieve::{SEGMENT, Sieve};
use super::table::{STEP_BUDGET, Table};
use crate::game::Variant;
use crate::limits;
use crate::memory::make_room;
use crate::refusal::{Refusal, Result, say};
use serde::Serialize;
use std::ops::Range;

const FIRST_LOOK: usize = 256;

/// From `start` on, a position has the same winner as the one `length` above it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Period {
    /// The smallest position at which the repetition holds.
    pub start: u64,
    /// The smallest distance at which it holds.
    pub length: u64,
}

/// A sieve that looks for its period each time it has doubled, and stops once it has one.
pub(crate) struct Periodic {
    sieve: Sieve<()>,
    window: usize,
    next_look: usize,
    look: Option<Look>,
    exhausted: bool,
    period: Option<Period>,
}

/// Knuth–Morris–Pratt, backwards from the newest outcome, for an earlier copy of the last window.
/// The first it meets is the nearest, so the distance is the smallest period.
struct Look {
    borders: Vec<u32>,
    matched: usize,
    distance: usize,
}

impl Periodic {
    pub(super) fn new(variant: &Variant, largest_move: u64) -> Self {
        let window = largest_move as usize;
        let sieve = Sieve::new(variant.clone(), SEGMENT, ());
        Self {
            sieve,
            window,
            next_look: FIRST_LOOK.max(2 * window),
            look: None,
            exhausted: false,
            period: None,
        }
    }

    pub fn period(&self) -> Option<Period> {
        self.period
    }

    fn keep_looking(&mut self, mut look: Look) {
        let pattern = self.sieve.pattern();
        let back = |distance: usize| pattern[pattern.len() - 1 - distance];
        let end = pattern.len().min(look.distance + 4 * STEP_BUDGET);
        for distance in look.distance..end {
            while look.matched > 0 && back(distance) != back(look.matched) {
                look.matched = look.borders[look.matched - 1] as usize;
            }
            look.matched += usize::from(back(distance) == back(look.matched));
            if distance < self.window {
                look.borders.push(look.matched as u32);
            } else if look.matched == self.window {
                let length = distance + 1 - self.window;
                let last_exception =
                    pattern.iter().zip(&pattern[length..]).rposition(|(early, late)| early != late);
                let start = last_exception.map_or(0, |position| position + 1);
                self.period = Some(Period { start: start as u64, length: length as u64 });
                return;
            }
        }
        if end < pattern.len() {
            self.look = Some(Look { distance: end, ..look });
        } else {
            self.exhausted = pattern.len() as u64 == limits::ENTRIES;
            self.next_look = (2 * pattern.len()).min(limits::ENTRIES as usize);
        }
    }

    /// The sieved position with the same winner, and how many periods lie between them.
    fn fold(&self, position: u64) -> (u64, u64) {
        match self.period {
            Some(Period { start, length }) if position >= start => {
                (start + (position - start) % length, (position - start) / length)
            }
            _ => (position, 0),
        }
    }

    fn sieved_below(&self, position: u64) -> u64 {
        self.sieve.losing_positions().partition_point(|&losing| u64::from(losing) < position) as u64
    }

    fn losing_below(&self, position: u64) -> u64 {
        let (folded, periods) = self.fold(position);
        self.sieved_below(folded)
            + periods * self.losing_in_period().map_or(0, |ranks| ranks.end - ranks.start)
    }

    /// The ranks, among the losing positions, of those in the first period.
    fn losing_in_period(&self) -> Option<Range<u64>> {
        self.period
            .map(|Period { start, length }| self.sieved_below(start)..self.sieved_below(start + length))
    }
}

impl Table for Periodic {
    fn covers(&self, position: u64) -> bool {
        self.period.is_some() || self.sieve.covers(position)
    }

    fn advance(&mut self, goal: u64) -> Result<()> {
        if self.exhausted {
            return Err(Refusal::past_limit(
                "n",
                limits::TABLE,
                say::past_period_search(goal, limits::TABLE),
            ));
        }
        if let Some(look) = self.look.take() {
            self.keep_looking(look);
        } else if self.sieve.pattern().len() < self.next_look {
            self.sieve.advance(goal.min(self.next_look as u64 - 1))?;
        } else {
            let mut borders = vec![0];
            make_room(&mut borders, self.window)?;
            self.look = Some(Look { borders, matched: 0, distance: 1 });
        }
        Ok(())
    }

    fn value(&self, position: u64) -> u32 {
        self.sieve.value(self.fold(position).0)
    }

    fn seconds_left(&self, goal: u64) -> f64 {
        if self.period.is_some() { 0.0 } else { self.sieve.seconds_left(goal.min(limits::TABLE)) }
    }

    fn bytes(&self) -> usize {
        self.sieve.bytes()
    }

    fn losing(&self, range: Range<u64>) -> Vec<u64> {
        let sieved = |rank: u64| u64::from(self.sieve.losing_positions()[rank as usize]);
        let repeating = self.period.zip(self.losing_in_period());
        let with_rank = |rank: u64| match &repeating {
            Some((period, ranks)) if rank >= ranks.end => {
                let (beyond, each) = (rank - ranks.start, ranks.end - ranks.start);
                sieved(ranks.start + beyond % each) + beyond / each * period.length
            }
            _ => sieved(rank),
        };
        (self.losing_below(range.start)..self.losing_below(range.end)).map(with_rank).collect()
    }

    fn losing_count(&self, last: u64) -> Option<u64> {
        Some(self.losing_below(last + 1))
    }
}
