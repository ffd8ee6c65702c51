//! What is known about a game that only a reader needs: how to draw, judge and misjudge it.

use crate::phrase::Phrase;
use serde::Serialize;

/// How a move shows the rule it follows.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Figure {
    pub shape: Shape,
    /// The side of the square or triangle, or the number of rows.
    pub size: u64,
    /// The amount as the rule sees it, such as 4 = 2².
    pub note: Option<Phrase>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Shape {
    #[default]
    Heap,
    Square,
    Triangle,
    /// The whole pile in equal rows, of which one is taken.
    Rows,
}

pub(super) fn power_note(take: u64, base: u64, exponent: u64) -> Option<Phrase> {
    Some(Phrase::new("amount.power").with("take", take).with("base", base).with("exponent", exponent))
}

/// The steps it takes to find a pile's moves: about √n, or any other number.
#[derive(Clone, Copy, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum MoveGrowth {
    Root,
    Other,
}

/// The problem as an online judge sets it.
#[derive(Clone, Copy, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct Judge {
    /// The function that the judge calls.
    pub name: &'static str,
    /// The largest n in its tests.
    pub bound: u64,
    /// Large piles for a test driver: a square or a prime, the last that loses, and the bound.
    pub edge_cases: &'static [u64],
    /// The deepest that a search nests on any n up to there, if it tries the largest move first.
    #[serde(skip)]
    pub depth_largest_first: u64,
}

/// A tempting belief about normal play that some small pile disproves.
pub(crate) struct WrongIdea {
    /// The kind of its phrase.
    pub claim: &'static str,
    pub idea: Idea,
    pub belief: Belief,
}

/// A mistake that programs are known to make.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Idea {
    /// Both players always take the largest move.
    Greedy,
    /// The first player wins only on perfect squares.
    OnlySquares,
    /// The first player loses exactly when n mod 5 is 0 or 2.
    ModFive,
    /// The loop over the moves stops short of the whole pile: `<` where `<=` is meant.
    StrictBound,
    /// Every answer is for the other player.
    SwappedPlayers,
}

#[derive(Clone, Copy)]
pub(crate) enum Belief {
    /// The first player wins exactly where this holds.
    WinsWhere(fn(u64) -> bool),
    /// The largest move keeps every win.
    Greedy,
}
