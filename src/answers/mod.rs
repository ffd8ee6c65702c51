//! The answers to questions, each a job that can pause.

mod board;
pub(crate) mod check;
pub(crate) mod moves;
pub(crate) mod sequence;
pub(crate) mod solve;
pub(crate) mod trace;

pub(crate) use board::Board;

use crate::pace::Pace;
use crate::tables::Shelf;

/// What a job works with.
#[derive(Clone, Copy)]
pub(crate) struct Desk<'a> {
    pub shelf: &'a Shelf,
    pub pace: &'a Pace,
}
