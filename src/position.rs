//! Positions, and the moves between them.

mod row;

#[cfg(all(test, not(target_arch = "wasm32")))]
pub(crate) use row::RowPosition;
pub use row::{Row, RowMove};
pub(crate) use row::{State, Stones};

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
}

impl Position {
    /// The size of each pile. A row counts as one pile.
    pub fn piles(&self) -> &[u64] {
        match self {
            Self::Pile(pile) => std::slice::from_ref(pile),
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

    /// How many numbers it takes to write it out.
    pub(crate) fn numbers(&self) -> u64 {
        if let Self::Row(row) = self { row.count.max(1) } else { self.piles().len() as u64 }
    }

    /// How many positions have each pile at most as large as here.
    pub(crate) fn smaller_count(&self) -> u64 {
        self.piles().iter().fold(1, |product, pile| product.saturating_mul(pile + 1))
    }

    /// The key of a question that gives this position.
    pub(crate) fn key(&self) -> &'static str {
        match self {
            Self::Pile(_) => "n",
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

/// What a player does in one turn. Only the game says which position it leaves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(untagged)]
#[non_exhaustive]
pub enum Move {
    /// An amount taken from the only pile, or how many stones from the front of a row.
    Take(u64),
    /// An amount taken from one of several piles.
    FromPile {
        /// Which pile, counted from 0.
        pile: usize,
        /// The amount.
        take: u64,
    },
    /// Any other move in a row.
    OnRow(#[cfg_attr(test, ts(type = "string"))] RowMove),
}

impl Move {
    /// How many stones it is done to.
    pub fn amount(self) -> u64 {
        match self {
            Self::Take(take) | Self::FromPile { take, .. } => take,
            Self::OnRow(RowMove::KeepLeft(count) | RowMove::KeepRight(count)) => count as u64,
            Self::OnRow(_) => 1,
        }
    }

    /// Puts the moves of one pile, or of a row, in order.
    pub(crate) fn rank(self) -> u64 {
        if let Self::OnRow(RowMove::Stone(stone)) = self { stone as u64 } else { self.amount() }
    }

    /// For a move that is known to pick a stone out of a row, that stone's place.
    pub(crate) fn stone(self) -> usize {
        let Self::OnRow(RowMove::Stone(stone)) = self else { unreachable!("a move that picks a stone") };
        stone
    }

    /// As an opening in a row spells it.
    pub(crate) fn token(self) -> String {
        if let Self::OnRow(played) = self { played.to_string() } else { self.amount().to_string() }
    }

    /// The pile they are taken from, counted from 0.
    pub fn pile(self) -> usize {
        if let Self::FromPile { pile, .. } = self { pile } else { 0 }
    }
}

impl PartialEq<u64> for Move {
    fn eq(&self, take: &u64) -> bool {
        *self == Self::Take(*take)
    }
}
