//! What every solver needs to know about a game.

use crate::limits;
use crate::text::grouped;
use serde::Serialize;
use std::{ops::Deref, rc::Rc};

/// The rules of an impartial game on one pile. The first four methods are enough for a new game.
pub(crate) trait Rules {
    /// The spelling that results and addresses use.
    fn name(&self) -> String;

    /// What a player may do, as one sentence.
    fn sentence(&self) -> String;

    /// The amounts that may be taken from `pile`, ascending.
    fn moves(&self, pile: u64) -> Moves;

    /// Why an amount that fits in the pile is no move, as in "5 is not a square".
    fn objection(&self, pile: u64, take: u64) -> String;

    fn smallest_pile(&self) -> u64 {
        0
    }

    /// The largest pile worth a table of one byte a position.
    fn table_limit(&self) -> u64 {
        limits::TABLE
    }

    /// Rough nanoseconds to list the moves of one pile, for progress and estimates.
    fn listing_nanoseconds(&self) -> f64 {
        30.0
    }

    fn family(&self) -> Family {
        Family::Other
    }

    fn figure(&self, _pile: u64, _take: u64) -> Figure {
        Figure::default()
    }
}

/// What is known about a game beyond its moves, which decides the methods that apply to it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Family {
    /// Subtraction of squares, for which the residue planes are built.
    Squares,
    /// Subtraction from an endless set of amounts.
    Endless,
    /// Subtraction from a finite set, whose pattern must repeat.
    Finite {
        largest: u64,
    },
    /// The nim-value of a pile is its exponent of 2.
    Parity,
    Other,
}

impl Family {
    /// Whether the same amounts are moves from every pile that holds them.
    pub fn subtracts(self) -> bool {
        matches!(self, Self::Squares | Self::Endless | Self::Finite { .. })
    }
}

/// How a move shows the rule it follows.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Figure {
    pub shape: Shape,
    /// The side of the square or triangle, or the number of rows.
    pub size: u64,
    /// Words to follow the amount, such as "= 2²".
    pub note: String,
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

/// A pile's moves: the start of a list that many piles can share.
#[derive(Clone)]
pub(crate) struct Moves {
    amounts: Rc<[u64]>,
    count: usize,
}

impl Moves {
    pub fn up_to(amounts: Rc<[u64]>, largest: u64) -> Self {
        Self { count: amounts.partition_point(|&amount| amount <= largest), amounts }
    }
}

impl Deref for Moves {
    type Target = [u64];

    #[inline]
    fn deref(&self) -> &[u64] {
        &self.amounts[..self.count]
    }
}

/// What happens to the player who cannot move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Ending {
    #[default]
    StuckLoses,
    /// Misère play.
    StuckWins,
}

/// Rules together with an ending: all that decides who wins.
#[derive(Clone)]
pub(crate) struct Variant {
    pub rules: Rc<dyn Rules>,
    pub ending: Ending,
}

impl Variant {
    pub fn stuck_wins(&self) -> bool {
        self.ending == Ending::StuckWins
    }

    /// Why `take` is no move from `pile`, if it is none.
    pub fn objection(&self, pile: u64, take: u64) -> Option<String> {
        if self.rules.moves(pile).binary_search(&take).is_ok() {
            None
        } else if take == 0 {
            Some("a move takes at least one stone".into())
        } else if take > pile {
            Some(format!("{} is more than the pile holds", grouped(take)))
        } else {
            Some(self.rules.objection(pile, take))
        }
    }
}
