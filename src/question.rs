//! What can be asked.

use crate::game::{Ending, Game};
use crate::position::{Move, Position};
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
    /// The XOR of the piles' nim-values. For several piles only.
    NimValues,
    /// The remainder of the pile. For Nim and long ranges only.
    ClosedForm,
}

impl Solver {
    pub(crate) const NAMES: [(&str, Self); 8] = [
        ("auto", Self::Auto),
        ("recursive", Self::Recursive),
        ("top-down", Self::TopDown),
        ("bottom-up", Self::BottomUp),
        ("sieve", Self::Sieve),
        ("parity", Self::Parity),
        ("nim-values", Self::NimValues),
        ("closed-form", Self::ClosedForm),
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

    /// The move that is tried after `tried` others.
    #[inline(always)]
    pub(crate) fn pick(self, moves: &[u64], tried: usize) -> u64 {
        match self {
            Self::SmallestFirst => moves[tried],
            Self::LargestFirst => moves[moves.len() - 1 - tried],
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

/// A game, a position and how to work on them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Question {
    pub(crate) game: Game,
    pub(crate) position: Position,
    pub(crate) solver: Solver,
    pub(crate) order: Order,
    pub(crate) ending: Ending,
    pub(crate) opening: Vec<Move>,
}

impl Question {
    /// Asks about one pile (a `u64`) or several (a `Vec<u64>`).
    pub fn new(game: Game, position: impl Into<Position>) -> Self {
        Self {
            game,
            position: position.into(),
            solver: Solver::Auto,
            order: Order::SmallestFirst,
            ending: Ending::StuckLoses,
            opening: Vec::new(),
        }
    }

    /// Chooses the method.
    #[must_use]
    pub fn solver(self, solver: Solver) -> Self {
        Self { solver, ..self }
    }

    /// Chooses the order in which moves are tried.
    #[must_use]
    pub fn order(self, order: Order) -> Self {
        Self { order, ..self }
    }

    /// Lets the player who cannot move win.
    #[must_use]
    pub fn misere(self) -> Self {
        Self { ending: Ending::StuckWins, ..self }
    }

    /// Plays these moves before optimal play goes on.
    #[must_use]
    pub fn opening(self, opening: impl IntoIterator<Item = Move>) -> Self {
        Self { opening: opening.into_iter().collect(), ..self }
    }
}
