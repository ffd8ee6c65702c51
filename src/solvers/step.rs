//! What a solver does, as it tells an observer.

use serde::Serialize;

/// Why a position has its value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Reason {
    /// There is no move.
    Stuck,
    /// A move leaves a losing position.
    WinningMove,
    /// No move leaves a losing position.
    NoWinningMove,
    /// It was worked out before.
    Memo,
    /// It is even, or odd.
    Parity,
}

/// One step of a solver. `wins` is always for the player to move at the position it describes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant describes its fields")]
pub enum Step {
    /// The solver is called on `position`, reached by `take` unless it is the first call.
    #[non_exhaustive]
    Call { position: u64, take: Option<u64> },
    /// The latest open call ends, leaving `skipped` moves untried.
    #[non_exhaustive]
    Return { position: u64, wins: bool, reason: Reason, skipped: usize },
    /// To fill `position`, the table reads the cell `to`, which holds `wins`.
    #[non_exhaustive]
    Read { position: u64, take: u64, to: u64, wins: bool },
    /// The cell `position` gets its final value.
    #[non_exhaustive]
    Fill { position: u64, wins: bool, reason: Reason },
    /// The losing `position` marks `to` as winning; `fresh` unless it was marked already.
    #[non_exhaustive]
    Strike { position: u64, take: u64, to: u64, fresh: bool },
    /// Half of the parity proof: `take` is an odd move from `position` to `to`. From an even
    /// position it is the winning move; from an odd one it is the largest of its `moves`, all odd.
    #[non_exhaustive]
    Proof { position: u64, take: u64, to: u64, moves: usize },
}

pub(crate) trait Observer {
    fn see(&mut self, step: Step);
}

/// Nobody is watching: the steps compile away.
impl Observer for () {
    #[inline(always)]
    fn see(&mut self, _step: Step) {}
}

impl Reason {
    pub(crate) fn of(moves: usize, wins: bool) -> Self {
        match (moves, wins) {
            (0, _) => Self::Stuck,
            (_, true) => Self::WinningMove,
            (_, false) => Self::NoWinningMove,
        }
    }
}
