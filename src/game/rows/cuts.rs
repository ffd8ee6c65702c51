//! Stone Game V: one player cuts the row in two, and keeps and scores the part with the smaller sum.

use super::{Act, ActKind, Facts, Layout, Method, RowRules, Scoring, cell};
use crate::position::{Move, RowMove, State, Stones};

pub(super) struct Cuts;

const CUTS: Facts = Facts {
    title: "game.cuts",
    rule: ["rule.cuts", "rule.solo"],
    greedy: Some("idea.evenCut"),
    scoring: Scoring::Solo,
    layout: Layout::Stretch,
    method: Method::Halving(|stones, state, table| cell(&Cuts, stones, state, table)),
    limit: 1_000,
    stepped_limit: 100,
    recurrence: super::recurrences::CUTS,
};

impl RowRules for Cuts {
    #[inline(always)]
    fn facts(&self) -> &'static Facts {
        &CUTS
    }

    #[inline(always)]
    fn each_move(&self, state: State, each: &mut dyn FnMut(Move)) {
        for left in 1..state.count() {
            each(Move::OnRow(RowMove::KeepLeft(left)));
            each(Move::OnRow(RowMove::KeepRight(state.count() - left)));
        }
    }

    #[inline(always)]
    fn make(&self, stones: &Stones, state: State, played: Move) -> Option<(Act, State)> {
        let State { first, end, .. } = state;
        let (kind, kept) = match played {
            Move::OnRow(RowMove::KeepLeft(count @ 1..)) if count < end - first => {
                (ActKind::KeepLeft, first..first + count)
            }
            Move::OnRow(RowMove::KeepRight(count @ 1..)) if count < end - first => {
                (ActKind::KeepRight, end - count..end)
            }
            _ => return None,
        };
        let act = Act::scoring(kind, stones, kept);
        if 2 * act.value <= stones.sum(first..end) {
            Some((act, State::stretch(act.first, act.end)))
        } else {
            None
        }
    }
}
