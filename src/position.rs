//! Positions, and the moves between them.

mod moves;
mod row;

pub use moves::{Move, PileSet};
#[cfg(all(test, not(target_arch = "wasm32")))]
pub(crate) use row::RowPosition;
pub use row::{Row, RowMove};
pub(crate) use row::{State, Stones};

use crate::limits::LARGEST_NUMBER;
use serde::Serialize;

/// The stones on the table.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(untagged)]
#[non_exhaustive]
pub enum Position {
    /// One pile.
    Pile(u64),
    /// Several piles.
    Piles(Vec<u64>),
    /// A row of stones with values.
    Row(#[cfg_attr(test, ts(type = "RowPosition"))] Box<Row>),
    /// One pile after a move that limits the next, as in Fibonacci Nim.
    #[non_exhaustive]
    Capped {
        /// The stones that are left.
        pile: u64,
        /// The most that the next move may take.
        most: u64,
    },
}

impl Position {
    /// The size of each pile. A row counts as one pile.
    pub fn piles(&self) -> &[u64] {
        match self {
            Self::Pile(pile) | Self::Capped { pile, .. } => std::slice::from_ref(pile),
            Self::Piles(piles) => piles,
            Self::Row(row) => std::slice::from_ref(&row.count),
        }
    }

    /// For a game that is known to be played on a row.
    pub(crate) fn row(&self) -> &Row {
        let Self::Row(row) = self else { unreachable!("a question about a row has one") };
        row
    }

    pub(crate) fn is_several(&self) -> bool {
        matches!(self, Self::Piles(_))
    }

    pub(crate) fn largest(&self) -> u64 {
        self.piles().iter().copied().max().unwrap_or(0)
    }

    /// Whether JavaScript can hold its numbers. Only a move that adds to a pile can end that.
    pub(crate) fn is_exact(&self) -> bool {
        self.largest() <= LARGEST_NUMBER
    }

    /// How many numbers it takes to write it out.
    pub(crate) fn numbers(&self) -> u64 {
        if let Self::Row(row) = self { row.count.max(1) } else { self.piles().len().max(1) as u64 }
    }

    /// How many positions have each pile at most as large as here.
    pub(crate) fn smaller_count(&self) -> u64 {
        self.piles().iter().fold(1, |product, pile| product.saturating_mul(pile + 1))
    }

    /// The key of a question that gives this position.
    pub(crate) fn key(&self) -> &'static str {
        match self {
            Self::Pile(_) | Self::Capped { .. } => "n",
            Self::Piles(_) => "piles",
            Self::Row(_) => "row",
        }
    }

    /// The move that takes `take` from pile number `pile`, in the form that goes with this position.
    pub(crate) fn taking(&self, pile: usize, take: u64) -> Move {
        if self.is_several() { Move::FromPile { pile, take } } else { Move::Take(take) }
    }

    /// These piles, in the form of this position: one pile or several.
    pub(crate) fn with_piles(&self, piles: Vec<u64>) -> Self {
        if self.is_several() { Self::Piles(piles) } else { Self::Pile(piles[0]) }
    }
}

impl From<u64> for Position {
    fn from(pile: u64) -> Self {
        Self::Pile(pile)
    }
}

impl From<Vec<u64>> for Position {
    fn from(piles: Vec<u64>) -> Self {
        Self::Piles(piles)
    }
}

impl From<Row> for Position {
    fn from(row: Row) -> Self {
        Self::Row(row.into())
    }
}

impl PartialEq<u64> for Position {
    fn eq(&self, pile: &u64) -> bool {
        *self == Self::Pile(*pile)
    }
}
