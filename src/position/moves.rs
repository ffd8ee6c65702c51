//! What a player does in one turn.

use super::RowMove;
use serde::{Serialize, Serializer};

/// What a player does in one turn. Only the game says which position it leaves. Piles are counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(untagged)]
#[non_exhaustive]
pub enum Move {
    /// An amount taken from the only pile, or how many stones from the front of a row.
    Take(u64),
    /// An amount taken from one of several piles.
    FromPile {
        /// Which pile.
        pile: usize,
        /// The amount.
        take: u64,
    },
    /// Neighbouring stones taken out of a pile, which the parts on either side then replace.
    Split {
        /// Which pile.
        pile: usize,
        /// The amount, which is 0 for a cut.
        take: u64,
        /// The stones that stay on the left.
        left: u64,
        /// Those that stay on the right. In an opening, the game works this out.
        right: u64,
    },
    /// Stones moved from one pile to another.
    Onto {
        /// The pile that they leave.
        pile: usize,
        /// The amount.
        take: u64,
        /// The pile that they join. In an opening, the game works this out.
        onto: usize,
    },
    /// The same amount taken from each of several piles.
    FromPiles {
        /// Which piles.
        #[cfg_attr(test, ts(type = "number[] | \"odd\""))]
        piles: PileSet,
        /// The amount that each loses.
        take: u64,
    },
    /// Any other move in a row.
    OnRow(#[cfg_attr(test, ts(type = "string"))] RowMove),
}

/// Some of a position's piles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PileSet {
    /// Those whose bits are set. The lowest bit is pile 0.
    Bits(u64),
    /// Every pile of an odd size, however many there are.
    Odd,
}

impl PileSet {
    /// Whether it holds the pile at `index`, which has `size` stones.
    pub fn holds(self, index: usize, size: u64) -> bool {
        match self {
            Self::Bits(bits) => index < u64::BITS as usize && bits >> index & 1 == 1,
            Self::Odd => size % 2 == 1,
        }
    }
}

impl Serialize for PileSet {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self::Bits(bits) = self else { return serializer.serialize_str("odd") };
        (0..u64::BITS.into())
            .filter(|index| bits >> index & 1 == 1)
            .collect::<Vec<u64>>()
            .serialize(serializer)
    }
}

impl Move {
    /// How many stones it is done to. Where it takes from several piles, how many of each.
    pub fn amount(self) -> u64 {
        match self {
            Self::Take(take)
            | Self::FromPile { take, .. }
            | Self::Split { take, .. }
            | Self::Onto { take, .. }
            | Self::FromPiles { take, .. } => take,
            Self::OnRow(RowMove::KeepLeft(count) | RowMove::KeepRight(count)) => count as u64,
            Self::OnRow(_) => 1,
        }
    }

    /// The pile that they are taken from, or the first of several. For every odd pile it is 0.
    pub fn pile(self) -> usize {
        match self {
            Self::FromPile { pile, .. } | Self::Split { pile, .. } | Self::Onto { pile, .. } => pile,
            Self::FromPiles { piles: PileSet::Bits(bits), .. } => bits.trailing_zeros() as usize,
            _ => 0,
        }
    }

    /// Whether its pile and its amount are all there is to it.
    pub(crate) fn is_plain(self) -> bool {
        matches!(self, Self::Take(_) | Self::FromPile { .. })
    }

    /// Puts the moves of one pile, or of a row, in order.
    pub(crate) fn rank(self) -> (u64, u64) {
        match self {
            Self::OnRow(RowMove::Stone(stone)) => (0, stone as u64),
            Self::Split { take, left, .. } => (take, left),
            Self::FromPiles { piles: PileSet::Bits(bits), take } => (bits, take),
            _ => (0, self.amount()),
        }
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
}

impl PartialEq<u64> for Move {
    fn eq(&self, take: &u64) -> bool {
        *self == Self::Take(*take)
    }
}
