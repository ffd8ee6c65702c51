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

    /// Any sentences that go on from `rule`.
    fn details(&self) -> Vec<Phrase> {
        Vec::new()
    }

    fn kind(&self) -> GameKind {
        GameKind::Amounts
    }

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

/// Which picture shows a game, and why its positions win or lose.
#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum GameKind {
    /// Amounts leave one pile at a time.
    Amounts,
    /// A row of stones with values.
    Row,
    /// Piles break into parts, each with a nim-value.
    Split,
    /// Two piles are a cell of a board.
    Board,
    /// A pile is a sum of Fibonacci numbers.
    Zeckendorf,
    Stairs,
    OddPiles,
}

impl GameKind {
    /// Whether piles split or are tied together.
    pub fn is_split_or_tied(self) -> bool {
        !matches!(self, Self::Amounts | Self::Row)
    }
}

/// The numbers that show why a position wins or loses.
///
/// - `split`: each pile's nim-value, and their XOR.
/// - `board`: the losing position whose piles differ by as much, and that difference.
/// - `zeckendorf`: the terms of the sum from the largest, and the most that may be taken.
/// - `stairs`: 1 for each stair that counts and 0 for the others, and the XOR of those that count.
/// - `odd-piles`: 1 for each odd pile and 0 for the others, and how many are odd.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Evidence {
    pub values: Vec<u64>,
    pub key: u64,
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
