//! The textbook table, which tries every split of every pile. It is the one whose steps are shown.

use crate::game::{Gain, splitting::Splitting};
use crate::refusal::Result;
use crate::solvers::step::{Observer, Reason, Step};
use crate::solvers::table::{Table, seconds_between};
use crate::solvers::valuation::{Mex, Valuation};

pub(crate) struct PlainSplits<O> {
    splitting: Splitting,
    observer: O,
    values: Vec<u32>,
}

impl<O: Observer> PlainSplits<O> {
    pub fn new(splitting: Splitting, observer: O) -> Self {
        Self { splitting, observer, values: Vec::new() }
    }
}

impl<O: Observer> Table for PlainSplits<O> {
    fn settled(&self) -> u64 {
        self.values.len() as u64
    }

    fn advance(&mut self, _goal: u64) -> Result<()> {
        let (position, mut mex) = (self.settled(), Mex::default());
        let all = self.splitting.places(position);
        for places in &all {
            // The other half are their mirror images.
            for index in 0..places.count.div_ceil(2) {
                let (left, right) = places.parts(index);
                let value = self.values[left as usize] ^ self.values[right as usize];
                self.observer.see(Step::Split { position, take: places.take(), left, right, value });
                mex.consider(value, Gain::default);
            }
        }
        let (value, wins) = (mex.value(), mex.value() != 0);
        let reason = Reason::of(all.len(), wins);
        self.observer.see(Step::Fill { position, wins, reason, value: Some(value.into()) });
        self.values.push(value);
        Ok(())
    }

    fn value(&self, position: u64) -> u64 {
        self.values[position as usize].into()
    }

    fn seconds_left(&self, goal: u64) -> f64 {
        seconds_between(self.settled(), goal, |pile| {
            self.splitting.places(pile).iter().map(|places| places.count).sum::<u64>() as f64
                * Mex::NANOSECONDS
        })
    }

    fn bytes(&self) -> usize {
        size_of::<u32>() * self.values.capacity()
    }
}
