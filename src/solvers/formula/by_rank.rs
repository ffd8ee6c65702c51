//! For a rule with no outline: tests the moves to the positions below a pile from the highest rank down, so the first
//! that the rule allows is the best. A winning pile tests only moves to losing positions.

use super::{Rank, Ranks, Search};
use crate::formula::{Answers, Formula};
use crate::refusal::Result;
use std::rc::Rc;

/// The moves that a pile tests first. Each further batch is as large as all before it.
const FIRST_BATCH: usize = 8;
/// The share of all moves that are tested, until enough piles have shown it.
const LIKELY_SHARE: f64 = 0.2;
const TELLING_PILE: usize = 1_024;

pub(super) struct ByRank {
    formula: Rc<Formula>,
    /// The losing positions and the winning ones, each by ascending length. A new one then goes near the end.
    losing: Vec<u32>,
    winning: Vec<u32>,
    /// How many moves the next pile has tested, and how many all piles have.
    tested: usize,
    all_tested: f64,
    share: f64,
}

impl ByRank {
    pub fn new(formula: Rc<Formula>) -> Self {
        let (losing, winning) = Default::default();
        Self { formula, losing, winning, tested: 0, all_tested: 0.0, share: LIKELY_SHARE }
    }

    /// The position at this place in the order of the tests.
    fn position(&self, place: usize) -> usize {
        let from_end = || &self.winning[self.losing.len() + self.winning.len() - 1 - place];
        *self.losing.get(place).unwrap_or_else(from_end) as usize
    }

    fn settle(&mut self, ranks: &mut Ranks, best: Rank) {
        let (pile, rank) = (ranks.known.len(), ranks.add(best));
        let positions = if rank.wins() { &mut self.winning } else { &mut self.losing };
        let place = positions.partition_point(|&other| ranks.known[other as usize].length() <= rank.length());
        positions.insert(place, pile as u32);
        self.tested = 0;
        if pile >= TELLING_PILE && pile.is_power_of_two() {
            self.share = 2.0 * self.all_tested / (pile as f64 * pile as f64);
        }
    }
}

impl Search for ByRank {
    fn advance(&mut self, ranks: &mut Ranks, goal: usize) -> Result<()> {
        let (mut spent, mut amounts) = (0, Vec::new());
        while spent < Answers::MOST && ranks.known.len() <= goal {
            let (pile, first) = (ranks.known.len(), self.tested);
            self.tested = pile.min(first + first.clamp(FIRST_BATCH, Answers::MOST));
            amounts.clear();
            amounts.extend((first..self.tested).map(|place| pile - self.position(place)));
            spent += amounts.len();
            self.all_tested += amounts.len() as f64;
            match self.formula.first_move(pile, &amounts) {
                Some(take) => self.settle(ranks, ranks.known[pile - take]),
                None if self.tested == pile => self.settle(ranks, Rank::NO_MOVE),
                None => {}
            }
        }
        Ok(())
    }

    fn nanoseconds(&self, pile: u64) -> f64 {
        self.share * pile as f64 / 2.0 * self.formula.condition.nanoseconds()
    }
}
