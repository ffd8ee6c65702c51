//! How many moves each position lasts: the winner hurries and the loser holds out.

use super::length_sieve::LengthSieve;
use super::table::{STEP_BUDGET, SharedTable, Table, pile_nanoseconds, seconds_between, shared};
use crate::game::Variant;
use crate::memory::make_room;
use crate::refusal::Result;

pub(super) fn table(variant: &Variant) -> SharedTable<'static> {
    if variant.rules.has_fixed_moves() {
        shared(LengthSieve::new(variant))
    } else {
        shared(Lengths { variant: variant.clone(), lengths: Vec::new() })
    }
}

/// Reads every move of every position, which suits any rules.
struct Lengths {
    variant: Variant,
    lengths: Vec<u32>,
}

impl Lengths {
    /// The length of `position` from those of the positions that its `moves` lead to.
    fn by_successors(&self, position: usize, moves: &[u64]) -> u32 {
        // Whoever moves last wins or loses by the ending alone, so a length's parity tells the winner.
        let losing_parity = u32::from(self.variant.stuck_wins());
        let (mut quickest_win, mut longest) = (u32::MAX, 0);
        for &take in moves {
            let length = self.lengths[position - take as usize];
            quickest_win = quickest_win.min(if length & 1 == losing_parity { length + 1 } else { u32::MAX });
            longest = longest.max(length + 1);
        }
        if quickest_win == u32::MAX { longest } else { quickest_win }
    }
}

impl Table for Lengths {
    fn settled(&self) -> u64 {
        self.lengths.len() as u64
    }

    fn advance(&mut self, goal: u64) -> Result<()> {
        make_room(&mut self.lengths, goal as usize + 1)?;
        let mut spent = 0;
        while spent < STEP_BUDGET && self.settled() <= goal {
            let moves = self.variant.rules.moves(self.lengths.len() as u64);
            self.lengths.push(self.by_successors(self.lengths.len(), &moves));
            spent += 32 + moves.len();
        }
        Ok(())
    }

    fn value(&self, position: u64) -> u64 {
        self.lengths[position as usize].into()
    }

    fn seconds_left(&self, goal: u64) -> f64 {
        seconds_between(self.lengths.len() as u64, goal, |pile| {
            pile_nanoseconds(&*self.variant.rules, pile, 1.5)
        })
    }

    fn bytes(&self) -> usize {
        size_of::<u32>() * self.lengths.capacity()
    }
}
