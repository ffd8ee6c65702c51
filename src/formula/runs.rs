//! Finds the moves of many piles at once, with one test for each run of moves between a rule's cuts.

use super::evaluate::{Pair, values};
use super::outline::{Landmark, Outline};
use super::span::Region;
use super::term::Term;
use crate::arithmetic::Factoriser;
use std::{cell::RefCell, ops::Range};

/// From `pile`, every amount from `first` to at most `last`, a stride apart, is a move.
pub(crate) struct Run {
    pub pile: usize,
    pub first: usize,
    pub last: usize,
}

pub(crate) struct RunFinder {
    condition: Term,
    outline: Outline,
    factoriser: RefCell<Factoriser>,
}

impl RunFinder {
    /// None for a condition that has no outline, or that might fail at a pile of up to `reach`.
    pub fn new(condition: &Term, reach: u64) -> Option<Self> {
        let region = Region::up_to(reach);
        region.span(condition)?;
        let outline = Outline::of(condition, region)?;
        Some(Self { condition: condition.clone(), outline, factoriser: RefCell::default() })
    }

    pub fn stride(&self) -> usize {
        self.outline.stride as usize
    }

    /// Rough nanoseconds for one pile.
    pub fn nanoseconds(&self) -> f64 {
        self.outline.tests() as f64 * (10.0 + self.condition.nanoseconds())
    }

    /// Every move of one pile, ascending.
    pub fn amounts(&self, pile: usize) -> Vec<u64> {
        let mut amounts = Vec::new();
        // The runs between two cuts take turns.
        for runs in self.runs(pile..pile + 1).chunk_by(|one, next| one.last == next.last) {
            let Run { first, last, .. } = runs[0];
            let mut round = 0;
            while first + round <= last {
                for run in runs {
                    if run.first + round <= last {
                        amounts.push((run.first + round) as u64);
                    }
                }
                round += self.stride();
            }
        }
        amounts
    }

    /// By pile, and then by first amount.
    pub fn runs(&self, piles: Range<usize>) -> Vec<Run> {
        let starts: Vec<Pair> = piles.clone().map(|pile| Pair { amount: 1.0, pile: pile as f64 }).collect();
        let mut places = Vec::new();
        for landmark in &self.outline.landmarks {
            places.push(match landmark {
                Landmark::Value(term) => values(term, &starts),
                Landmark::Crossing(comparison) => crossings(comparison, &starts),
                _ => Vec::new(),
            });
        }
        let (mut runs, mut tests, mut cuts) = (Vec::new(), Vec::new(), Vec::new());
        for (index, pile) in piles.enumerate() {
            self.find_cuts(pile, &places, index, &mut cuts);
            let mut start = 1;
            for &cut in &cuts {
                for first in start..(cut as usize).min(start + self.stride()) {
                    tests.push(Pair { amount: first as f64, pile: pile as f64 });
                    runs.push(Run { pile, first, last: cut as usize - 1 });
                }
                start = cut as usize;
            }
        }
        let mut answers = values(&self.condition, &tests).into_iter();
        runs.retain(|_| answers.next() == Some(1.0));
        runs
    }

    /// The amounts before which the pile has a cut, ascending. The last is one more than the pile.
    fn find_cuts(&self, pile: usize, places: &[Vec<f64>], index: usize, cuts: &mut Vec<u64>) {
        let end = pile as u64 + 1;
        cuts.clear();
        let mut cut = |amount: u64| {
            if 1 < amount && amount < end {
                cuts.push(amount);
            }
        };
        for (landmark, places) in self.outline.landmarks.iter().zip(places) {
            match *landmark {
                Landmark::Value(_) => {
                    cut(places[index] as u64);
                    cut(places[index] as u64 + 1);
                }
                Landmark::Crossing(_) => cut(places[index] as u64),
                Landmark::First(last) => (1..=last).for_each(|amount| cut(amount + 1)),
                // Every amount divides 0.
                Landmark::Divisors(offset) if offset == -(pile as i64) => (1..end).for_each(&mut cut),
                Landmark::Divisors(offset) => {
                    for &divisor in
                        self.factoriser.borrow_mut().divisors((pile as i64 + offset).unsigned_abs())
                    {
                        cut(divisor);
                        cut(divisor + 1);
                    }
                }
            }
        }
        cuts.push(end);
        cuts.sort_unstable();
    }
}

/// For each pile, the first x at which the comparison no longer answers as it does at 1. A binary search.
fn crossings(comparison: &Term, starts: &[Pair]) -> Vec<f64> {
    let (at_start, mut pairs) = (values(comparison, starts), starts.to_vec());
    let mut found = vec![2.0; starts.len()];
    let mut leap = starts.last().map_or(0, |last| (last.pile as u32).next_power_of_two() / 2);
    while leap > 0 {
        for (pair, found) in pairs.iter_mut().zip(&found) {
            let amount = found + f64::from(leap - 1);
            pair.amount = if amount < pair.pile { amount } else { pair.pile };
        }
        for ((found, answer), at_start) in found.iter_mut().zip(values(comparison, &pairs)).zip(&at_start) {
            *found += f64::from(leap * u32::from(answer == *at_start));
        }
        leap /= 2;
    }
    found
}
