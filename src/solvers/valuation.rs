//! The kinds of value that a position can have. Each is worked out from the values one move away, and
//! recursion, the memo and the table are written once for all of them.

use crate::game::{Gain, Score};

/// One position's value while its moves are gone through. It starts as its `Default`.
pub(crate) trait Valuation: Default {
    type Value: Copy + Default;

    /// Rough nanoseconds for each move that a position has, whether or not it is considered.
    const NANOSECONDS: f64;

    /// The value of a position with no move.
    fn at_end(end: Score) -> Self::Value;

    /// Takes in one move. Returns whether the others can no longer change the value.
    fn consider(&mut self, next: Self::Value, gain: impl FnOnce() -> Gain) -> bool;

    fn value(&self) -> Self::Value;

    fn wins(value: Self::Value) -> bool;

    /// The value as a solver's steps show it, where it says more than who wins.
    fn shown(_value: Self::Value) -> Option<i64> {
        None
    }

    /// The value as a table gives it out.
    fn entry(value: Self::Value) -> u64 {
        Self::wins(value).into()
    }
}

/// Whether the player to move wins: one move to a losing position is enough.
#[derive(Default)]
pub(crate) struct Outcome(bool);

impl Valuation for Outcome {
    type Value = bool;
    const NANOSECONDS: f64 = 0.3;

    fn at_end(end: Score) -> bool {
        end > 0
    }

    #[inline(always)]
    fn consider(&mut self, next: bool, _: impl FnOnce() -> Gain) -> bool {
        self.0 = !next;
        self.0
    }

    fn value(&self) -> bool {
        self.0
    }

    fn wins(value: bool) -> bool {
        value
    }
}

/// How many moves are left where the winner hurries and the loser holds out: twice that, plus 1 for a win.
pub(crate) struct Length {
    quickest_win: u32,
    slowest_loss: u32,
}

impl Default for Length {
    fn default() -> Self {
        Self { quickest_win: u32::MAX, slowest_loss: 0 }
    }
}

impl Valuation for Length {
    type Value = u32;
    const NANOSECONDS: f64 = 1.5;

    fn at_end(end: Score) -> u32 {
        (end > 0).into()
    }

    #[inline(always)]
    fn consider(&mut self, next: u32, _: impl FnOnce() -> Gain) -> bool {
        self.quickest_win = self.quickest_win.min(if next & 1 == 0 { next + 3 } else { u32::MAX });
        self.slowest_loss = self.slowest_loss.max(next + 1);
        false
    }

    fn value(&self) -> u32 {
        if self.quickest_win == u32::MAX { self.slowest_loss } else { self.quickest_win }
    }

    fn wins(value: u32) -> bool {
        value & 1 == 1
    }

    fn entry(value: u32) -> u64 {
        (value / 2).into()
    }
}

/// The nim-value: the smallest number that no move leads to. It holds whether each has been seen.
#[derive(Default)]
pub(crate) struct Mex(Vec<bool>);

impl Valuation for Mex {
    type Value = u32;
    const NANOSECONDS: f64 = 3.0;

    fn at_end(end: Score) -> u32 {
        (end > 0).into()
    }

    #[inline(always)]
    fn consider(&mut self, next: u32, _: impl FnOnce() -> Gain) -> bool {
        if self.0.len() <= next as usize {
            self.0.resize(2 * next as usize + 16, false);
        }
        self.0[next as usize] = true;
        false
    }

    fn value(&self) -> u32 {
        self.0.iter().take_while(|&&is_seen| is_seen).count() as u32
    }

    fn wins(value: u32) -> bool {
        value != 0
    }

    fn shown(value: u32) -> Option<i64> {
        Some(value.into())
    }

    fn entry(value: u32) -> u64 {
        value.into()
    }
}

/// The [`Score`] with best play: that of the move that is worth most.
#[derive(Default)]
pub(crate) struct Margin(Option<Score>);

impl Valuation for Margin {
    type Value = Score;
    const NANOSECONDS: f64 = 3.0;

    fn at_end(end: Score) -> Score {
        end
    }

    fn consider(&mut self, next: Score, gain: impl FnOnce() -> Gain) -> bool {
        self.0 = self.0.max(Some(gain().worth(next)));
        false
    }

    fn value(&self) -> Score {
        self.0.unwrap_or_default()
    }

    fn wins(value: Score) -> bool {
        value > 0
    }

    fn shown(value: Score) -> Option<i64> {
        Some(value)
    }
}
