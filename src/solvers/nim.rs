//! Nim-values: each position gets the smallest value that none of its moves leads to.

use super::periodic::Repeating;
use super::table::{STEP_BUDGET, Table, pile_nanoseconds, seconds_between};
use crate::game::Variant;
use crate::memory::make_room;
use crate::refusal::Result;

/// Neighbouring positions worked out together, so that each long move reads one run of values.
const LANES: usize = 32;

pub(super) struct Nim {
    variant: Variant,
    values: Vec<u32>,
    /// `seen[value][lane]`. It always has a row above the largest value so far.
    seen: Vec<[bool; LANES]>,
}

impl Nim {
    pub fn new(variant: &Variant) -> Self {
        Self { variant: variant.clone(), values: Vec::new(), seen: vec![[false; LANES]] }
    }

    /// Adds up to `LANES` values, and returns about how many moves that tried.
    fn add_run(&mut self, lanes: usize) -> usize {
        let (first, rules) = (self.values.len(), &self.variant.rules);
        self.seen.as_flattened_mut().fill(false);
        // The moves that every lane has and that land before the run.
        let common = rules.amounts(first as u64);
        let long = if rules.has_fixed_moves() {
            common.partition_point(|&take| take < LANES as u64)..common.len()
        } else {
            0..0
        };
        note_long_moves(&mut self.seen, &self.values, &common[long.clone()]);
        for lane in 0..lanes {
            let moves = rules.amounts((first + lane) as u64);
            let (short, rest) = moves.split_at(long.start);
            for &take in short.iter().chain(&rest[long.len()..]) {
                self.seen[self.values[first + lane - take as usize] as usize][lane] = true;
            }
            let value = self.seen.iter().take_while(|row| row[lane]).count();
            if value + 1 == self.seen.len() {
                self.seen.push([false; LANES]);
            }
            self.values.push(value as u32);
        }
        LANES * (common.len() + 32)
    }
}

fn note_long_moves(seen: &mut [[bool; LANES]], values: &[u32], moves: &[u64]) {
    for &take in moves {
        let Some(run) = values.split_at(values.len() - take as usize).1.first_chunk::<LANES>() else {
            continue;
        };
        // A macro, because a size-optimised build would not unroll a loop.
        macro_rules! note {
            ($($lane:literal)*) => {$(seen[run[$lane] as usize][$lane] = true;)*};
        }
        note!(0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24 25 26 27 28 29 30 31);
    }
}

impl Repeating for Nim {
    const KEY: &str = "piles";

    fn values(&self) -> &[impl PartialEq] {
        &self.values
    }
}

impl Table for Nim {
    fn settled(&self) -> u64 {
        self.values.len() as u64
    }

    fn advance(&mut self, goal: u64) -> Result<()> {
        make_room(&mut self.values, goal as usize + 1)?;
        let mut spent = 0;
        while spent < 4 * STEP_BUDGET && self.settled() <= goal {
            spent += self.add_run(LANES.min(goal as usize + 1 - self.values.len()));
        }
        Ok(())
    }

    fn value(&self, position: u64) -> u64 {
        self.values[position as usize].into()
    }

    fn seconds_left(&self, goal: u64) -> f64 {
        seconds_between(self.values.len() as u64, goal, |pile| {
            pile_nanoseconds(&*self.variant.rules, pile, 0.9)
        })
    }

    fn bytes(&self) -> usize {
        size_of::<u32>() * self.values.capacity() + LANES * self.seen.capacity()
    }
}
