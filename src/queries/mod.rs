//! The public functions, one a file, each a job that can pause.

pub(crate) mod admit;
pub(crate) mod check;
pub(crate) mod cost;
pub(crate) mod decide;
mod evaluator;
pub(crate) mod guess;
pub(crate) mod moves;
pub(crate) mod page;
pub(crate) mod period;
mod proof;
mod recording;
pub(crate) mod sequence;
pub(crate) mod solve;
mod study;
pub(crate) mod trace;

use crate::pace::Pace;
use crate::solvers::cache::Cache;
use evaluator::Evaluator;

/// What a job works with: the tables that all jobs share, and its own clock.
#[derive(Clone, Copy)]
pub(crate) struct Context<'a> {
    pub cache: &'a Cache,
    pub pace: &'a Pace,
}
