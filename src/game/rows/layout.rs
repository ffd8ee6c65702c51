//! The indices of a row game's recurrence, and so the shape of its table.

use crate::position::State;
use serde::Serialize;

#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "TableLayout"))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Layout {
    /// The first and the last stone that are left: `dp[i][j]`.
    Stretch,
    /// The first stone that is left: `dp[i]`.
    Front,
    /// The last stone that has been merged: `dp[i]`.
    MergedFront,
    /// The first stone that is left, and M: `dp[i][m]`.
    FrontAndReach,
    /// A bit for each stone that is taken. It has no table to fill in order.
    Subset,
}

impl Layout {
    /// The cell that is filled first in a row of `length` stones.
    pub fn first_cell(self, length: usize) -> State {
        match self {
            Self::Stretch => State::stretch(0, 1),
            Self::MergedFront => State { is_merged: length > 1, ..State::stretch(length - 1, length) },
            _ => State::stretch(length, length),
        }
    }

    /// The cell that is filled after this one. The start of the game is the last.
    #[inline(always)]
    pub fn next_cell(self, length: usize, cell: State) -> Option<State> {
        let State { first, end, reach, .. } = cell;
        Some(match self {
            _ if cell.count() == length => return None,
            Self::Stretch if end < length => State::stretch(first + 1, end + 1),
            Self::Stretch => State::stretch(0, cell.count() + 1),
            // M is at most the number of stones that have been taken.
            Self::FrontAndReach if reach < first => State { reach: reach + 1, ..cell },
            _ => {
                State { is_merged: self == Self::MergedFront && first > 1, ..State::stretch(first - 1, end) }
            }
        })
    }

    /// A cell's place in one flat table. Every cell that a move leads to has one.
    #[inline(always)]
    pub fn slot(self, length: usize, cell: State) -> usize {
        match self {
            Self::Stretch => cell.first * (length + 1) + cell.end,
            Self::FrontAndReach => cell.first * (length + 1) + cell.reach,
            _ => cell.first,
        }
    }
}
