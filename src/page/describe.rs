//! A question in its standard spelling, with what the page needs to present it.

use crate::answers::{Desk, check::check, sequence};
use crate::error::Result;
use crate::game::{self, Family, Game};
use crate::question::{Move, Order, Position, Question, Sequence, Solver};
use crate::solvers;
use serde::Serialize;

/// Where the code listings of an endless set stop spelling out its moves.
const LISTED_UP_TO: u64 = 1_000;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct Description {
    game: Game,
    position: Position,
    solver: Solver,
    order: Order,
    misere: bool,
    opening: Vec<Move>,
    rule: String,
    smallest_pile: u64,
    /// Every named game.
    games: Vec<&'static str>,
    /// The solvers that apply to one pile, slowest first.
    solvers: Vec<Solver>,
    is_list: bool,
    /// The moves to pass to the general code listing.
    sample_moves: Vec<u64>,
    /// The largest position in the pattern view.
    pattern_limit: u64,
}

pub(super) async fn describe(question: Question, desk: Desk<'_>) -> Result<Description> {
    // The chosen solver's own limit is left to the view, since the verdict can do without it.
    let (tables, _) = match check(&question.clone().solver(Solver::Auto), desk).await {
        Err(_) => check(&question, desk).await?,
        Ok(checked) => checked,
    };
    let (variant, rules) = (&tables.variant, &tables.variant.rules);
    let (is_list, sample_bound) = match rules.family() {
        Family::Finite { largest } => (true, largest),
        _ => (false, question.position.largest().min(LISTED_UP_TO)),
    };
    Ok(Description {
        rule: format!(
            "{}; whoever cannot move {}.",
            rules.sentence(),
            if variant.stuck_wins() { "wins" } else { "loses" }
        ),
        smallest_pile: rules.smallest_pile(),
        games: game::names().collect(),
        solvers: solvers::applicable(variant),
        is_list,
        sample_moves: rules.moves(sample_bound).to_vec(),
        pattern_limit: sequence::limit(variant, Sequence::Length)?,
        misere: variant.stuck_wins(),
        game: question.game,
        position: question.position,
        solver: question.solver,
        order: question.order,
        opening: question.opening,
    })
}
