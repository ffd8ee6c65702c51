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
/// The first splits mostly give values that are new, which the vector loop is slow to strike. This many times
/// the bound on the values are noted singly.
const FIRST_SPLITS: usize = 3;
/// Rough nanoseconds for each block of 256 values, for a split that is noted singly, and for one in the vector loop.
const PER_BLOCK: f64 = 700.0;
const PER_NOTED: f64 = 0.7;
const PER_STRUCK: f64 = 0.17;
const STEP_NANOSECONDS: f64 = 200_000.0;
/// The estimate follows about this many of the latest piles.
const RECENT: f64 = 2048.0;

/// For every possible value, whether a move from the pile in hand is known to give it.
type Seen = [bool; 1 << u16::BITS];

pub(crate) struct RareValues {
    splitting: Splitting,
    values: Vec<u16>,
    bytes: Bytes,
    /// A power of two above every value, and so above every XOR of them.
    bound: usize,
    mask: Option<Mask>,
    /// The piles from 1 whose values are rare, with those values.
    rare: Vec<(u32, u16)>,
    seen: Box<Seen>,
    /// The recent nanoseconds for a pile: where its search ended early, and for each stone where it had to try all.
    steady: f64,
    growing: f64,
}

impl RareValues {
    pub fn new(splitting: Splitting) -> Self {
        let (values, bytes, rare) = (Vec::new(), Bytes::default(), Vec::new());
        let seen = vec![false; size_of::<Seen>()].try_into().expect("a list of that length");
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
            let first_splits = self.lefts_end(rest).min(FIRST_SPLITS * self.bound);
            let below = |size: usize| self.rare.partition_point(|rare| (rare.0 as usize) < size);
            let rare = &self.rare[..below(rest)];
            // Where the parts must differ, this leaves out a pile of just half.
            let (lower, upper) =
                (below(self.lefts_end(rest)).min(rare.len()), below(rest / 2 + 1).min(rare.len()));
            note_first(&mut self.seen, &self.values[..rest], first_splits);
            note_rare(&mut self.seen, &self.values[..rest], &rare[..lower]);
            note_rare(&mut self.seen, &self.values[..rest], &rare[upper..]);
            noted += first_splits + rare.len();
        }
        noted
    }

    /// The next pile's value, and the nanoseconds that it took: in searches that ended early, and in one that did not.
    fn next_value(&mut self) -> (usize, f64, f64) {
        let pile = self.values.len();
        let mut spent = self.note_moves(pile) as f64 * PER_NOTED;
        for start in (0..self.bound).step_by(256) {
            let (mut missing, mut common, mut struck) = (Missing::none(start as u16), None, 0);
            let (mask, mut value) = (self.mask.unwrap_or_default(), start);
            while value < start + 256 {
                let is_missing = !self.seen[value];
                if is_missing & mask.is_common(pile, value) {
                    common = Some(value);
                    break;
                }
                missing.add_if(is_missing, value as u8);
                value += 1;
            }
            for take in 0..=pile.min(self.splitting.largest_take) {
                if self.splitting.digits()[take] & TWO_PARTS != 0 {
                    let lefts = FIRST_SPLITS * self.bound..self.lefts_end(pile - take);
                    struck += missing.strike_splits(&self.bytes, pile - take, lefts);
                }
            }
            let striking = struck as f64 * PER_STRUCK;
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
        self.values.push(value);
        self.bytes.push(value);
        self.bound <<= usize::from(usize::from(value) == self.bound);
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

/// Repeats a statement eight times, because a size-optimised build would not unroll a loop.
macro_rules! eight_times {
    ($lane:ident => $body:expr) => {
        eight_times!($lane => $body; 0 1 2 3 4 5 6 7)
    };
    ($lane:ident => $body:expr; $($each:literal)*) => {$({
        let $lane = $each;
        $body;
    })*};
}

/// Notes the splits whose left parts are below `end`. `smaller` has the value of each pile below the one that is split.
#[inline(never)]
fn note_first(seen: &mut Seen, smaller: &[u16], end: usize) {
    let (mut lefts, mut rights) = (smaller.get(1..end).unwrap_or_default(), smaller);
    while let (Some((left, later)), Some((earlier, right))) =
        (lefts.split_first_chunk::<8>(), rights.split_last_chunk::<8>())
    {
        eight_times!(lane => seen[usize::from(left[lane] ^ right[7 - lane])] = true);
        (lefts, rights) = (later, earlier);
    }
    lefts.iter().zip(rights.iter().rev()).for_each(|(left, right)| seen[usize::from(left ^ right)] = true);
}

/// The same for the splits that have these piles as a part.
#[inline(never)]
fn note_rare(seen: &mut Seen, smaller: &[u16], mut rare: &[(u32, u16)]) {
    let rest = smaller.len();
    while let Some((eight, later)) = rare.split_first_chunk::<8>() {
        eight_times!(lane => seen[usize::from(eight[lane].1 ^ smaller[rest - eight[lane].0 as usize])] = true);
        rare = later;
    }
    rare.iter().for_each(|&(pile, value)| seen[usize::from(value ^ smaller[rest - pile as usize])] = true);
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
        self.bytes.make_room(goal as usize + 1)?;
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
        6 * self.values.capacity() + self.seen.len()
    }
}
