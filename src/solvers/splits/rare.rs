//! The fast table, by rare values.
//!
//! Only a split with a rare part gives a common value, so a few splits show the smallest common value that is missing.
//! The other splits are tried only until every rare value below it has turned up. Where no mask makes piles rare,
//! every value counts as rare, and the vector loop alone gives the speed.

use super::kernel::{Bytes, Missing};
use super::mask::Mask;
use crate::game::splitting::{NOTHING, ONE_PART, Splitting, TWO_PARTS};
use crate::memory::make_room;
use crate::refusal::{Refusal, Result, say};
use crate::solvers::periodic::Repeating;
use crate::solvers::table::Table;

/// The mask is chosen again each time that the table has doubled from here.
const FIRST_MASK: usize = 256;
/// The first splits mostly give values that are new, which the vector loop is slow to strike. They are noted singly.
const FIRST_SPLITS: usize = 256;
/// Rough nanoseconds for each block of 256 values, for a split that is noted singly, and for one in the vector loop.
const PER_BLOCK: f64 = 700.0;
const PER_NOTED: f64 = 1.0;
const PER_STRUCK: f64 = 0.2;
const STEP_NANOSECONDS: f64 = 200_000.0;
/// The estimate follows about this many of the latest piles.
const RECENT: f64 = 2048.0;

pub(crate) struct RareValues {
    splitting: Splitting,
    values: Vec<u16>,
    bytes: Bytes,
    /// A power of two above every value, and so above every XOR of them.
    bound: usize,
    mask: Option<Mask>,
    /// The piles from 1 whose values are rare, with those values.
    rare: Vec<(u32, u16)>,
    /// By value, whether a move from the pile in hand is known to give it.
    seen: Vec<bool>,
    /// The recent nanoseconds for a pile: where its search ended early, and for each stone where it had to try all.
    steady: f64,
    growing: f64,
}

impl RareValues {
    pub fn new(splitting: Splitting) -> Self {
        let (values, bytes, rare) = (Vec::new(), Bytes::default(), Vec::new());
        let seen = vec![false; 1 << u16::BITS];
        Self { splitting, values, bytes, bound: 256, mask: None, rare, seen, steady: 0.0, growing: 0.0 }
    }

    /// One more than the largest left part of a split of `rest` stones. The others are mirror images.
    fn lefts_end(&self, rest: usize) -> usize {
        (rest + 2 - usize::from(self.splitting.is_unequal)) / 2
    }

    /// Notes the values of the moves that leave at most one part, of the first splits, and of those with a rare part.
    /// Returns how many splits that was.
    fn note_moves(&mut self, pile: usize) -> usize {
        let mut noted = 0;
        self.seen[..self.bound].fill(false);
        for take in 0..=pile.min(self.splitting.largest_take) {
            let (digit, rest) = (self.splitting.digits()[take], pile - take);
            if digit & if rest == 0 { NOTHING } else { ONE_PART } != 0 {
                self.seen[usize::from(self.values[rest])] = true;
            }
            if digit & TWO_PARTS == 0 {
                continue;
            }
            let first_splits = self.lefts_end(rest).min(FIRST_SPLITS);
            let rare = &self.rare[..self.rare.partition_point(|rare| (rare.0 as usize) < rest)];
            let banned = if self.splitting.is_unequal { rest } else { 0 };
            note_splits(&mut self.seen, &self.values[..rest], first_splits, rare, banned);
            noted += first_splits + rare.len();
        }
        noted
    }

