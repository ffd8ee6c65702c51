//! A question in its standard spelling, with what the page needs to present it.

use crate::game::{self, Game, Judge, MoveGrowth, Program};
use crate::phrase::Phrase;
use crate::position::{Move, Position};
use crate::queries::{Context, admit::examine, sequence};
use crate::question::{Order, Question, Sequence, Solver};
use crate::refusal::Result;
use crate::solvers::choice::{self, Depth, StepSolvers};
use crate::solvers::recursive::{self, Timeout};
use serde::Serialize;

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
    smallest_pile: u64,
    title: Phrase,
    /// What a player may do, and what becomes of one who cannot.
    rule: Vec<Phrase>,
    games: Vec<NamedGame>,
    /// The solvers that apply to one pile, slowest first.
    solvers: Vec<Solver>,
    step_solvers: StepSolvers,
    move_growth: MoveGrowth,
    /// Whether the pattern of winners must repeat, so that `period` may be asked.
    has_period: bool,
    has_nim_values: bool,
    favours_piles: bool,
    /// The largest position on the map.
    map_limit: u64,
    /// The width of the rows in which the map shows its pattern best.
    row_width: u64,
    /// The index with which a b-file of losing positions starts.
    offset: u8,
    judge: Option<Judge>,
    /// The first of the judge's piles on which plain recursion is sure to run out of time.
    #[cfg_attr(test, ts(inline))]
    timeout: Option<Timeout>,
    program: Program,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct NamedGame {
    game: String,
    title: Phrase,
    is_main: bool,
}

pub(crate) async fn describe(question: Question, context: Context<'_>) -> Result<Description> {
    // The chosen solver's own limit is left to the view, since the verdict can do without it.
    let (tables, _) = examine(&question.clone().solver(Solver::Auto), Depth::Proof, context).await?;
    let (variant, rules) = (&tables.variant, &*tables.variant.rules);
    let (misere, n) = (variant.stuck_wins(), question.position.largest());
    let games = game::named_games().map(|rules| NamedGame {
        game: rules.name(),
        title: rules.title(),
        is_main: rules.is_main(),
    });
    let mut rule = vec![rules.rule()];
    if question.position.is_several() {
        rule.push(Phrase::new("rule.several"));
    }
    rule.push(Phrase::new(if misere { "rule.stuckWins" } else { "rule.stuckLoses" }));
    let judge = rules.judge().filter(|_| !misere);
    Ok(Description {
        misere,
        smallest_pile: rules.smallest_pile(),
        title: rules.title(),
        rule,
        games: games.collect(),
        solvers: choice::applicable(variant),
        step_solvers: choice::for_steps(variant, n),
        move_growth: rules.move_growth(),
        has_period: variant.has_period(),
        has_nim_values: sequence::limit(variant, Sequence::Nim).is_ok(),
        favours_piles: rules.favours_piles(),
        map_limit: sequence::limit(variant, Sequence::Length)?,
        row_width: rules.row_width(),
        offset: if misere { 0 } else { rules.oeis_offset() },
        judge,
        timeout: judge.and_then(|judge| recursive::first_timeout(variant, question.order, judge.bound)),
        program: Program::new(variant, question.order, n),
        game: question.game,
        position: question.position,
        // The page offers no choice of the closed form, which is what `auto` picks.
        solver: if question.solver == Solver::ClosedForm { Solver::Auto } else { question.solver },
        order: question.order,
        opening: question.opening,
    })
}
