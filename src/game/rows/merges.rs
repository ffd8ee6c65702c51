//! Stone Game VIII: merge the first two or more stones into one, and score it.

use super::{Act, ActKind, Facts, Layout, Method, RowRules, Scoring};
use crate::position::{Move, State, Stones};

pub(super) struct Merges;

const MERGES: Facts = Facts {
    title: "game.merges",
    rule: ["rule.merges", "rule.mostPoints"],
    greedy: Some("idea.largestMerge"),
    scoring: Scoring::Repeated,
    layout: Layout::MergedFront,
    method: Method::RunningBest,
    limit: 1_000_000,
    stepped_limit: 500,
    recurrence: super::recurrences::MERGES,
};

impl RowRules for Merges {
    fn facts(&self) -> &'static Facts {
        &MERGES
    }

    fn each_move(&self, state: State, each: &mut dyn FnMut(Move)) {
        for count in 2..state.count() + 1 {
            each(Move::Take(count as u64));
        }
    }

    fn make(&self, stones: &Stones, state: State, played: Move) -> Option<(Act, State)> {
        let Move::Take(count @ 2..) = played else { return None };
        (count <= state.count() as u64).then(|| {
            // The first stone holds all that were merged before.
            let act = Act::scoring(ActKind::Merge, stones, 0..state.first + count as usize);
            (Act { first: state.first, ..act }, State { first: act.end - 1, is_merged: true, ..state })
        })
    }
}
