//! What a solver does, as it tells an observer.

use crate::position::Move;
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
    /// The XOR of the piles' nim-values is 0, or is not.
    NimSum,
    /// In misère Nim, at most one pile has two stones or more, so the single stones decide.
    SingleStones,
    /// The piles are tied together, and the game's own formula decides.
    ClosedForm,
}

/// One step of a solver. `wins` is always for the player to move at the position it describes.
/// `value` is that position's nim-value or score, where the solver works with those.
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
    Return {
        position: u64,
        wins: bool,
        reason: Reason,
        skipped: usize,
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(test, ts(optional))]
        value: Option<i64>,
    },
    /// To fill `position`, the table reads the cell `to`, which holds `wins`.
    #[non_exhaustive]
    Read {
        position: u64,
        take: u64,
        to: u64,
        wins: bool,
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(test, ts(optional))]
        value: Option<i64>,
    },
    /// To fill `position`, the table tries the move that takes `take` and leaves the parts `left` and `right`, of which
    /// either may be 0. `value` is the XOR of their nim-values.
    #[non_exhaustive]
    Split { position: u64, take: u64, left: u64, right: u64, value: u32 },
    /// The cell `position` gets its final value.
    #[non_exhaustive]
    Fill {
        position: u64,
        wins: bool,
        reason: Reason,
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(test, ts(optional))]
        value: Option<i64>,
    },
    /// The losing `position` marks `to` as winning; `fresh` unless it was marked already.
    #[non_exhaustive]
    Strike { position: u64, take: u64, to: u64, fresh: bool },
    /// Half of the parity proof: `take` is an odd move from `position` to `to`. From an even
    /// position it is the winning move; from an odd one it is the largest of its `moves`, all odd.
    #[non_exhaustive]
    Proof { position: u64, take: u64, to: u64, moves: usize },
    /// The pile at index `pile` has `position` stones, and its nim-value `value` brings the XOR to `sum`.
    #[non_exhaustive]
    Xor { position: u64, pile: usize, value: u64, sum: u64 },
    /// The winning move: `take` from the pile at index `pile` leaves it `to` stones, whose nim-value is `value`.
    /// `sum` is the XOR before it. Where it splits the pile, `split` is the whole move, and `value` the XOR for its parts.
    #[non_exhaustive]
    Cancel {
        position: u64,
        pile: usize,
        take: u64,
        to: u64,
        value: u64,
        sum: u64,
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(test, ts(optional))]
        split: Option<Box<Move>>,
    },
    /// A shortcut looks at the stone at the place `stone`. `group` is who takes it in a sort, its remainder by 3 in a
    /// count, and 1 where merging up to it is best so far. `points` is what it scores or holds, and `value` is the lead,
    /// that remainder's count or the best score, so far.
    #[non_exhaustive]
    Visit { position: u64, stone: usize, group: usize, points: i64, value: i64 },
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
