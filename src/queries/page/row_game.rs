//! What the page needs to know of a game on a row.

use crate::game::rows::{Layout, Method, Problem, RowGame, Scoring};
use crate::keys::Solver;
use crate::position::Row;
use crate::solvers::choice::fastest_with_steps;
use serde::Serialize;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "RowGame"))]
#[serde(rename_all = "camelCase")]
pub(crate) struct RowDescription {
    layout: Layout,
    is_scored: bool,
    /// Whether only the first player moves.
    is_solo: bool,
    has_second_row: bool,
    has_target: bool,
    /// What the solver `shortcut` does, where it has steps.
    #[cfg_attr(test, ts(type = r#""sort" | "counts" | "running-best" | null"#))]
    shortcut: Option<&'static str>,
    /// The solver whose listing passes the judge.
    submit: Solver,
    problem: &'static Problem,
    /// Whether this row could be among the judge's tests.
    is_judged: bool,
    recurrence: &'static str,
    /// The longest row that is solved, and the longest that can be stepped through.
    limit: u64,
    stepped_limit: u64,
}

impl RowDescription {
    pub fn new(game: RowGame, row: &Row) -> Self {
        let facts = game.facts;
        Self {
            layout: facts.layout,
            is_scored: facts.is_scored(),
            is_solo: facts.is_solo(),
            has_second_row: facts.scoring == Scoring::OwnValues,
            has_target: facts.has_target(),
            shortcut: match facts.method {
                Method::Sorting => Some("sort"),
                Method::Counting => Some("counts"),
                Method::RunningBest => Some("running-best"),
                _ => None,
            },
            submit: fastest_with_steps(game),
            problem: game.problem,
            is_judged: game.is_judged(row),
            recurrence: facts.recurrence,
            limit: facts.limit,
            stepped_limit: facts.stepped_limit,
        }
    }
}
