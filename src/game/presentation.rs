//! How a game is named, drawn and taught. No answer depends on anything here.

use crate::phrase::Phrase;
use crate::position::Position;
use serde::Serialize;

/// All that the page shows of a game besides its moves. The first three methods are enough.
pub(crate) trait Presentation {
    /// The spelling that results and addresses use.
    fn name(&self) -> String;

    fn title(&self) -> Phrase;

    /// What a player may do, as one sentence.
    fn rule(&self) -> Phrase;

    /// The position that the picker opens it with, unless the catalogue has a row for it.
    fn example(&self) -> Position {
        Position::Pile(26)
    }

    /// Whether one pile is told as a number on a board, rather than as stones.
    fn is_on_board(&self) -> bool {
        false
    }

    /// Whether it is seldom played with one pile, so that `3,500` may well mean two.
    fn favours_piles(&self) -> bool {
        false
    }

    fn figure(&self, _pile: u64, _take: u64) -> Figure {
        Figure::default()
    }

    /// The width of the rows in which the pattern of winners shows best.
    fn row_width(&self) -> u64 {
        10
    }

    /// The index of the first losing position of normal play in its OEIS entry.
    fn oeis_offset(&self) -> u8 {
        0
    }

    fn move_growth(&self) -> MoveGrowth {
        MoveGrowth::Other
    }

    /// The judge that sets its normal play as a problem.
    fn judge(&self) -> Option<Judge> {
        None
    }

    fn wrong_ideas(&self) -> &'static [WrongIdea] {
        &[]
    }
}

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

pub(crate) fn power_note(take: u64, base: u64, exponent: u64) -> Option<Phrase> {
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
