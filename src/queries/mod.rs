//! The public functions, one a file, each a job that can pause.

pub(crate) mod admit;
pub(crate) mod admit_row;
pub(crate) mod check;
pub(crate) mod cost;
pub(crate) mod decide;
mod evaluator;
pub(crate) mod guess;
pub(crate) mod moves;
pub(crate) mod page;
pub(crate) mod period;
mod precompute;
mod recording;
pub(crate) mod sequence;
pub(crate) mod solve;
pub(crate) mod trace;

use crate::pace::Pace;
use crate::question::Question;
use crate::refusal::Refusal;
use crate::solvers::cache::{Cache, Ruleset};
use evaluator::Evaluator;

/// What a job works with: the tables that all jobs share, and its own clock.
#[derive(Clone, Copy)]
pub(crate) struct Context<'a> {
    pub cache: &'a Cache,
    pub pace: &'a Pace,
}

/// Blames a key for a table's refusal, unless memory ran out.
fn about(key: &'static str) -> impl Fn(Refusal) -> Refusal {
    move |refusal| if refusal.is_out_of_memory() { refusal } else { refusal.about(key) }
}

impl Context<'_> {
    pub fn ruleset(self, question: &Question) -> Ruleset {
        self.cache.ruleset(&question.game, question.ending)
    }
}
