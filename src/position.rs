//! Positions, and the moves between them.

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
}

impl Position {
    /// The size of each pile.
    pub fn piles(&self) -> &[u64] {
        match self {
            Self::Pile(pile) => std::slice::from_ref(pile),
            Self::Piles(piles) => piles,
        }
    }

    pub(crate) fn is_several(&self) -> bool {
        matches!(self, Self::Piles(_))
    }

    pub(crate) fn largest(&self) -> u64 {
        self.piles().iter().copied().max().unwrap_or(0)
    }

    /// How many positions have each pile at most as large as here.
    pub(crate) fn smaller_count(&self) -> u64 {
        self.piles().iter().fold(1, |product, pile| product.saturating_mul(pile + 1))
    }

    /// The key of a question that gives this position.
    pub(crate) fn key(&self) -> &'static str {
        if self.is_several() { "piles" } else { "n" }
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
    /// An amount taken from the only pile.
    Take(u64),
    /// An amount taken from one of several piles.
    FromPile {
        /// Which pile, counted from 0.
        pile: usize,
        /// The amount.
        take: u64,
    },
}

impl Move {
    /// How many stones are taken.
    pub fn amount(self) -> u64 {
        let (Self::Take(take) | Self::FromPile { take, .. }) = self;
        take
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
