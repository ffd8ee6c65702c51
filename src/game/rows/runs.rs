//! The games in which a move scores a run of stones from the front.

use super::{Act, ActKind, Facts, Layout, Method, RowRules, Scoring, cell};
use crate::position::{Move, State, Stones};

/// Take 1, 2 or 3.
pub(super) struct UpToThree;
/// Take up to 2M, where M is the longest run so far, or 1.
pub(super) struct Growing;

const UP_TO_THREE: Facts = Facts {
    title: "game.upToThree",
    rule: ["rule.upToThree", "rule.mostPoints"],
    greedy: Some("idea.asMuch"),
    scoring: Scoring::Shared,
    layout: Layout::Front,
    method: Method::Table(|stones, state, table| cell(&UpToThree, stones, state, table)),
    limit: 1_000_000,
    stepped_limit: 10_000,
    recurrence: super::recurrences::UP_TO_THREE,
};

const GROWING: Facts = Facts {
    title: "game.growing",
    rule: ["rule.growing", "rule.mostPoints"],
    layout: Layout::FrontAndReach,
    method: Method::Table(|stones, state, table| cell(&Growing, stones, state, table)),
    limit: 1_000,
    stepped_limit: 100,
    recurrence: super::recurrences::GROWING,
    ..UP_TO_THREE
};

#[inline(always)]
fn each_run(state: State, most: usize, each: &mut dyn FnMut(Move)) {
    for count in 1..most.min(state.count()) + 1 {
        each(Move::Take(count as u64));
    }
}

#[inline(always)]
fn take_run(stones: &Stones, state: State, most: usize, played: Move) -> Option<(Act, State)> {
    let Move::Take(count @ 1..) = played else { return None };
    if count > most.min(state.count()) as u64 {
        return None;
    }
    let first = state.first + count as usize;
    Some((Act::scoring(ActKind::TakeFirst, stones, state.first..first), State { first, ..state }))
}

impl RowRules for UpToThree {
    #[inline(always)]
    fn facts(&self) -> &'static Facts {
        &UP_TO_THREE
    }

    #[inline(always)]
    fn each_move(&self, state: State, each: &mut dyn FnMut(Move)) {
        each_run(state, 3, each);
    }

    #[inline(always)]
    fn make(&self, stones: &Stones, state: State, played: Move) -> Option<(Act, State)> {
        take_run(stones, state, 3, played)
    }
}

impl RowRules for Growing {
    #[inline(always)]
    fn facts(&self) -> &'static Facts {
        &GROWING
    }

    #[inline(always)]
    fn each_move(&self, state: State, each: &mut dyn FnMut(Move)) {
        each_run(state, 2 * state.reach, each);
    }

    #[inline(always)]
    fn make(&self, stones: &Stones, state: State, played: Move) -> Option<(Act, State)> {
        let (act, rest) = take_run(stones, state, 2 * state.reach, played)?;
        Some((act, State { reach: state.reach.max(act.end - act.first), ..rest }))
    }
}
