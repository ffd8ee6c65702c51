//! Nim-values: each position gets the smallest value that none of its moves leads to.

use super::table::{STEP_BUDGET, Table, seconds_between};
use crate::game::Variant;
use crate::memory::make_room;
use crate::refusal::Result;

/// Neighbouring positions worked out together, so that each long move reads one run of values.
const LANES: usize = 32;

pub(super) struct Nim {
    variant: Variant,
    values: Vec<u16>,
    /// `seen[value][lane]`. It always has a row above the largest value so far.
    seen: Vec<[bool; LANES]>,
}

impl Nim {
    pub fn new(variant: &Variant) -> Self {
        Self { variant: variant.clone(), values: Vec::new(), seen: vec![[false; LANES]] }
    }

    /// Adds `LANES` values, and returns about how many moves that tried.
    fn add_run(&mut self) -> usize {
        let (first, rules) = (self.values.len(), &self.variant.rules);
        self.seen.as_flattened_mut().fill(false);
        // The moves that every lane has and that land before the run.
        let common = rules.moves(first as u64);
        let long = if rules.has_fixed_moves() {
            common.partition_point(|&take| take < LANES as u64)..common.len()
        } else {
            0..0
        };
        note_long_moves(&mut self.seen, &self.values, &common[long.clone()]);
        for lane in 0..LANES {
            let moves = rules.moves((first + lane) as u64);
            let (short, rest) = moves.split_at(long.start);
            for &take in short.iter().chain(&rest[long.len()..]) {
                self.seen[usize::from(self.values[first + lane - take as usize])][lane] = true;
            }
            let value = self.seen.iter().take_while(|row| row[lane]).count();
            if value + 1 == self.seen.len() {
                self.seen.push([false; LANES]);
            }
            self.values.push(value as u16);
        }
        LANES * (common.len() + 32)
    }
}

fn note_long_moves(seen: &mut [[bool; LANES]], values: &[u16], moves: &[u64]) {
    for &take in moves {
        let Some(run) = values.split_at(values.len() - take as usize).1.first_chunk::<LANES>() else {
            continue;
        };
        // A macro, because a size-optimised build would not unroll a loop.
        macro_rules! note {
            ($($lane:literal)*) => {$(seen[usize::from(run[$lane])][$lane] = true;)*};
        }
        note!(0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24 25 26 27 28 29 30 31);
    }
}

impl Table for Nim {
    fn covers(&self, position: u64) -> bool {
        position < self.values.len() as u64
    }

    fn advance(&mut self, goal: u64) -> Result<()> {
        make_room(&mut self.values, goal as usize + LANES)?;
        let mut spent = 0;
        while spent < 4 * STEP_BUDGET && !self.covers(goal) {
            spent += self.add_run();
        }
        Ok(())
    }

    fn value(&self, position: u64) -> u32 {
        self.values[position as usize].into()
    }

    fn seconds_left(&self, goal: u64) -> f64 {
        let rules = &self.variant.rules;
        seconds_between(self.values.len() as u64, goal, |size| {
            rules.listing_nanoseconds() + 0.9 * rules.moves(size).len() as f64
        })
    }

    fn bytes(&self) -> usize {
        size_of::<u16>() * self.values.capacity()
    }
}
