//! Number theory, big counts and periods. Nothing here knows of a game.

mod count;
mod factors;
mod random;
mod zeckendorf;

pub(crate) use count::Count;
pub(crate) use factors::{Factoriser, gcd, is_prime};
pub(crate) use random::Random;
pub(crate) use zeckendorf::{fibonacci_numbers, zeckendorf};

use serde::Serialize;

/// From `start` on, a position has the same winner, or nim-value, as the one `length` above it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Period {
    /// The smallest position at which the repetition holds.
    pub start: u64,
    /// The smallest distance at which it holds.
    pub length: u64,
}

impl Period {
    /// A period of two patterns at once.
    pub(crate) fn shared_with(self, other: Self) -> Option<Self> {
        let length = (self.length / gcd(self.length, other.length)).checked_mul(other.length)?;
        Some(Self { start: self.start.max(other.start), length })
    }
}
