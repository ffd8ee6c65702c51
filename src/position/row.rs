//! A row of stones with values, and what is left of it during a game.

use serde::{Serialize, Serializer};
use std::hash::{Hash, Hasher};
use std::ops::Range;
use std::{fmt, sync::Arc};

/// The page gets a position of at most this many stones whole, and of a longer one this many from each end.
const WHOLE: usize = 12;
const FROM_EACH_END: usize = 4;
/// The stones of one block of [`Row::gone`].
const BLOCK: usize = 4096;
/// The longest row whose taken stones the page gets as a bit mask.
const MASKED: usize = 30;

/// The row that a game starts from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Stones {
    pub values: Vec<i64>,
    /// What the stones are worth to the second player, where that differs.
    pub second: Option<Vec<i64>>,
    pub target: Option<u64>,
    /// The sum of the values before each index.
    sums: Vec<i64>,
}

impl Stones {
    #[inline(always)]
    pub fn sum(&self, range: Range<usize>) -> i64 {
        self.sums[range.end] - self.sums[range.start]
    }

    /// What a stone is worth to the first player (0) or the second (1).
    #[inline(always)]
    pub fn value_to(&self, side: usize, stone: usize) -> i64 {
        self.second.as_ref().filter(|_| side == 1).unwrap_or(&self.values)[stone]
    }
}

/// All that a game's rules need to know of the moves so far.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct State {
    /// The stretch of the starting row that is still in play.
    pub first: usize,
    pub end: usize,
    /// Whether the stone at `first` has all those before it merged into it.
    pub is_merged: bool,
    /// Half of how many stones may be taken, where that grows.
    pub reach: usize,
    /// How many stones have been picked out of the stretch, and the sum of their values.
    pub picked: usize,
    pub total: i64,
}

impl State {
    #[inline(always)]
    pub fn stretch(first: usize, end: usize) -> Self {
        Self { first, end, is_merged: false, reach: 1, picked: 0, total: 0 }
    }

    #[inline(always)]
    pub fn count(self) -> usize {
        self.end - self.first - self.picked
    }
}

/// A row of stones with values, or what is left of one.
#[derive(Clone, Debug)]
pub struct Row {
    pub(crate) stones: Arc<Stones>,
    pub(crate) state: State,
    pub(super) count: u64,
    /// A bit for each stone that has been picked out. A move copies only the block that it changes.
    gone: Vec<Arc<Vec<u64>>>,
    /// The stone that was picked out last.
    pub(crate) last: Option<usize>,
}

impl Row {
    /// The row that a game starts from.
    pub fn new(values: Vec<i64>) -> Self {
        let mut sums = vec![0_i64; values.len() + 1];
        for (index, &value) in values.iter().enumerate() {
            // A question with such sums is refused before they are used.
            sums[index + 1] = sums[index].wrapping_add(value);
        }
        let (state, count) = (State::stretch(0, values.len()), values.len() as u64);
        let stones = Arc::new(Stones { values, second: None, target: None, sums });
        Self { stones, state, count, gone: Vec::new(), last: None }
    }

    /// Gives the second player values of their own, for Stone Game VI.
    #[must_use]
    pub fn second_row(mut self, values: Vec<i64>) -> Self {
        Arc::make_mut(&mut self.stones).second = Some(values);
        self
    }

    /// Sets the total that has to be reached, for Can I Win.
    #[must_use]
    pub fn target(mut self, total: u64) -> Self {
        Arc::make_mut(&mut self.stones).target = Some(total);
        self
    }

    /// The values of the stones that are left.
    pub fn values(&self) -> Vec<i64> {
        self.indices().map(|stone| self.value(stone)).collect()
    }

    /// The place of each stone that is left in the starting row.
    pub(crate) fn indices(&self) -> impl DoubleEndedIterator<Item = usize> {
        (self.state.first..self.state.end).filter(|&stone| !self.is_gone(stone))
    }

    pub(crate) fn value(&self, stone: usize) -> i64 {
        let is_merged = self.state.is_merged && stone == self.state.first;
        if is_merged { self.stones.sum(0..stone + 1) } else { self.stones.values[stone] }
    }

    #[inline(always)]
    pub(crate) fn is_gone(&self, stone: usize) -> bool {
        self.gone.get(stone / BLOCK).is_some_and(|block| block[stone % BLOCK / 64] >> (stone % 64) & 1 == 1)
    }

    /// A bit for each of the first 64 stones that has been picked out.
    pub(crate) fn mask(&self) -> u64 {
        self.gone.first().map_or(0, |block| block[0])
    }

