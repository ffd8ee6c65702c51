//! Bottom-up: a position wins if some move leads to a losing one, and those are all filled already.

use super::step::{Observer, Reason, Step};
use super::table::{STEP_BUDGET, Table, pile_nanoseconds, seconds_between};
use crate::game::Variant;
use crate::memory::make_room;
use crate::question::Order;
use crate::refusal::Result;

pub(crate) struct BottomUp<O> {
    variant: Variant,
    order: Order,
    observer: O,
    copies_moves: bool,
    wins: Vec<bool>,
}

impl<O: Observer> BottomUp<O> {
    pub fn new(variant: Variant, order: Order, observer: O) -> Self {
        let wins = vec![false; variant.rules.smallest_pile() as usize];
        Self { copies_moves: !variant.rules.has_fixed_moves(), variant, order, observer, wins }
    }

    /// Fills the next cell, and returns how many moves it read or copied.
    fn fill_next(&mut self) -> usize {
        let position = self.wins.len() as u64;
        let moves: &[u64] = &self.variant.rules.moves(position);
        let mut wins = moves.is_empty() && self.variant.stuck_wins();
        let mut tried = 0;
        while !wins && tried < moves.len() {
            let take = self.order.pick(moves, tried);
            let to = position - take;
            let to_wins = self.wins[to as usize];
            self.observer.see(Step::Read { position, take, to, wins: to_wins });
            wins = !to_wins;
            tried += 1;
        }
        self.observer.see(Step::Fill { position, wins, reason: Reason::of(moves.len(), wins) });
        self.wins.push(wins);
        if self.copies_moves { moves.len() } else { tried }
    }
}

pub(crate) fn seconds(variant: &Variant, known: u64, goal: u64) -> f64 {
    // Of a range's moves only one wins, so that half are read. Elsewhere a win comes far sooner.
    let each = if variant.modulus().is_some() { 1.0 } else { 0.3 };
    seconds_between(known, goal, |pile| pile_nanoseconds(&*variant.rules, pile, each))
}

impl<O: Observer> Table for BottomUp<O> {
    fn settled(&self) -> u64 {
        self.wins.len() as u64
    }

    fn advance(&mut self, goal: u64) -> Result<()> {
        make_room(&mut self.wins, goal as usize + 1)?;
        let mut spent = 0;
        while spent < STEP_BUDGET && self.settled() <= goal {
            spent += 32 + self.fill_next();
        }
        Ok(())
    }

    fn value(&self, position: u64) -> u64 {
        self.wins[position as usize].into()
    }

    fn seconds_left(&self, goal: u64) -> f64 {
        seconds(&self.variant, self.wins.len() as u64, goal)
    }

    fn bytes(&self) -> usize {
        self.wins.capacity()
    }
}
