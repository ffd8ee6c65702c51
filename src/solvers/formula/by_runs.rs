//! The best move of a whole run, found in a few hops.

use super::{Rank, Ranks, Search};
use crate::formula::RunFinder;
use crate::memory::make_room;
use crate::refusal::Result;
use std::rc::Rc;

/// The work of one step. The piles of a step are tested together, and their numbers should stay in the cache.
const STEP_NANOSECONDS: f64 = 40_000.0;

pub(super) struct ByRuns {
    finder: Rc<RunFinder>,
    /// For each position, how far below it the next one of a higher rank lies, in whole strides. It is more than the
    /// position where there is none.
    hops: Vec<u32>,
}

impl ByRuns {
    pub fn new(finder: Rc<RunFinder>) -> Self {
        Self { finder, hops: Vec::new() }
    }
}

impl Search for ByRuns {
    fn advance(&mut self, ranks: &mut Ranks, goal: usize) -> Result<()> {
        make_room(&mut self.hops, goal + 1)?;
        let (first, stride) = (ranks.known.len(), self.finder.stride());
        let piles = first..1 + goal.min(first + (STEP_NANOSECONDS / self.finder.nanoseconds()) as usize);
        let runs = self.finder.runs(piles.clone());
        let mut runs = runs.as_slice();
        for pile in piles {
            let mut best = Rank::NO_MOVE;
            while let [run, later @ ..] = runs
                && run.pile == pile
            {
                let mut take = run.first;
                while take + self.hops[pile - take] as usize <= run.last {
                    take += self.hops[pile - take] as usize;
                }
                (best, runs) = (best.max(ranks.known[pile - take]), later);
            }
            let (rank, mut hop) = (ranks.add(best), stride);
            while hop <= pile && ranks.known[pile - hop] <= rank {
                hop += self.hops[pile - hop] as usize;
            }
            self.hops.push(hop as u32);
        }
        Ok(())
    }

    fn nanoseconds(&self, _pile: u64) -> f64 {
        self.finder.nanoseconds()
    }
}