    /// The next pile's value, and the nanoseconds that it took: in searches that ended early, and in one that did not.
    fn next_value(&mut self) -> (usize, f64, f64) {
        let pile = self.values.len();
        let mut spent = self.note_moves(pile) as f64 * PER_NOTED;
        for start in (0..self.bound).step_by(256) {
            let (mut missing, mut common, mut struck) = (Missing::none((start >> 8) as u8), None, 0);
            let mut value = start;
            while value < start + 256 && common.is_none() {
                match self.mask {
                    _ if self.seen[value] => {}
                    Some(mask) if mask.is_common(pile, value) => common = Some(value),
                    _ => missing.add(value as u8),
                }
                value += 1;
            }
            for take in 0..=pile.min(self.splitting.largest_take) {
                if self.splitting.digits()[take] & TWO_PARTS != 0 {
                    let lefts = FIRST_SPLITS..self.lefts_end(pile - take);
                    struck += missing.strike_splits(&self.bytes, pile - take, lefts);
                }
            }
            let striking = struck as f64 * PER_STRUCK * if self.bound > 256 { 1.4 } else { 1.0 };
            if let Some(value) = missing.smallest() {
                return (value, spent + PER_BLOCK, striking);
            }
            spent += PER_BLOCK + striking;
            if let Some(value) = common {
                return (value, spent, 0.0);
            }
        }
        (self.bound, spent, 0.0)
    }

    fn push(&mut self, value: u16) {
        let [low, high] = value.to_le_bytes();
        self.values.push(value);
        self.bytes.low.push(low);
        self.bound <<= usize::from(usize::from(value) == self.bound);
        if self.bound > 256 {
            self.bytes.high.resize(self.values.len(), 0);
            self.bytes.high[self.values.len() - 1] = high;
        }
        let mut unsorted = self.values.len() - 1;
        if self.values.len() >= FIRST_MASK && self.values.len().is_power_of_two() {
            self.mask = Mask::best(&self.splitting, &self.values, self.bound);
            self.rare.clear();
            unsorted = 1;
        }
        let Some(mask) = self.mask else { return };
        for pile in unsorted..self.values.len() {
            if !mask.is_common(pile, self.values[pile].into()) {
                self.rare.push((pile as u32, self.values[pile]));
            }
        }
    }
}

/// `smaller` has the value of each pile below the one that is split. That may not be halved if its size is `banned`.
#[inline(never)]
fn note_splits(seen: &mut [bool], smaller: &[u16], first_splits: usize, rare: &[(u32, u16)], banned: usize) {
    let (Some(seen), rest) = (seen.first_chunk_mut::<{ 1 << u16::BITS }>(), smaller.len()) else { return };
    let mut left = 1;
    while left < first_splits {
        seen[usize::from(smaller[left] ^ smaller[rest - left])] = true;
        left += 1;
    }
    for &(pile, value) in rare {
        if 2 * pile as usize != banned {
            seen[usize::from(value ^ smaller[rest - pile as usize])] = true;
        }
    }
}

impl Repeating for RareValues {
    const KEY: &str = "piles";

    fn values(&self) -> &[impl PartialEq] {
        &self.values
    }
}

impl Table for RareValues {
    fn settled(&self) -> u64 {
        self.values.len() as u64
    }

    fn advance(&mut self, goal: u64) -> Result<()> {
        make_room(&mut self.values, goal as usize + 1)?;
        make_room(&mut self.bytes.low, goal as usize + 1)?;
        let mut spent = 0.0;
        while spent < STEP_NANOSECONDS && self.settled() <= goal {
            let (pile, (value, steady, growing)) = (self.settled(), self.next_value());
            let too_large = |_| Refusal::past_limit(Self::KEY, pile - 1, say::past_game(goal, pile - 1));
            self.push(u16::try_from(value).map_err(too_large)?);
            self.steady += (steady - self.steady) / RECENT;
            self.growing += (growing / (pile + 1) as f64 - self.growing) / RECENT;
            spent += steady + growing;
        }
        Ok(())
    }

    fn value(&self, position: u64) -> u64 {
        self.values[position as usize].into()
    }

    fn seconds_left(&self, goal: u64) -> f64 {
        let (known, all) = (self.settled() as f64, (goal + 1).max(self.settled()) as f64);
        (all - known) * (self.steady + self.growing * (all + known) / 2.0) * 1e-9
    }

    fn bytes(&self) -> usize {
        4 * self.values.capacity() + self.seen.len()
    }
}
