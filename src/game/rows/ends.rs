//! The games in which a move takes the stone at either end.

use super::{Act, ActKind, Facts, Layout, Method, RowRules, Scoring, cell};
use crate::game::Score;
use crate::position::{Move, RowMove, State, Stones};

/// Score the stone.
pub(super) struct ScoreEnd;
/// Score the sum of the others.
pub(super) struct ScoreRest;

const SCORE_END: Facts = Facts {
    title: "game.ends",
    rule: ["rule.ends", "rule.mostPoints"],
    greedy: Some("idea.largerEnd"),
    scoring: Scoring::Shared,
    layout: Layout::Stretch,
    method: Method::Fusing,
    limit: 1_000_000,
    stepped_limit: 150,
    recurrence: super::recurrences::SCORE_END,
};

const SCORE_REST: Facts = Facts {
    title: "game.rest",
    rule: ["rule.rest", "rule.mostPoints"],
    greedy: Some("idea.smallerEnd"),
    scoring: Scoring::Repeated,
    method: Method::Table(|stones, state, table| cell(&ScoreRest, stones, state, table)),
    limit: 3_000,
    recurrence: super::recurrences::SCORE_REST,
    ..SCORE_END
};

#[inline(always)]
fn each_end(state: State, each: &mut dyn FnMut(Move)) {
    each(Move::OnRow(RowMove::Left));
    if state.count() > 1 {
        each(Move::OnRow(RowMove::Right));
    }
}

#[inline(always)]
fn take_end(
    stones: &Stones,
    state: State,
    played: Move,
    [left, right]: [ActKind; 2],
) -> Option<(Act, State)> {
    let State { first, end, .. } = state;
    Some(match played {
        _ if first == end => return None,
        Move::OnRow(RowMove::Left) => {
            (Act::scoring(left, stones, first..first + 1), State::stretch(first + 1, end))
        }
        Move::OnRow(RowMove::Right) => {
            (Act::scoring(right, stones, end - 1..end), State::stretch(first, end - 1))
        }
        _ => return None,
    })
}

impl RowRules for ScoreEnd {
    fn facts(&self) -> &'static Facts {
        &SCORE_END
    }

    fn each_move(&self, state: State, each: &mut dyn FnMut(Move)) {
        each_end(state, each);
    }

    fn make(&self, stones: &Stones, state: State, played: Move) -> Option<(Act, State)> {
        take_end(stones, state, played, [ActKind::TakeLeft, ActKind::TakeRight])
    }

    fn base_case(&self, stones: &Stones, state: State) -> Option<Score> {
        (state.count() == 1).then(|| stones.values[state.first])
    }
}

impl RowRules for ScoreRest {
    #[inline(always)]
    fn facts(&self) -> &'static Facts {
        &SCORE_REST
    }

    #[inline(always)]
    fn each_move(&self, state: State, each: &mut dyn FnMut(Move)) {
        each_end(state, each);
    }

    #[inline(always)]
    fn make(&self, stones: &Stones, state: State, played: Move) -> Option<(Act, State)> {
        let (act, rest) = take_end(stones, state, played, [ActKind::DropLeft, ActKind::DropRight])?;
        Some((Act { points: stones.sum(rest.first..rest.end), ..act }, rest))
    }

    fn base_case(&self, _stones: &Stones, state: State) -> Option<Score> {
        (state.count() == 1).then_some(0)
    }
}
