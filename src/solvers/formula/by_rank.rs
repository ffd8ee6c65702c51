//! For a rule with no outline: tests the moves to the positions below a pile from the highest rank down, so the first
//! that the rule allows is the best. A winning pile tests only moves to losing positions.

use super::{Rank, Ranks, Search};
use crate::formula::{Answers, Formula, Screen};
use crate::limits::FORMULA_TABLE;
use crate::refusal::Result;
use std::rc::Rc;

/// The moves that a pile tests first. Later batches grow slowly, since tests after a hit are wasted.
const FIRST_BATCH: usize = 16;
/// The share of all moves that are likely to be tested, and the pile from which the work so far tells more.
const LIKELY_SHARE: f64 = 0.2;
const TELLING_PILE: usize = 1_024;

pub(super) struct ByRank {
    formula: Rc<Formula>,
    screen: Screen,
    /// The losing positions and the winning ones, each by ascending length.
    losing: Vec<u32>,
    winning: Vec<u32>,
    /// For the next pile, how many positions have been passed, and how many of those tested.
    passed: usize,
    tested: usize,
    /// Rough nanoseconds: for one test, for all the work so far, and its mean for each pair of x and n.
    test_nanoseconds: f64,
    work: f64,
    pair_nanoseconds: f64,
}

impl ByRank {
    pub fn new(formula: Rc<Formula>) -> Self {
        let test_nanoseconds = formula.condition.nanoseconds();
        let mut screen = Screen::default();
        screen.add(&formula.condition, FORMULA_TABLE);
        Self {
            formula,
            screen,
            losing: Vec::new(),
            winning: Vec::new(),
            passed: 0,
            tested: 0,
            test_nanoseconds,
            work: 0.0,
            pair_nanoseconds: LIKELY_SHARE * test_nanoseconds,
        }
    }

    /// The next amounts to test, or fewer than `count` once every position has been passed.
    fn gather(&mut self, pile: usize, count: usize, amounts: &mut Vec<usize>) {
        let (least, allowed) = self.screen.at(pile);
        let (losing, winning, mut passed) = (self.losing.as_slice(), self.winning.as_slice(), self.passed);
        amounts.clear();
        while passed < pile && amounts.len() < count {
            let position = if passed < losing.len() { losing[passed] } else { winning[pile - 1 - passed] };
            let amount = pile - position as usize;
            let place = amount.wrapping_sub(least);
            if place < allowed.len() && allowed[place] == 1.0 {
                amounts.push(amount);
            }
            passed += 1;
        }
        self.work += amounts.len() as f64 * self.test_nanoseconds + (passed - self.passed) as f64;
        (self.passed, self.tested) = (passed, self.tested + count);
    }

    /// Adds the next pile, whose best move is `take`, or 0 if it has none.
    fn settle(&mut self, ranks: &mut Ranks, take: usize) {
        let pile = ranks.known.len();
        let rank = ranks.add(ranks.known.get(pile - take).copied().unwrap_or(Rank::NO_MOVE));
        ranks.takes.push(take as u32);
        let positions = if rank.wins() { &mut self.winning } else { &mut self.losing };
        // Of equally good moves the largest comes first, and the winning positions are read from the end.
        let longer = rank.length() + u32::from(!rank.wins());
        let place = positions.partition_point(|&other| ranks.known[other as usize].length() < longer);
        positions.insert(place, pile as u32);
        (self.passed, self.tested) = (0, 0);
        if pile >= TELLING_PILE && pile.is_power_of_two() {
            self.pair_nanoseconds = 2.0 * self.work / (pile as f64 * pile as f64);
        }
    }
}

impl Search for ByRank {
    fn advance(&mut self, ranks: &mut Ranks, goal: usize) -> Result<()> {
        let (mut spent, mut amounts) = (0, Vec::new());
        while spent < Answers::MOST && ranks.known.len() <= goal {
            let (pile, count) = (ranks.known.len(), (self.tested / 4).clamp(FIRST_BATCH, Answers::MOST));
            self.gather(pile, count, &mut amounts);
            spent += count;
            let take = self.formula.first_move(pile, &amounts).unwrap_or(0);
            if take > 0 || self.passed == pile {
                self.settle(ranks, take);
            }
        }
        Ok(())
    }

    fn nanoseconds(&self, pile: u64) -> f64 {
        self.pair_nanoseconds * pile as f64 / 2.0
    }
}