    /// About how much memory it does not share with the position before.
    pub(crate) fn bytes(&self) -> usize {
        size_of::<Self>()
            + self.gone.first().map_or(0, |block| size_of_val(&block[..]) + size_of_val(&self.gone[..]) + 64)
    }

    /// The same row in another state, which `picked` out a stone if any.
    pub(crate) fn at(&self, state: State, picked: Option<usize>) -> Self {
        let mut gone = self.gone.clone();
        if let Some(stone) = picked {
            let length = self.stones.values.len();
            while gone.len() * BLOCK < length {
                gone.push(vec![0; length.min(BLOCK).div_ceil(64)].into());
            }
            Arc::make_mut(&mut gone[stone / BLOCK])[stone % BLOCK / 64] |= 1 << (stone % 64);
        }
        Self { stones: self.stones.clone(), state, count: state.count() as u64, gone, last: picked }
    }

    /// A new game with the first stones of the starting row.
    pub(crate) fn shortened(&self, length: usize) -> Self {
        let mut row = Self::new(self.stones.values[..length].into());
        let stones = Arc::make_mut(&mut row.stones);
        stones.second = self.stones.second.as_ref().map(|second| second[..length].into());
        // A total that the shorter row only just reaches would leave no choice.
        stones.target = self.stones.target.map(|target| target.min(stones.sum(0..length) as u64 * 2 / 3));
        row
    }
}

impl PartialEq for Row {
    fn eq(&self, other: &Self) -> bool {
        self.state == other.state && self.gone == other.gone && self.stones == other.stones
    }
}

impl Eq for Row {}

impl Hash for Row {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        (self.state.first, self.state.end, self.state.reach, self.mask()).hash(hasher);
    }
}

/// What is left of a row.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[serde(rename_all = "camelCase")]
pub(crate) struct RowPosition {
    /// The values. After a move, more than 12 are cut down to the first 4 and the last 4.
    row: Vec<i64>,
    /// The second player's values of the same stones.
    #[serde(skip_serializing_if = "Option::is_none")]
    second_row: Option<Vec<i64>>,
    /// How many stones are left.
    count: u64,
    /// They lie from here to before `end` in the starting row. A merged stone stands at `first`.
    first: usize,
    end: usize,
    /// Where any stone may be taken, the place of the one that went last.
    #[serde(skip_serializing_if = "Option::is_none")]
    taken: Option<usize>,
    /// The sum of the stones that went, and in a row of up to 30 a bit for each.
    #[serde(skip_serializing_if = "Option::is_none")]
    total: Option<i64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    mask: Option<u64>,
    /// The total that has to be reached.
    #[serde(skip_serializing_if = "Option::is_none")]
    target: Option<u64>,
    /// The M of Stone Game II, once it has grown past 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    reach: Option<usize>,
}

impl Serialize for Row {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (state, length) = (self.state, self.stones.values.len());
        let is_whole = state.count() <= WHOLE || state.count() == length;
        let mut shown: Vec<usize> =
            self.indices().take(if is_whole { length } else { FROM_EACH_END }).collect();
        if !is_whole {
            shown.extend(self.indices().rev().take(FROM_EACH_END));
            shown[FROM_EACH_END..].reverse();
        }
        let position = RowPosition {
            row: shown.iter().map(|&stone| self.value(stone)).collect(),
            second_row: self
                .stones
                .second
                .as_ref()
                .map(|own| shown.iter().map(|&stone| own[stone]).collect()),
            count: self.count,
            first: state.first,
            end: state.end,
            taken: self.last,
            total: self.last.map(|_| state.total),
            mask: self.last.filter(|_| length <= MASKED).map(|_| self.mask()),
            target: self.stones.target,
            reach: (state.reach > 1).then_some(state.reach),
        };
        position.serialize(serializer)
    }
}

/// A move in a row that is more than a number of stones. As text it is `left`, `right`, `left:3`, `right:3` or
/// `stone:3`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum RowMove {
    /// The stone at the left end.
    Left,
    /// The stone at the right end.
    Right,
    /// A cut that keeps this many stones on the left.
    KeepLeft(usize),
    /// A cut that keeps this many on the right.
    KeepRight(usize),
    /// The stone at this place in the starting row, counted from 0.
    Stone(usize),
}

impl fmt::Display for RowMove {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (word, number) = match *self {
            Self::Left => return formatter.write_str("left"),
            Self::Right => return formatter.write_str("right"),
            Self::KeepLeft(count) => ("left", count),
            Self::KeepRight(count) => ("right", count),
            Self::Stone(stone) => ("stone", stone),
        };
        write!(formatter, "{word}:{number}")
    }
}

impl Serialize for RowMove {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
