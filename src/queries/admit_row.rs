//! Refuses a row that its game cannot be played on.

use crate::game::rows::{RowGame, Scoring};
use crate::keys::Solver;
use crate::limits::LARGEST_NUMBER;
use crate::position::{Position, Row};
use crate::question::Question;
use crate::refusal::{Refusal, Result, say};
use crate::solvers::choice::Choice;

/// Checks that the game and the position are both of a row, or neither.
pub(super) fn check_row(question: &Question, game: Option<RowGame>, choice: Choice) -> Result<()> {
    match (game, &question.position) {
        (Some(game), Position::Row(row)) => {
            check_keys(game, row).and_then(|()| check_size(game, row, question, choice))
        }
        (Some(_), position) => Err(needs_row().about(position.key())),
        (None, Position::Row(_)) => Err(Refusal::invalid(say::not_on_row()).about("row")),
        (None, _) => Ok(()),
    }
}

pub(crate) fn needs_row() -> Refusal {
    Refusal::invalid(say::needs_row()).about("row")
}

fn check_keys(game: RowGame, row: &Row) -> Result<()> {
    let (stones, length) = (&row.stones, row.stones.values.len());
    let too_small = stones.values.iter().find(|&&value| value < 1 && game.facts.has_target());
    let (key, cause) = match (&stones.second, game.facts.scoring == Scoring::OwnValues, stones.target) {
        _ if length == 0 => ("row", say::empty_row()),
        _ if row.state.count() < length => ("row", say::row_not_at_start()),
        (None, true, _) => ("secondRow", say::needs_second_row()),
        (Some(_), false, _) => ("secondRow", say::has_one_row()),
        (Some(second), ..) if second.len() != length => ("secondRow", say::rows_differ(length, second.len())),
        (.., None) if game.facts.has_target() => ("n", say::needs_target()),
        (.., Some(_)) if !game.facts.has_target() => ("n", say::has_no_target()),
        _ => match too_small {
            Some(value) => ("row", say::not_positive(&value.to_string())),
            None => return Ok(()),
        },
    };
    Err(Refusal::invalid(cause).about(key))
}

fn check_size(game: RowGame, row: &Row, question: &Question, choice: Choice) -> Result<()> {
    let (stones, length) = (&row.stones, row.stones.values.len() as u64);
    if length > choice.reach {
        return Err(if question.solver == Solver::Auto || choice.is_fastest {
            Refusal::past_limit("row", choice.reach, say::past_row(length, choice.reach))
        } else {
            Refusal::past_limit(
                "row",
                choice.reach,
                say::past_row_solver(length, choice.solver.name(), choice.reach),
            )
            .advising(say::use_auto_up_to(game.facts.limit))
        });
    }
    let all = stones.values.iter().chain(stones.second.iter().flatten());
    let size = all.fold(0_u64, |size, value| size.saturating_add(value.unsigned_abs()));
    let times = if game.facts.scores_repeatedly() { length } else { 1 };
    if size.saturating_mul(times).max(stones.target.unwrap_or(0)) > LARGEST_NUMBER {
        return Err(Refusal::too_large(say::totals_too_large()).about("row"));
    }
    Ok(())
}
