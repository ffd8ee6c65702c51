//! The games in which a move takes any stone.

use super::{Act, ActKind, Facts, Layout, Method, RowRules, Scoring};
use crate::game::{LOSS, Score, WIN};
use crate::position::{Move, RowMove, State, Stones};

/// Stone Game VI: each player scores their own value of the stone.
pub(super) struct OwnValues;
/// Stone Game IX: whoever makes the removed stones sum to a multiple of 3 loses.
pub(super) struct Remainders;
/// Can I Win: whoever brings the total to the target wins.
pub(super) struct Race;

const OWN_VALUES: Facts = Facts {
    title: "game.ownValues",
    rule: ["rule.ownValues", "rule.mostPoints"],
    greedy: Some("idea.ownBest"),
    scoring: Scoring::OwnValues,
    layout: Layout::Subset,
    method: Method::Sorting,
    limit: 200_000,
    stepped_limit: 14,
    recurrence: super::recurrences::OWN_VALUES,
};

const REMAINDERS: Facts = Facts {
    title: "game.remainders",
    rule: ["rule.remainders", "rule.remaindersEnd"],
    greedy: None,
    scoring: Scoring::None { has_target: false },
    method: Method::Counting,
    recurrence: super::recurrences::REMAINDERS,
    ..OWN_VALUES
};

const RACE: Facts = Facts {
    title: "game.race",
    rule: ["rule.race", "rule.raceEnd"],
    greedy: Some("idea.largestNumber"),
    scoring: Scoring::None { has_target: true },
    method: Method::Masks,
    limit: 24,
    recurrence: super::recurrences::RACE,
    ..OWN_VALUES
};

fn each_stone(state: State, each: &mut dyn FnMut(Move)) {
    for stone in 0..state.end {
        each(Move::OnRow(RowMove::Stone(stone)));
    }
}

fn pick(kind: ActKind, stones: &Stones, state: State, played: Move) -> Option<(Act, State)> {
    let Move::OnRow(RowMove::Stone(first)) = played else { return None };
    let total = state.total + stones.values.get(first)?;
    let value = stones.value_to(state.picked % 2, first);
    let act =
        Act { kind, first, end: first + 1, value, points: if kind == ActKind::Pick { value } else { 0 } };
    Some((act, State { picked: state.picked + 1, total, ..state }))
}

impl RowRules for OwnValues {
    fn facts(&self) -> &'static Facts {
        &OWN_VALUES
    }

    fn each_move(&self, state: State, each: &mut dyn FnMut(Move)) {
        each_stone(state, each);
    }

    fn make(&self, stones: &Stones, state: State, played: Move) -> Option<(Act, State)> {
        pick(ActKind::Pick, stones, state, played)
    }
}

impl RowRules for Remainders {
    fn facts(&self) -> &'static Facts {
        &REMAINDERS
    }

    fn each_move(&self, state: State, each: &mut dyn FnMut(Move)) {
        each_stone(state, each);
    }

    fn make(&self, stones: &Stones, state: State, played: Move) -> Option<(Act, State)> {
        pick(ActKind::Remove, stones, state, played)
    }

    fn ending(&self, _stones: &Stones, state: State) -> Option<(Score, &'static str)> {
        if state.picked > 0 && state.total % 3 == 0 {
            return Some((WIN, "ending.multiple"));
        }
        (state.count() == 0).then_some((if state.picked % 2 == 1 { WIN } else { LOSS }, "ending.ranOut"))
    }
}

impl RowRules for Race {
    fn facts(&self) -> &'static Facts {
        &RACE
    }

    fn each_move(&self, state: State, each: &mut dyn FnMut(Move)) {
        each_stone(state, each);
    }

    fn make(&self, stones: &Stones, state: State, played: Move) -> Option<(Act, State)> {
        pick(ActKind::Add, stones, state, played)
    }

    fn ending(&self, stones: &Stones, state: State) -> Option<(Score, &'static str)> {
        match stones.target? as i64 {
            0 => Some((WIN, "ending.nothingToReach")),
            target if target <= state.total => Some((LOSS, "ending.reached")),
            target => (stones.sum(0..state.end) < target).then_some((LOSS, "ending.fallsShort")),
        }
    }
}
