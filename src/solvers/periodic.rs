//! The tables of a finite list and of a game that splits piles, which stop growing once they are proved to repeat.
//! Nim-values can have a longer period than winners, so each has a proof of its own.

use super::nim::Nim;
use super::period_proof::{Proof, Theorem};
use super::sieve::{SEGMENT, Sieve};
use super::splits::RareValues;
use super::table::Table;
use crate::arithmetic::Period;
use crate::game::{Variant, splitting::Splitting};
use crate::refusal::Result;
use std::ops::Range;

pub(super) struct Periodic<T> {
    table: T,
    proof: Proof,
}

/// A table whose values lie in one slice.
pub(super) trait Repeating: Table {
    /// The key of the questions that it answers.
    const KEY: &str;

    fn values(&self) -> &[impl PartialEq];

    /// Ascending, where it keeps them.
    fn losing_positions(&self) -> Option<&[u32]> {
        None
    }
}

pub(super) fn outcomes(variant: &Variant, largest_move: u64) -> Periodic<Sieve<()>> {
    Periodic { table: Sieve::new(variant.clone(), SEGMENT, ()), proof: list_proof(largest_move) }
}

pub(super) fn nim_values(variant: &Variant, largest_move: u64) -> Periodic<Nim> {
    Periodic { table: Nim::new(variant), proof: list_proof(largest_move) }
}

pub(super) fn split_values(splitting: Splitting) -> Periodic<RareValues> {
    Periodic { table: RareValues::new(splitting), proof: Proof::new(Theorem::Splits(splitting)) }
}

fn list_proof(largest_move: u64) -> Proof {
    Proof::new(Theorem::List { largest_move: largest_move as usize })
}

/// The losing positions of a table that repeats, by their ranks.
struct Ranks<'a> {
    filled: &'a [u32],
    proof: &'a Proof,
}

impl Ranks<'_> {
    fn filled_below(&self, position: u64) -> u64 {
        self.filled.partition_point(|&losing| u64::from(losing) < position) as u64
    }

    /// Those in the first period.
    fn repeated(&self) -> Option<Range<u64>> {
        let Period { start, length } = self.proof.period?;
        Some(self.filled_below(start)..self.filled_below(start + length))
    }

    fn below(&self, position: u64) -> u64 {
        let (folded, periods) = self.proof.fold(position);
        self.filled_below(folded) + periods * self.repeated().map_or(0, |ranks| ranks.end - ranks.start)
    }

    fn within(&self, range: Range<u64>) -> Vec<u64> {
        let filled = |rank: u64| u64::from(self.filled[rank as usize]);
        let repeating = self.proof.period.zip(self.repeated());
        let with_rank = |rank: u64| match &repeating {
            Some((period, ranks)) if rank >= ranks.end => {
                let (beyond, each) = (rank - ranks.start, ranks.end - ranks.start);
                filled(ranks.start + beyond % each) + beyond / each * period.length
            }
            _ => filled(rank),
        };
        (self.below(range.start)..self.below(range.end)).map(with_rank).collect()
    }
}

impl<T: Repeating> Table for Periodic<T> {
    fn settled(&self) -> u64 {
        if self.proof.period.is_some() { u64::MAX } else { self.table.settled() }
    }

    fn advance(&mut self, goal: u64) -> Result<()> {
        let needed = self.proof.advance(self.table.values(), goal, T::KEY)?;
        needed.map_or(Ok(()), |position| self.table.advance(position))
    }

    fn value(&self, position: u64) -> u64 {
        self.table.value(self.proof.fold(position).0)
    }

    fn seconds_left(&self, goal: u64) -> f64 {
        if self.proof.period.is_some() {
            0.0
        } else {
            self.table.seconds_left(goal.min(self.proof.theorem.last()))
        }
    }

    fn bytes(&self) -> usize {
        self.table.bytes()
    }

    fn may_end_early(&self, goal: u64) -> bool {
        self.proof.is_search(goal)
    }

    fn losing(&self, range: Range<u64>) -> Vec<u64> {
        match self.table.losing_positions() {
            Some(filled) => Ranks { filled, proof: &self.proof }.within(range),
            None => range.filter(|&position| self.value(position) == 0).collect(),
        }
    }

    fn losing_count(&self, last: u64) -> Option<u64> {
        Some(Ranks { filled: self.table.losing_positions()?, proof: &self.proof }.below(last + 1))
    }

    fn searched(&self) -> u64 {
        self.proof.searched
    }

    fn period(&self) -> Option<Period> {
        self.proof.period
    }
}
