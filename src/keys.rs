//! The keys of a question that choose from a list, and the names of their choices.

use serde::Serialize;

/// A method of finding the winner.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Solver {
    /// The fastest that applies.
    #[default]
    Auto,
    /// Plain recursion, which takes exponential time.
    Recursive,
    /// Recursion with a memo.
    TopDown,
    /// A table filled from the smallest pile.
    BottomUp,
    /// Each losing position marks the positions that can move to it. Not for the divisor game.
    Sieve,
    /// Even piles win. For the divisor game only.
    Parity,
    /// A table of nim-values, and with several piles their XOR.
    NimValues,
    /// A formula: the remainder of each pile in Nim and in ranges from 1, and the game's own where piles are tied together.
    ClosedForm,
    /// A row game's own method, which needs no table. Not every game has one.
    Shortcut,
}

impl Solver {
    pub(crate) const NAMES: [(&str, Self); 9] = [
        ("auto", Self::Auto),
        ("recursive", Self::Recursive),
        ("top-down", Self::TopDown),
        ("bottom-up", Self::BottomUp),
        ("sieve", Self::Sieve),
        ("parity", Self::Parity),
        ("nim-values", Self::NimValues),
        ("closed-form", Self::ClosedForm),
        ("shortcut", Self::Shortcut),
    ];

    pub(crate) fn name(self) -> &'static str {
        Self::NAMES[self as usize].0
    }
}

/// The order in which a teaching solver tries moves. It changes the work, never the answer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Order {
    /// Ascending amounts.
    #[default]
    SmallestFirst,
    /// Descending amounts.
    LargestFirst,
}

impl Order {
    pub(crate) const NAMES: [(&str, Self); 2] =
        [("smallest-first", Self::SmallestFirst), ("largest-first", Self::LargestFirst)];

    /// The index, among `count` moves, of the one that is tried after `tried` others.
    #[inline(always)]
    pub(crate) fn index(self, count: usize, tried: usize) -> usize {
        match self {
            Self::SmallestFirst => tried,
            Self::LargestFirst => count - 1 - tried,
        }
    }
}

/// What a sequence lists.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Sequence {
    /// The positions that lose for the player to move.
    Losing,
    /// Each position's nim-value.
    Nim,
    /// Each position's number of moves under optimal play.
    Length,
}

impl Sequence {
    pub(crate) const NAMES: [(&str, Self); 3] =
        [("losing", Self::Losing), ("nim", Self::Nim), ("length", Self::Length)];
}

/// What a program's answers are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Quantity {
    /// Whether the first player wins.
    Outcome,
    /// The nim-value.
    Nim,
    /// The number of moves under optimal play.
    Length,
    /// A list of the losing positions, complete up to its largest.
    Losing,
}

impl Quantity {
    pub(crate) const NAMES: [(&str, Self); 4] =
        [("outcome", Self::Outcome), ("nim", Self::Nim), ("length", Self::Length), ("losing", Self::Losing)];
}
